package dev.spirula.transform.expand.floats;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Loop;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.expand.Site;

/**
 * {@code frem} by long division of the significands. Vulkan's own is {@code x - y * trunc(x / y)}, which loses every
 * digit once the quotient is large.
 */
public final class ExactRemainder extends FloatExpansion {
    private final FloatType format;

    public ExactRemainder(Site site) {
        super(site);
        format = formatOf(call);
    }

    public Value expand() {
        if (format == FloatType.HALF) {
            Value single = builder.binary(Opcode.FREM, resized(value, singles()), resized(argument(1), singles()));
            return resized(single, type);
        }
        Value dividend = magnitudeBits(value);
        Value divisor = magnitudeBits(argument(1));
        Value rest = encode(divide(dividend, divisor), scale(divisor));
        Value size = builder.select(builder.compare(Predicate.ULT, dividend, divisor), dividend, rest);

        long infinity = infinityBits(format);
        Value undefined = builder.or(
                builder.compare(Predicate.UGE, dividend, infinity),
                builder.compare(Predicate.UGE, builder.add(divisor, -1), infinity));
        return except(withSignOf(value, builder.bitcast(size, type)), undefined, Double.NaN);
    }

    private Value scale(Value bits) {
        return scaleOf(bits, format.fractionBits());
    }

    private Value significand(Value bits) {
        return builder.sub(bits, builder.shl(scale(bits), format.fractionBits()));
    }

    /** The remainder at the divisor's scale. Each round brings down as many zeros as there is room for. */
    private Value divide(Value dividend, Value divisor) {
        Type bits = dividend.type();
        Value modulus = apply(Intrinsic.UMAX, significand(divisor), Constant.integer(bits, 1));
        Value start = significand(dividend);
        Value gap = apply(Intrinsic.USUB_SAT, scale(dividend), scale(divisor));
        Loop loop = new Loop(builder);
        Instruction rest = loop.variable(start);
        Instruction places = loop.variable(gap);
        Value step = apply(Intrinsic.UMIN, places, Constant.integer(bits, format.exponentBits()));
        Value result = loop.next(rest, builder.binary(Opcode.UREM, builder.shl(rest, step), modulus));
        loop.repeatWhile(builder.intrinsic(Intrinsic.ANY, IntType.I1, loop.next(places, builder.sub(places, step))));
        return result;
    }

    /** The bits of a number whose significand is yet to be normalised. */
    private Value encode(Value significand, Value scale) {
        Value zeros = builder.add(countLeadingZeros(significand), -format.exponentBits());
        Value shift = apply(Intrinsic.UMIN, zeros, scale);
        Value exponent = builder.shl(builder.sub(scale, shift), format.fractionBits());
        Value bits = builder.add(exponent, builder.shl(significand, shift));
        return builder.select(builder.compare(Predicate.EQ, significand, 0), significand, bits);
    }
}
