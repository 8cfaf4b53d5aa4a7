package dev.spirula.transform.physical;

import dev.spirula.diagnostic.Refusals;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.target.Flavor;
import dev.spirula.target.Target;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Removes casts out of constant memory, which SPIR-V's generic space does not include. On AMD's devices constant and
 * global memory share their addresses, so the pointer keeps its bits. Elsewhere a cast that leads back to a read-only
 * variable uses that variable's twin, a copy in global memory. Other casts stay, for the lowering to refuse.
 *
 * <pre>
 * addrspacecast (gep @table, %i) to ptr addrspace(4)   becomes   addrspacecast (gep @table.twin, %i) to ...
 * </pre>
 */
public final class ConstantSpaceCasts {
    /** How many instructions a cast is followed back, which keeps the step linear. */
    private static final int DEPTH = 16;

    private final IrModule module;
    private final boolean sharesAddresses;
    private final PointerType global;
    private final Map<GlobalVariable, GlobalVariable> twins = new HashMap<>();

    private ConstantSpaceCasts(IrModule module, Target target) {
        this.module = module;
        this.sharesAddresses = target.flavor() == Flavor.AMD;
        this.global = module.types().pointer(AddressSpace.GLOBAL);
    }

    public static void run(IrModule module, Target target) {
        ConstantSpaceCasts pass = new ConstantSpaceCasts(module, target);
        Refusals.forEach(module.definitions(), function -> {
            if (function.mayContain(Opcode.ADDRSPACE_CAST)) {
                Rewriter.rewrite(module, function, pass::needsWork, pass::rewrite);
            }
        });
        // The loop appends twins to the list, and must rewrite their initializers too.
        for (int i = 0; i < module.variables().size(); i++) {
            GlobalVariable variable = module.variables().get(i);
            Constant initializer = variable.initializer();
            variable.setInitializer(initializer == null ? null : pass.rewrite(initializer));
        }
    }

    private boolean needsWork(Instruction cast) {
        if (cast.opcode() != Opcode.ADDRSPACE_CAST) {
            return false;
        }
        return isConstant(cast.operand(0).type()) || (sharesAddresses && isConstant(cast.type()));
    }

    private static boolean isConstant(Type pointer) {
        return pointer instanceof PointerType && pointer.addressSpace() == AddressSpace.CONSTANT;
    }

    /** A cast into constant memory comes here only where addresses are shared. */
    private Value rewrite(Instruction cast, Builder builder) {
        Value source = cast.operand(0);
        if (!isConstant(source.type())) {
            return withSameBits(builder.cast(Opcode.ADDRSPACE_CAST, source, global), cast.type(), builder);
        }
        Value moved = sharesAddresses ? withSameBits(source, global, builder) : inTwin(source, DEPTH, builder);
        return moved == null ? cast : builder.cast(Opcode.ADDRSPACE_CAST, moved, cast.type());
    }

    private static Value withSameBits(Value pointer, Type type, Builder builder) {
        return builder.cast(
                Opcode.INT_TO_PTR, builder.cast(Opcode.PTR_TO_INT, pointer, builder.addressType(type)), type);
    }

    private @Nullable Value inTwin(Value pointer, int depth, Builder builder) {
        if (pointer instanceof Constant constant) {
            return inTwin(constant);
        }
        if (depth > 0 && pointer instanceof Instruction select && select.opcode() == Opcode.SELECT) {
            Value ifTrue = inTwin(select.operand(1), depth / 2, builder);
            Value ifFalse = ifTrue == null ? null : inTwin(select.operand(2), depth / 2, builder);
            return ifTrue == null || ifFalse == null ? null : builder.select(select.operand(0), ifTrue, ifFalse);
        }
        if (depth == 0 || !(pointer instanceof Instruction gep) || gep.opcode() != Opcode.GEP) {
            return null;
        }
        Value base = inTwin(gep.operand(0), depth - 1, builder);
        if (base == null) {
            return null;
        }
        Value[] operands = gep.copyOperands();
        operands[0] = base;
        return builder.emitLike(gep, global, operands);
    }

    private Constant rewrite(Constant constant) {
        if (!constant.isSymbolic() || constant instanceof GlobalValue) {
            return constant;
        }
        List<Constant> parts = new ArrayList<>(constant.parts());
        parts.replaceAll(this::rewrite);
        if (!(constant instanceof ConstantExpression expression)) {
            return Constant.aggregate(constant.type(), parts);
        }
        Constant source = parts.getFirst();
        if (expression.opcode() == Opcode.ADDRSPACE_CAST && isConstant(source.type())) {
            Constant moved = sharesAddresses ? withSameBits(source) : inTwin(source);
            if (moved != null) {
                return ConstantExpression.cast(Opcode.ADDRSPACE_CAST, moved, constant.type());
            }
        }
        return expression.with(constant.type(), parts);
    }

    private Constant withSameBits(Constant pointer) {
        Constant bits = ConstantExpression.cast(Opcode.PTR_TO_INT, pointer, IntType.I64);
        return ConstantExpression.cast(Opcode.INT_TO_PTR, bits, global);
    }

    private @Nullable Constant inTwin(Constant pointer) {
        if (pointer.isZero()) {
            return Constant.zero(global);
        }
        if (pointer instanceof GlobalVariable variable) {
            return variable.hasFixedContents()
                    ? twins.computeIfAbsent(variable, key -> addTwin(module, key, AddressSpace.GLOBAL))
                    : null;
        }
        if (!(pointer instanceof ConstantExpression gep) || gep.opcode() != Opcode.GEP) {
            return null;
        }
        Constant base = inTwin(gep.operand(0));
        if (base == null) {
            return null;
        }
        List<Constant> operands = new ArrayList<>(gep.parts());
        operands.set(0, base);
        return gep.with(global, operands);
    }

    /** Adds a read-only copy of {@code variable} in another address space. */
    static GlobalVariable addTwin(IrModule module, GlobalVariable variable, int space) {
        Constant contents = Objects.requireNonNull(variable.initializer());
        GlobalVariable twin = module.addPrivateVariable(space, contents, variable.position());
        twin.setConstant(true);
        twin.setAlignment(variable.alignment());
        return twin;
    }
}
