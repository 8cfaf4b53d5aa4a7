package dev.spirula.transform.legalize;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.Type;

/** Refuses values of the floating-point types that are wider than {@code double}. Memory may still hold them. */
final class WideFloats {
    private final LegalTypes legal;

    private WideFloats(LegalTypes legal) {
        this.legal = legal;
    }

    static void refuse(Context context, Function function) {
        WideFloats floats = new WideFloats(context.legal());
        floats.check(function.signature(), function.position());
        function.forEachInstruction(floats::check);
    }

    private void check(FunctionType signature, int position) {
        for (Type parameter : signature.parameters()) {
            check(parameter, position);
        }
        check(signature.result(), position);
    }

    /** The type of a local operand is checked where it is defined. */
    private void check(Instruction instruction) {
        for (int i = 0; i < instruction.operandCount(); i++) {
            if (instruction.operand(i) instanceof Constant constant) {
                check(constant.type(), instruction.position());
            }
        }
        check(instruction.type(), instruction.position());
    }

    private void check(Type type, int position) {
        if (type.holdsFloats() && type.scalarBits() > FloatType.DOUBLE.scalarBits()) {
            throw new InputException(
                    position, type.scalar() + " is not supported: SPIR-V has no floating-point type wider than double");
        }
        // A bulky aggregate moves as bytes, and what it holds is seen when a member is taken out.
        if (type.isAggregate() && !legal.isLegalValue(type) && !legal.isBulky(type)) {
            for (int i = 0; i < type.memberCount(); i++) {
                check(type.member(i), position);
            }
        }
    }
}
