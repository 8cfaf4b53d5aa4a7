package dev.spirula.transform.legalize;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.legalize.memory.AddressArithmetic;
import dev.spirula.transform.legalize.memory.KernelArguments;
import dev.spirula.transform.legalize.memory.Pointees;
import java.util.function.Predicate;

/** Tells whether a function has only legal types, in legal uses. Most do, and then the legaliser's steps skip them. */
public final class Legality {
    private final LegalTypes legal;

    public Legality(LegalTypes legal) {
        this.legal = legal;
    }

    public boolean isLegal(Function function) {
        return conforms(function, legal::isLegalValue);
    }

    /** A legal function also needs work if it has bulky aggregates, so that it agrees with those that load them. */
    boolean needsWork(Function function) {
        return !conforms(function, legal::isKept);
    }

    private boolean conforms(Function function, Predicate<Type> values) {
        return allTypes(function.signature(), values)
                && Pointees.areLegal(legal, function.attributes())
                && !KernelArguments.needsWork(legal, function)
                && !function.anyInstruction(
                        instruction -> !allTypes(instruction, values) || !isLegalOperation(instruction));
    }

    static boolean allTypes(FunctionType signature, Predicate<Type> accepts) {
        for (Type parameter : signature.parameters()) {
            if (!accepts.test(parameter)) {
                return false;
            }
        }
        return accepts.test(signature.result());
    }

    /** Tests the result and the constant operands. Any other operand is tested where it is defined. */
    private static boolean allTypes(Instruction instruction, Predicate<Type> accepts) {
        for (int i = 0; i < instruction.operandCount(); i++) {
            if (instruction.operand(i) instanceof Constant constant && !accepts.test(constant.type())) {
                return false;
            }
        }
        return accepts.test(instruction.type());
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
