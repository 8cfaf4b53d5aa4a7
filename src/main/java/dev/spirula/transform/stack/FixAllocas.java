package dev.spirula.transform.stack;

import dev.spirula.concurrent.Workers;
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
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntToLongFunction;

/**
 * Prepares each alloca to become one OpVariable. A run-time count becomes its upper bound, and a generic alloca becomes
 * a private one and a cast. Unbounded allocas and {@link RepeatedAllocas} cannot be variables. They are left with a
 * count that is not constant, for {@link UseStack} or SPV_INTEL_variable_length_array.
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

    /** What is left to do in one function after the parallel part. */
    private record Findings(List<Instruction> bounded, boolean mayRepeat) {}

    public static void run(IrModule module, Target target, Workers workers) {
        FixAllocas pass = new FixAllocas(module, target);
        List<Function> definitions = module.definitions(function -> function.mayContain(Opcode.ALLOCA));
        Findings[] findings = new Findings[definitions.size()];
        workers.forEachIndex(findings.length, i -> findings[i] = pass.examine(definitions.get(i)));
        // This part is serial, because it reads the bodies of callees.
        Captures captures = new Captures();
        Set<Function> recursive = null;
        for (int i = 0; i < findings.length; i++) {
            Function function = definitions.get(i);
            if (findings[i].mayRepeat()) {
                Set<Instruction> repeated = RepeatedAllocas.needingFreshMemory(function, captures);
                Rewriter.rewrite(module, function, repeated::contains, FixAllocas::makeFresh);
                findings[i].bounded().removeIf(repeated::contains);
            }
            if (!findings[i].bounded().isEmpty()) {
                recursive = recursive != null ? recursive : recursiveFunctions(module, workers);
                // Each call of a recursive function would take the whole bound from the stack.
                if (!recursive.contains(function)) {
                    findings[i].bounded().forEach(FixAllocas::fixCount);
                }
            }
        }
    }

    private static Set<Function> recursiveFunctions(IrModule module, Workers workers) {
        Set<Function> members = new HashSet<>();
        CallCycles.of(module, workers).forEach(members::addAll);
        return members;
    }

    /** Fixes address spaces, and finds the counts with a small bound and whether any alloca is after the entry block. */
    private Findings examine(Function function) {
        List<Instruction> bounded = new ArrayList<>();
        boolean afterEntry = false;
        for (Block block : function.blocks()) {
            List<Instruction> instructions = block.instructions();
            for (int i = 0; i < instructions.size(); i++) {
                Instruction alloca = instructions.get(i);
                if (isGenericAlloca(alloca)) {
                    Rewriter.rewrite(module, function, FixAllocas::isGenericAlloca, FixAllocas::makePrivate);
                    return examine(function);
                }
                afterEntry |= alloca.opcode() == Opcode.ALLOCA && block.index() > 0;
                if (isSizedAtRunTime(alloca, target) && !target.hasRunTimeAllocation() && hasSmallBound(alloca)) {
                    bounded.add(alloca);
                }
            }
        }
        return new Findings(bounded, afterEntry);
    }

    private static boolean isGenericAlloca(Instruction instruction) {
        return instruction.opcode() == Opcode.ALLOCA && instruction.type().addressSpace() == AddressSpace.GENERIC;
    }

    private static Value makePrivate(Instruction alloca, Builder builder) {
        Value variable = builder.emitLike(alloca, builder.types().pointer(AddressSpace.FUNCTION), alloca.operand(0));
        return builder.cast(Opcode.ADDRSPACE_CAST, variable, alloca.type());
    }

    /** Whether this is an alloca that no variable can stand for. A specialisation constant can be an array's length. */
    static boolean isSizedAtRunTime(Instruction instruction, Target target) {
        if (instruction.opcode() != Opcode.ALLOCA || instruction.operand(0) instanceof IntConstant) {
            return false;
        }
        return !(instruction.operand(0) instanceof Instruction count && count.isSpirv(Op.SpecConstant))
                || target.isLogical(AddressSpace.FUNCTION);
    }

    private boolean hasSmallBound(Instruction alloca) {
        long elementSize = module.layout().allocSize(alloca.allocation().type());
        return upperBound(alloca.operand(0), BOUND_DEPTH) <= BOUNDED_BYTES / Math.max(1, elementSize);
    }

    private static void fixCount(Instruction alloca) {
        alloca.setOperand(0, IntConstant.i32((int) Math.max(1, upperBound(alloca.operand(0), BOUND_DEPTH))));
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

    /** Hides that the count is constant, so that the memory is allocated at run time. */
    private static Value makeFresh(Instruction alloca, Builder builder) {
        alloca.setOperand(0, builder.freeze(alloca.operand(0)));
        return alloca;
    }
}
