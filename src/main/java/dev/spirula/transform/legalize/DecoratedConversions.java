package dev.spirula.transform.legalize;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Decoration;

/**
 * Refuses a conversion that is decorated to round or saturate if it involves an illegal type, as
 * {@code fptosi float %x to i24} does. Legalising the type would lose the decoration, and so change the result.
 */
final class DecoratedConversions {
    private DecoratedConversions() {}

    static void refuse(Context context, Function function) {
        function.forEachInstruction(cast -> {
            if (cast.opcode().isCast()
                    && (DecorationNodes.has(cast.attachments(), Decoration.FPRoundingMode)
                            || DecorationNodes.has(cast.attachments(), Decoration.SaturatedConversion))) {
                check(context.legal(), cast.operand(0).type(), cast);
                check(context.legal(), cast.type(), cast);
            }
        });
    }

    private static void check(LegalTypes legal, Type type, Instruction cast) {
        if (!legal.isLegalValue(type.scalar())) {
            throw new InputException(
                    cast.position(),
                    "SPIR-V has no " + type.scalar() + ", so this conversion cannot be decorated to round or saturate;"
                            + " use a constrained or saturating intrinsic");
        }
    }
}
