package dev.spirula.transform.expand.poison;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.FlowGraph;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.spirv.Op;
import dev.spirula.target.Target;
import java.util.Set;

/**
 * The values of one function that a driver may take for undefined. A driver that is built on LLVM finds poison again
 * wherever SPIR-V calls a result undefined, and follows it through calls and memory. The constants {@code undef} and
 * {@code poison} do not count: the lowering makes them zero in a function that has a {@code freeze}.
 */
final class UndefinedValues {
    /** How many steps a pointer is followed back, which keeps this linear. */
    private static final int DEPTH = 8;

    private final Object undefined = new Object();

    /** Stands for the contents of the host's buffers, since a driver may forward a store to a later load. */
    private final Object buffers = new Object();

    private final FlowGraph flow = new FlowGraph();
    private final Function function;
    private final boolean marksWrapping;

    private UndefinedValues(Function function, Target target) {
        this.function = function;
        this.marksWrapping = target.allowsExtension("SPV_KHR_no_integer_wrap_decoration");
    }

    static Set<Object> of(Function function, Target target) {
        UndefinedValues search = new UndefinedValues(function, target);
        if (!function.isEntryPoint()) {
            search.flow.add(search.undefined, search.buffers);
            function.parameters().forEach(parameter -> search.flow.add(search.undefined, parameter));
        }
        function.forEachInstruction(search::visit);
        return search.flow.reachedFrom(search.undefined);
    }

    private void visit(Instruction instruction) {
        switch (instruction.opcode()) {
            case FREEZE, ALLOCA -> {}
            case LOAD -> flow.add(isIntoBuffer(instruction.operand(0)) ? buffers : undefined, instruction);
            case STORE -> {
                if (instruction.operand(0).type().addressSpace() != AddressSpace.FUNCTION) {
                    flow.add(instruction.operand(1), buffers);
                }
            }
            default -> {
                if (mayWriteUndefined(instruction)) {
                    flow.add(undefined, buffers);
                }
                if (mayMakeUndefined(instruction)) {
                    flow.add(undefined, instruction);
                }
                for (int i = 0; i < instruction.operandCount(); i++) {
                    flow.add(instruction.operand(i), instruction);
                }
            }
        }
    }

    /** The host fills buffers. Any other memory may be uninitialised, which a driver can see. */
    private boolean isIntoBuffer(Value pointer) {
        Value base = pointer;
        for (int step = 0; step < DEPTH && base instanceof Instruction gep && gep.opcode() == Opcode.GEP; step++) {
            base = gep.operand(0);
        }
        if (base instanceof Instruction call) {
            return call.opcode() == Opcode.INTRINSIC && call.intrinsic().namesResource();
        }
        return function.isKernel() && base instanceof Parameter;
    }

    private static boolean mayWriteUndefined(Instruction instruction) {
        return switch (instruction.opcode()) {
            case CALL, ATOMIC_RMW, CMPXCHG -> true;
            case SPIRV -> instruction.isSpirv(SpirvOperation.Kind.EFFECT) && !instruction.isSpirv(Op.ControlBarrier);
            case INTRINSIC -> instruction.is(Intrinsic.MEMCPY);
            default -> false;
        };
    }

    private boolean mayMakeUndefined(Instruction instruction) {
        int wrapping = marksWrapping ? Flags.NO_SIGNED_WRAP | Flags.NO_UNSIGNED_WRAP : Flags.NONE;
        if (instruction.has(Flags.NO_NANS | Flags.NO_INFINITIES | Flags.IN_BOUNDS | wrapping)) {
            return true;
        }
        return switch (instruction.opcode()) {
            case SHL, LSHR, ASHR ->
                !BoundLaneIndices.isBelow(
                        instruction.operand(1), instruction.type().scalarBits());
            case FP_TO_SI, FP_TO_UI, ATOMIC_RMW, CMPXCHG, CALL -> true;
            case SPIRV -> !instruction.isSpirv(SpirvOperation.Kind.INPUT);
            case INTRINSIC -> !isTotal(instruction.intrinsic());
            default -> false;
        };
    }

    /** Whether the instruction that an intrinsic becomes has a result for all operands. */
    private static boolean isTotal(Intrinsic intrinsic) {
        return switch (intrinsic.family()) {
            case INTEGERS, BITS -> true;
            default -> intrinsic.namesResource();
        };
    }
}
