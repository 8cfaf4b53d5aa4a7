package dev.spirula.transform.optimize;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.OrderBlocks;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Inlines the functions that take or return pointers or handles, as a shader can pass only whole variables.
 *
 * <p>Inlining can grow a module exponentially, so it has a budget. Beyond the budget, only exported functions are
 * inlined: other modules call them too, so their pointer parameters cannot become integers.
 */
public final class Inliner {
    /** The budget counts copied instructions: this many, plus an allowance for each one of the input. */
    private static final long BASE_BUDGET = 200_000;

    private static final int BUDGET_PER_INSTRUCTION = 8;

    /** Optional inlining may use a third of the module's budget. Required inlining and later steps need the rest. */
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

    /** Tells whether anything changed. Every callee to inline must be {@linkplain #finish finished}. */
    public boolean inlineCallsIn(Function caller) {
        boolean changed =
                !sizes.isEmpty() && Rewriter.rewrite(module, caller, this::isCandidate, this::inlineIfAffordable);
        if (changed) {
            OrderBlocks.run(caller);
        }
        return changed;
    }

    /** Whether calls of {@code function} are to be inlined. */
    public boolean inlines(Function function) {
        boolean passesReferences = handles.holdsReference(function.signature().result());
        for (Type parameter : function.signature().parameters()) {
            passesReferences |= handles.holdsReference(parameter);
        }
        return passesReferences && !function.isKernel();
    }

    /** Declares that such a function will not change any more, so that its callers may inline it. */
    public void finish(Function function) {
        sizes.put(function, size(function));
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
                call.setOperand(i, Copies.byValue(builder, call.operand(i), type, attributes.alignment(), IntType.I32));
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
