package dev.spirula.transform.logical;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Local;
import dev.spirula.ir.Value;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.MarkerType;
import java.util.BitSet;

/**
 * The values of a function that may depend on a call of {@code nonuniformindex}. The set errs on the large side, since
 * a needless NonUniform decoration costs only speed.
 */
final class NonUniformValues {
    private final BitSet uniform = new BitSet();

    /** Needs ordered blocks. Only a loop's phi then has an operand not yet seen, which counts as non-uniform. */
    NonUniformValues(Function function) {
        function.forEachInstruction(each -> uniform.set(each.id(), !isSource(each) && !anyOperandDepends(each)));
    }

    static boolean occurIn(IrModule module) {
        for (Function function : module.functions()) {
            if (function.mayCall(Intrinsic.NON_UNIFORM_INDEX)
                    && function.anyInstruction(instruction -> instruction.is(Intrinsic.NON_UNIFORM_INDEX))) {
                return true;
            }
        }
        return false;
    }

    boolean contains(Value value) {
        return value instanceof Local local && !uniform.get(local.id());
    }

    /** Calls and local memory are sources too, since a non-uniform value may have been returned or stored. */
    private static boolean isSource(Instruction instruction) {
        return switch (instruction.opcode()) {
            case CALL, ALLOCA -> true;
            case LOAD -> instruction.operand(0).type().addressSpace() == AddressSpace.PRIVATE;
            default -> instruction.is(Intrinsic.NON_UNIFORM_INDEX);
        };
    }

    private boolean anyOperandDepends(Instruction instruction) {
        for (int i = 0; i < instruction.operandCount(); i++) {
            if (instruction.operand(i).type() != MarkerType.TOKEN && contains(instruction.operand(i))) {
                return true;
            }
        }
        return false;
    }
}
