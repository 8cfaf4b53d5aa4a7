package dev.spirula.transform.legalize;

import dev.spirula.ir.Constant;
import dev.spirula.ir.Function;
import dev.spirula.ir.FunctionType;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Type;

/** Tells whether functions and instructions are legal as far as types go. Most are, and cost only this look. */
final class Legality {
    private final LegalTypes legal;

    Legality(LegalTypes legal) {
        this.legal = legal;
    }

    /** Whether {@code function} holds anything for the passes to change. */
    boolean needsWork(Function function) {
        return !hasLegalSignature(function, legal::isKept)
                || function.anyInstruction(instruction -> !isLegal(instruction, legal::isKept));
    }

    /** A test of the types that values may have. */
    @FunctionalInterface
    interface TypeTest {
        boolean accepts(Type type);
    }

    boolean hasLegalSignature(Function function, TypeTest values) {
        FunctionType signature = function.signature();
        return allTypes(signature, values)
                && Pointees.areLegal(legal, function.attributes())
                && !KernelArguments.needsWork(legal, function);
    }

    boolean isLegal(Instruction instruction, TypeTest values) {
        return allTypes(instruction, values) && isLegalOperation(instruction);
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
    static boolean allTypes(Instruction instruction, TypeTest test) {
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
            case CALL ->
                Pointees.areLegal(legal, instruction.callAttributes());
            case SELECT -> legal.canSelect(instruction.type());
            default -> !AddressArithmetic.needsWork(legal, instruction) && !BoolArithmetic.needsWork(instruction);
        };
    }
}
