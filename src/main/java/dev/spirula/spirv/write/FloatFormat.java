package dev.spirula.spirv.write;

/** A binary floating-point format, and the spelling of its values that spirv-as reads back bit for bit. */
enum FloatFormat {
    HALF(5, 10),
    BFLOAT(8, 7),
    SINGLE(8, 23),
    DOUBLE(11, 52);

    private static final int HEX_DIGIT_BITS = 4;

    private final int exponentBits;
    private final int fractionBits;

    FloatFormat(int exponentBits, int fractionBits) {
        this.exponentBits = exponentBits;
        this.fractionBits = fractionBits;
    }

    /** Decimal for zero and normal numbers; hexadecimal for subnormals, infinities and NaNs. */
    String spell(long bits) {
        long fraction = bits & fractionMask();
        int maxExponent = (1 << exponentBits) - 1;
        int exponent = (int) (bits >>> fractionBits) & maxExponent;
        String sign = (bits >>> (exponentBits + fractionBits) & 1) == 0 ? "" : "-";
        int bias = maxExponent / 2;
        if (exponent == maxExponent) {
            return sign + hexadecimal(fraction, exponent - bias);
        }
        if (exponent == 0 && fraction != 0) {
            int shift = Long.numberOfLeadingZeros(fraction) - (Long.SIZE - 1 - fractionBits);
            return sign + hexadecimal((fraction << shift) & fractionMask(), 1 - bias - shift);
        }
        String decimal = decimal(bits);
        return decimal.endsWith(".0") ? decimal.substring(0, decimal.length() - 2) : decimal.replace('E', 'e');
    }

    /** The narrow formats are read as a float first, which holds their values exactly. */
    private String decimal(long bits) {
        return switch (this) {
            case HALF -> Float.toString(Float.float16ToFloat((short) bits));
            case BFLOAT -> Float.toString(Float.intBitsToFloat((int) bits << Short.SIZE));
            case SINGLE -> Float.toString(Float.intBitsToFloat((int) bits));
            case DOUBLE -> Double.toString(Double.longBitsToDouble(bits));
        };
    }

    private String hexadecimal(long fraction, int exponent) {
        StringBuilder text = new StringBuilder(fraction == 0 ? "0x1" : "0x1.");
        for (long rest = fraction << (Long.SIZE - fractionBits); rest != 0; rest <<= HEX_DIGIT_BITS) {
            text.append(Long.toHexString(rest >>> (Long.SIZE - HEX_DIGIT_BITS)));
        }
        return text.append(exponent < 0 ? "p" : "p+").append(exponent).toString();
    }

    private long fractionMask() {
        return (1L << fractionBits) - 1;
    }
}
