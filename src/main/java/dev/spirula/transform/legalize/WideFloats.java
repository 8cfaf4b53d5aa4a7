package dev.spirula.transform.legalize;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.FloatType;
import dev.spirula.ir.Function;
import dev.spirula.ir.Type;

/** Refuses values of the floating-point types that are wider than {@code double}. Memory may still hold them. */
final class WideFloats {
    private final LegalTypes legal;

    private WideFloats(LegalTypes legal) {
        this.legal = legal;
    }

    static void refuse(Context context, Function function) {
        WideFloats check = new WideFloats(context.legal());
        Legality.allTypes(function.signature(), type -> check.accept(type, function.position()));
        function.anyInstruction(
                instruction -> !Legality.allTypes(instruction, type -> check.accept(type, instruction.position())));
    }

    private boolean accept(Type type, int position) {
        if (type.holdsFloats() && type.scalarBits() > FloatType.DOUBLE.scalarBits()) {
            throw new InputException(
                    position, type.scalar() + " is not supported: SPIR-V has no floating-point type wider than double");
        }
        // A bulky aggregate moves as bytes, and what it holds is seen when a member is taken out.
        if (type.isAggregate() && !legal.isLegalValue(type) && !legal.isBulky(type)) {
            for (int i = 0; i < type.memberCount(); i++) {
                accept(type.member(i), position);
            }
        }
        return true;
    }
}
