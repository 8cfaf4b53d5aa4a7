package dev.spirula.transform.expand;

import dev.spirula.testing.Batch;
import dev.spirula.testing.Batch.Sample;
import dev.spirula.testing.Shape;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Conversions to and from floats of 8 bits or fewer on a driver, against a search among all their values. */
class ReencodingTest {
    private static final int NONE = -1;
    private static final List<String> MODES = List.of("tonearest", "tonearestaway", "towardzero", "upward", "downward");

    /** A format by its published range, and the codes of its sign, its infinity and a quiet NaN. */
    private record Format(
            String name, int fractionBits, double least, double greatest, int sign, int infinity, int nan) {
        Shape lane() {
            return Shape.integer(name.charAt("Float".length()) - '0');
        }

        /** The number with a code that has no sign, as if they went on without end. */
        double size(int code) {
            int perBinade = 1 << fractionBits;
            int fromZero = fractionBits == 0 ? code + 1 : code;
            return fromZero < perBinade
                    ? least * fromZero
                    : Math.scalb(least * (perBinade + fromZero % perBinade), fromZero / perBinade - 1);
        }

        /** The last code whose number is at most {@code size}, or else the first. */
        int below(double size) {
            int code = 0;
            while (size(code + 1) <= size) {
                code++;
            }
            return code;
        }

        double decode(int code) {
            int unsigned = sign == NONE ? code : code & ~sign;
            double size = size(unsigned);
            if (code == nan || size > greatest) {
                size = unsigned == infinity ? Double.POSITIVE_INFINITY : Double.NaN;
            }
            return code == unsigned ? size : -size;
        }

        int encode(double value, String mode, boolean saturates) {
            boolean negative = Math.copySign(1, value) < 0;
            if (Double.isNaN(value)) {
                return nan;
            } else if (negative && sign == NONE) {
                return 0;
            }
            int code = round(Math.min(Math.abs(value), 2 * greatest), negative, mode);
            if (size(code) > greatest) {
                code = saturates ? below(greatest) : infinity;
            }
            return negative && (code | sign) != nan ? code | sign : code;
        }

        private int round(double size, boolean negative, String mode) {
            int low = below(size);
            double middle = (size(low) + size(low + 1)) / 2;
            boolean odd = fractionBits == 0 || low % 2 == 1;
            boolean up = switch (mode) {
                case "tonearest" -> size > middle || (size == middle && odd);
                case "tonearestaway" -> size >= middle;
                default -> size > size(low) && mode.equals(negative ? "downward" : "upward");
            };
            return up ? low + 1 : low;
        }
    }

    private static final List<Format> FORMATS = List.of(
            new Format("Float8E5M2", 2, 0x1p-16, 57344, 0x80, 0x7c, 0x7e),
            new Format("Float8E4M3", 3, 0x1p-9, 240, 0x80, 0x78, 0x7c),
            new Format("Float8E3M4", 4, 0x1p-6, 15.5, 0x80, 0x70, 0x78),
            new Format("Float8E4M3FN", 3, 0x1p-9, 448, 0x80, NONE, 0x7f),
            new Format("Float8E5M3FNU", 3, 0x1p-17, 114688, NONE, NONE, 0xff),
            new Format("Float8E8M0FNU", 0, 0x1p-127, 0x1p127, NONE, NONE, 0xff),
            new Format("Float8E5M2FNUZ", 2, 0x1p-17, 57344, 0x80, NONE, 0x80),
            new Format("Float8E4M3FNUZ", 3, 0x1p-10, 240, 0x80, NONE, 0x80),
            new Format("Float8E4M3B11FNUZ", 3, 0x1p-13, 30, 0x80, NONE, 0x80),
            new Format("Float6E3M2FN", 2, 0x1p-4, 28, 0x20, NONE, NONE),
            new Format("Float6E2M3FN", 3, 0x1p-3, 7.5, 0x20, NONE, NONE),
            new Format("Float4E2M1FN", 1, 0.5, 6, 0x8, NONE, NONE));

    @ParameterizedTest(name = "{0}: {1}, {2} lanes")
    @CsvSource({"KERNEL, half, 0", "KERNEL, float, 2", "KERNEL, double, 0", "SHADER, float, 0"})
    void convertsBothWays(Batch.Stage stage, String type, int length) {
        Batch batch = new Batch(type.hashCode(), stage);
        for (Format format : FORMATS) {
            addDecoding(batch, format, Reals.named(type), length);
            for (String mode : MODES) {
                addEncoding(batch, format, Reals.named(type), length, mode);
            }
        }
        batch.run(Reals.named(type).within(0));
    }

    private static void addDecoding(Batch batch, Format format, Reals reals, int length) {
        Shape result = reals.lane().times(length);
        List<Shape> operands = List.of(format.lane().times(length));
        String call = Calls.call(result, "convert.from.arbitrary.fp", operands, metadata(format.name()));
        batch.addLaneWise(call, result, operands, random -> {
            BigInteger code = format.lane().wrap(format.lane().sample(random));
            return new Sample(reals.bits(format.decode(code.intValue())), code);
        });
    }

    private static void addEncoding(Batch batch, Format format, Reals reals, int length, String mode) {
        boolean saturates = format.infinity() == NONE || batch.random().nextBoolean();
        Shape result = format.lane().times(length);
        List<Shape> operands = List.of(reals.lane().times(length));
        String[] constants = {metadata(format.name()), metadata("round." + mode), "i1 " + saturates};
        String call = Calls.call(result, "convert.to.arbitrary.fp", operands, constants);
        batch.addLaneWise(call, result, operands, random -> {
            BigInteger bits = operand(format, reals, random);
            return new Sample(BigInteger.valueOf(format.encode(reals.value(bits), mode, saturates)), bits);
        });
    }

    /** Mostly one of the format's numbers, or the middle between two, or a neighbour of either. */
    private static BigInteger operand(Format format, Reals reals, Random random) {
        int code = random.nextInt(format.below(format.greatest()) + 2);
        double size = (format.size(code) + format.size(code + random.nextInt(2))) / 2;
        BigInteger near =
                reals.bits(random.nextBoolean() ? size : -size).add(BigInteger.valueOf(random.nextInt(-1, 2)));
        BigInteger bits =
                random.nextInt(4) == 0 ? reals.anyBits(random) : reals.lane().wrap(near);
        return format.nan() == NONE && Double.isNaN(reals.value(bits)) ? BigInteger.ZERO : bits;
    }

    private static String metadata(String text) {
        return "metadata !\"" + text + '"';
    }
}
