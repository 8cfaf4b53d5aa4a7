package dev.spirula.transform.normalize;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.spirv.Op;
import dev.spirula.target.Target;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.function.IntToLongFunction;

/**
 * Prepares each alloca to become one OpVariable. A run-time count becomes its upper bound, and a generic alloca becomes
 * a private one and a cast. Unbounded allocas and {@link RepeatedAllocas} cannot be variables: they need
 * SPV_INTEL_variable_length_array, and are left with a count that is not constant.
 *
 * <pre>
 * %n = and i32 %x, 15    becomes   alloca float, i32 15
 * alloca float, i32 %n
 * </pre>
 */
public final class FixAllocas {
    private static final long UNBOUNDED = Integer.MAX_VALUE;

    /** How many instructions deep the computation of a count is followed. */
    private static final int BOUND_DEPTH = 8;

    /** The most bytes to reserve for an upper bound, which may be far more than the alloca needs. */
    private static final long BOUNDED_BYTES = 1 << 16;

    private final IrModule module;
    private final Target target;

    private FixAllocas(IrModule module, Target target) {
        this.module = module;
        this.target = target;
    }

    public static void run(IrModule module, Target target, Workers workers) {
        FixAllocas pass = new FixAllocas(module, target);
        List<Function> definitions = module.definitions(function -> function.mayContain(Opcode.ALLOCA));
        boolean[] mayRepeat = new boolean[definitions.size()];
        workers.forEachIndex(mayRepeat.length, i -> mayRepeat[i] = pass.fixEach(definitions.get(i)));
        // This part is serial, because it reads the bodies of callees.
        Captures captures = new Captures();
        for (int i = 0; i < mayRepeat.length; i++) {
            if (mayRepeat[i]) {
                Set<Instruction> repeated = RepeatedAllocas.needingFreshMemory(definitions.get(i), captures);
                Rewriter.rewrite(module, definitions.get(i), repeated::contains, pass::makeFresh);
            }
        }
    }

    /** Fixes counts and address spaces, and tells whether any alloca is outside the entry block. */
    private boolean fixEach(Function function) {
        boolean afterEntry = false;
        boolean anyGeneric = false;
        for (Block block : function.blocks()) {
            List<Instruction> instructions = block.instructions();
            for (int i = 0; i < instructions.size(); i++) {
                if (instructions.get(i).opcode() == Opcode.ALLOCA) {
                    fixCount(instructions.get(i));
                    afterEntry |= block.index() > 0;
                    anyGeneric |= isGenericAlloca(instructions.get(i));
                }
            }
        }
        if (anyGeneric) {
            Rewriter.rewrite(module, function, FixAllocas::isGenericAlloca, FixAllocas::makePrivate);
        }
        return afterEntry;
    }

    private static boolean isGenericAlloca(Instruction instruction) {
        return instruction.opcode() == Opcode.ALLOCA && instruction.type().addressSpace() == AddressSpace.GENERIC;
    }

    private static Value makePrivate(Instruction alloca, Builder builder) {
        Value variable = builder.emitLike(alloca, builder.types().pointer(AddressSpace.FUNCTION), alloca.operand(0));
        return builder.cast(Opcode.ADDRSPACE_CAST, variable, alloca.type());
    }

    /** A specialisation constant can be the length of an array. */
    private boolean isSpecialized(Value count) {
        return count instanceof Instruction source
                && source.isSpirv(Op.SpecConstant)
                && !target.isLogical(AddressSpace.FUNCTION);
    }

    private void fixCount(Instruction alloca) {
        Value count = alloca.operand(0);
        if (count instanceof IntConstant || isSpecialized(count) || target.hasRunTimeAllocation()) {
            return;
        }
        long bound = upperBound(count, BOUND_DEPTH);
        long elementSize = module.layout().allocSize(alloca.allocation().type());
        if (bound > BOUNDED_BYTES / Math.max(1, elementSize)) {
            throw refusal(alloca, "an alloca whose size is known only at run time");
        }
        alloca.setOperand(0, IntConstant.i32((int) Math.max(1, bound)));
    }

    /** An unsigned upper bound of {@code value}, or {@link #UNBOUNDED} if none is known. */
    private static long upperBound(Value value, int depth) {
        if (value instanceof IntConstant constant) {
            return constant.toUnsignedBig().min(BigInteger.valueOf(UNBOUNDED)).longValue();
        }
        int bits = value.type().scalarBits();
        long ofType = bits < Integer.SIZE ? (1L << bits) - 1 : UNBOUNDED;
        if (depth == 0 || !(value instanceof Instruction step)) {
            return value instanceof UndefConstant ? 0 : ofType;
        }
        IntToLongFunction operand = index -> upperBound(step.operand(index), depth - 1);
        long bound = switch (step.opcode()) {
            case ZEXT, TRUNC, LSHR, UDIV -> operand.applyAsLong(0);
            case AND, UREM -> Math.min(operand.applyAsLong(0), operand.applyAsLong(1));
            case ADD, OR -> operand.applyAsLong(0) + operand.applyAsLong(1);
            case MUL -> operand.applyAsLong(0) * operand.applyAsLong(1);
            case SHL -> operand.applyAsLong(0) << Math.min(Integer.SIZE, operand.applyAsLong(1));
            case SELECT -> Math.max(operand.applyAsLong(1), operand.applyAsLong(2));
            default -> step.is(Intrinsic.UMIN) ? Math.min(operand.applyAsLong(0), operand.applyAsLong(1)) : ofType;
        };
        return Math.min(bound, ofType);
    }

    /** Hides that the count is constant, so that the lowering allocates at run time. */
    private Value makeFresh(Instruction alloca, Builder builder) {
        if (!target.hasRunTimeAllocation()) {
            throw refusal(alloca, "an alloca in a loop whose earlier memory may still be in use");
        }
        alloca.setOperand(0, builder.freeze(alloca.operand(0)));
        return alloca;
    }

    private InputException refusal(Instruction alloca, String what) {
        String remedy = target.runsOnVulkan()
                ? " cannot be expressed in a shader: SPV_INTEL_variable_length_array is for kernels"
                : " needs --spirv-ext=+SPV_INTEL_variable_length_array";
        return new InputException(alloca.position(), what + remedy);
    }
}
