package dev.spirula.transform.expand;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.Type;
import dev.spirula.target.Target;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Makes an image access move four lanes, as SPIR-V requires, and turns its one-lane operands into scalars. */
final class WholeTexels extends Expansion {
    private static final int STORED_OPERAND = 2;

    WholeTexels(Site site) {
        super(site);
    }

    @Nullable
    Value expand() {
        Value[] operands = call.copyOperands();
        for (int i = 0; i < operands.length; i++) {
            if (operands[i].type().isVector() && operands[i].type().lanes() == 1) {
                operands[i] = builder.extract(operands[i], 0);
            }
        }
        if (type.isVoid()) {
            operands[STORED_OPERAND] = padded(operands[STORED_OPERAND]);
            builder.emitLike(call, type, operands);
            return null;
        }
        Value texel = builder.emitLike(call, whole(type), operands);
        return type.isVector() ? builder.shuffle(texel, texel, firstLanes(type.lanes())) : builder.extract(texel, 0);
    }

    /** Pads with zeros, since the image's format may have more channels than the program writes. */
    private Value padded(Value stored) {
        Constant zero = Constant.zero(whole(stored.type()));
        if (!stored.type().isVector()) {
            return builder.insert(zero, 0, stored);
        }
        return builder.shuffle(stored, Constant.zero(stored.type()), firstLanes(ImageType.TEXEL_LANES));
    }

    private Type whole(Type texel) {
        if (texel.lanes() > ImageType.TEXEL_LANES || !Target.isCoreNumber(texel)) {
            throw refusal("needs a texel of one to four numbers, not " + texel);
        }
        return builder.types().vector(texel.scalar(), ImageType.TEXEL_LANES);
    }

    private static int[] firstLanes(int count) {
        int[] mask = new int[count];
        Arrays.setAll(mask, lane -> lane);
        return mask;
    }
}
