package dev.spirula.transform.optimize;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.OrderBlocks;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Inlines the functions that take or return pointers or handles, as SPIR-V can pass only whole variables.
 *
 * <p>Inlining can grow a module exponentially, so it has a budget. Calls beyond that stay, except those of an exported
 * function, whose parameters are pointers to the outside and so cannot become integers.
 */
public final class Inliner {
    /** In copied instructions: a floor, and an allowance for each instruction of the input. */
    private static final long BASE_BUDGET = 200_000;

    private static final int BUDGET_PER_INSTRUCTION = 8;

    /** The rest of the module's own budget is for the calls that have to be inlined, and for the later steps. */
    private static final int SHARE_OF_MODULE_BUDGET = 3;

    private final IrModule module;
    private final Handles handles;

    /** The size of each finished function whose calls are to be inlined. */
    private final Map<Function, Integer> sizes = new IdentityHashMap<>();

    private long budget = BASE_BUDGET;

    public Inliner(IrModule module, Handles handles) {
        this.module = module;
        this.handles = handles;
        for (Function function : module.functions()) {
            budget += (long) BUDGET_PER_INSTRUCTION * size(function);
        }
        budget = Math.min(budget, module.budget().instructions() / SHARE_OF_MODULE_BUDGET);
    }

    /** Tells whether anything changed. Every callee must be {@linkplain #finish finished}. */
    public boolean inlineCallsIn(Function caller) {
        boolean changed =
                !sizes.isEmpty() && Rewriter.rewrite(module, caller, this::isCandidate, this::inlineIfAffordable);
        if (changed) {
            OrderBlocks.run(caller);
        }
        return changed;
    }

    /** Takes the body of {@code function} as it now stands for its callers. */
    public void finish(Function function) {
        boolean passesReferences = handles.holdsReference(function.signature().result());
        for (Type parameter : function.signature().parameters()) {
            passesReferences |= handles.holdsReference(parameter);
        }
        if (passesReferences) {
            sizes.put(function, size(function));
        }
    }

    private boolean isCandidate(Instruction instruction) {
        Function callee = instruction.calledFunction();
        return callee != null && sizes.containsKey(callee) && instruction.call().signature() == callee.signature();
    }

    private @Nullable Value inlineIfAffordable(Instruction call, Builder builder) {
        Function callee = Objects.requireNonNull(call.calledFunction());
        int size = Objects.requireNonNull(sizes.get(callee));
        copyByValueArguments(call, callee, builder);
        if (size > budget && !callee.isExported()) {
            return call;
        }
        budget -= size;
        if (budget < -module.budget().instructions() / SHARE_OF_MODULE_BUDGET) {
            throw new InputException("inlining @" + callee.name()
                    + ", which is exported and takes pointers, makes the module too large; give it hidden visibility");
        }
        return new InlinedBody(call, callee, builder).build();
    }

    private static void copyByValueArguments(Instruction call, Function callee, Builder builder) {
        for (int i = 0; i < callee.parameters().size(); i++) {
            Attributes attributes = callee.attributes().parameter(i);
            Type type = attributes.pointee();
            if (type != null && attributes.has(Attribute.BY_VALUE)) {
                Value original = call.operand(i);
                long alignment =
                        Math.max(attributes.alignment(), builder.layout().alignment(type));
                Value copy = builder.alloca(type, alignment);
                Value length = Constant.integer(IntType.I32, builder.layout().allocSize(type));
                builder.intrinsic(Intrinsic.MEMCPY, MarkerType.VOID, copy, original, length, IntConstant.FALSE);
                call.setOperand(i, builder.cast(Opcode.ADDRSPACE_CAST, copy, original.type()));
            }
        }
    }

    private static int size(Function function) {
        int size = 0;
        for (Block block : function.blocks()) {
            size += block.instructions().size();
        }
        return size;
    }
}
