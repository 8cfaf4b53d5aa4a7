package dev.spirula.transform.legalize;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.legalize.memory.AddressArithmetic;
import dev.spirula.transform.legalize.memory.KernelArguments;
import dev.spirula.transform.legalize.memory.Pointees;

/** Tells whether functions are legal as far as types go. Most are, and cost only this look. */
public final class Legality {
    /** A test of the types that values may have. */
    @FunctionalInterface
    interface TypeTest {
        boolean accepts(Type type);
    }

    private final LegalTypes legal;

    public Legality(LegalTypes legal) {
        this.legal = legal;
    }

    public boolean isLegal(Function function) {
        return conforms(function, legal::isLegalValue);
    }

    /** Even a legal function must change if it passes on bulky aggregates, as those that load or store them do. */
    boolean needsWork(Function function) {
        return !conforms(function, legal::isKept);
    }

    private boolean conforms(Function function, TypeTest values) {
        return allTypes(function.signature(), values)
                && Pointees.areLegal(legal, function.attributes())
                && !KernelArguments.needsWork(legal, function)
                && !function.anyInstruction(
                        instruction -> !allTypes(instruction, values) || !isLegalOperation(instruction));
    }

    static boolean allTypes(FunctionType signature, TypeTest test) {
        for (Type parameter : signature.parameters()) {
            if (!test.accepts(parameter)) {
                return false;
            }
        }
        return test.accepts(signature.result());
    }

    /** The type of a local operand is tested where it is defined. */
    private static boolean allTypes(Instruction instruction, TypeTest test) {
        for (int i = 0; i < instruction.operandCount(); i++) {
            if (instruction.operand(i) instanceof Constant constant && !test.accepts(constant.type())) {
                return false;
            }
        }
        return test.accepts(instruction.type());
    }

    private boolean isLegalOperation(Instruction instruction) {
        return switch (instruction.opcode()) {
            case LOAD, STORE -> legal.isLegalAccess(instruction.accessedType());
            case CALL -> Pointees.areLegal(legal, instruction.callAttributes());
            case SELECT -> legal.canSelect(instruction.type());
            default ->
                !AddressArithmetic.needsWork(legal, instruction)
                        && !BoolArithmetic.needsWork(instruction)
                        && !BrainFloatArithmetic.needsWork(legal, instruction);
        };
    }
}
