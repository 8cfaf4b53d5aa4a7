package dev.spirula.transform.expand.floats;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.IntType;
import dev.spirula.transform.expand.Site;
import dev.spirula.transform.expand.floats.FloatLayout.Specials;

/**
 * A conversion between two layouts that no instruction makes: one of them has no type, or ties round away from zero.
 * The argument and the result are floats, or integers that hold their bits.
 */
final class Reencoding extends UnpackedFloats {
    private final FloatLayout from;
    private final FloatLayout to;

    Reencoding(Site site, FloatLayout from, FloatLayout to) {
        super(site, Math.max(Integer.SIZE, Math.max(from.bits(), to.bits())));
        this.from = from;
        this.to = to;
    }

    /** An overflow into a format without infinities is poison, so it may as well saturate. */
    Value expand(Rounding rounding, boolean saturates) {
        Value code = builder.zextOrTrunc(bitsOf(value), wide);
        Value magnitude = builder.and(code, from.magnitudeMask());
        Value negative = builder.compare(Predicate.NE, code, magnitude);

        Constant limit = constant(to.greatest() + (to.hasInfinity() && !saturates ? 1 : 0));
        Value size = apply(Intrinsic.UMIN, rounded(unpack(negative, magnitude, from), to, rounding), limit);
        if (from.hasInfinity()) {
            size = builder.select(builder.compare(Predicate.UGT, magnitude, from.greatest()), limit, size);
        }
        Value result = builder.select(isNanCode(code, magnitude), nanCode(), codeOf(negative, size));
        return builder.bitcast(resize(result, to.bits(), false), type);
    }

    private Value isNanCode(Value code, Value magnitude) {
        return switch (from.specials()) {
            case IEEE -> builder.compare(Predicate.UGT, magnitude, from.greatest() + 1);
            case ALL_ONES_IS_NAN -> builder.compare(Predicate.EQ, magnitude, from.magnitudeMask());
            case NEGATIVE_ZERO_IS_NAN -> builder.compare(Predicate.EQ, code, from.signBit());
            case NONE -> Constant.zero(builder.types().withScalar(type, IntType.I1));
        };
    }

    /** The bits of a quiet NaN. A format without NaNs gets any bits, since the result is poison. */
    private Constant nanCode() {
        return constant(
                switch (to.specials()) {
                    case IEEE -> to.greatest() + 1 + (1L << (to.fractionBits() - 1));
                    case ALL_ONES_IS_NAN, NONE -> to.magnitudeMask();
                    case NEGATIVE_ZERO_IS_NAN -> to.signBit();
                });
    }

    private Value codeOf(Value negative, Value size) {
        if (!to.isSigned()) {
            return builder.select(negative, constant(0), size);
        } else if (to.specials() == Specials.NEGATIVE_ZERO_IS_NAN) {
            return withSign(builder.and(negative, builder.compare(Predicate.NE, size, 0)), size, to);
        }
        return withSign(negative, size, to);
    }
}
