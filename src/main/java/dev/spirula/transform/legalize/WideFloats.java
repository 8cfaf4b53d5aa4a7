package dev.spirula.transform.legalize;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Type;

/** Refuses values of float types wider than {@code double}, such as {@code fp128}. Memory may still hold them. */
final class WideFloats {
    private WideFloats() {}

    static void refuse(Context context, Function function) {
        LegalTypes legal = context.legal();
        for (Type parameter : function.signature().parameters()) {
            check(legal, parameter, function.position());
        }
        check(legal, function.signature().result(), function.position());

        function.forEachInstruction(instruction -> {
            // The type of any other operand is checked where that operand is defined.
            for (int i = 0; i < instruction.operandCount(); i++) {
                if (instruction.operand(i) instanceof Constant constant) {
                    check(legal, constant.type(), instruction.position());
                }
            }
            check(legal, instruction.type(), instruction.position());
        });
    }

    private static void check(LegalTypes legal, Type type, int position) {
        if (type.holdsFloats() && type.scalarBits() > FloatType.DOUBLE.scalarBits()) {
            throw new InputException(
                    position, type.scalar() + " is not supported: SPIR-V has no floating-point type wider than double");
        }
        // A bulky aggregate moves in its storage type, so a member is checked only when it is extracted.
        if (type.isAggregate() && !legal.isLegalValue(type) && !legal.isBulky(type)) {
            for (int i = 0; i < type.memberCount(); i++) {
                check(legal, type.member(i), position);
            }
        }
    }
}
