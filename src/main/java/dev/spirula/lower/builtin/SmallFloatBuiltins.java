package dev.spirula.lower.builtin;

import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.FPEncoding;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Supplementary;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.module.FunctionCode;
import dev.spirula.spirv.module.SpirvModule;
import org.jspecify.annotations.Nullable;

/**
 * Conversions to and from floats of 8 and 4 bits, such as {@code __builtin_spirv_ConvertFP16ToE4M3EXT}. LLVM has no
 * such types, so the IR holds their bits in integers, and may pack several in one.
 */
final class SmallFloatBuiltins {
    static final String PREFIX = "__builtin_spirv_";

    private static final int NIBBLE = 4;
    private static final int NOT_ENCODED = -1;

    /** The formats, as the names spell them. */
    private enum Format {
        E4M3(Byte.SIZE, FPEncoding.Float8E4M3EXT),
        E5M2(Byte.SIZE, FPEncoding.Float8E5M2EXT),
        E2M1(NIBBLE, Supplementary.FLOAT4_E2M1_ENCODING),
        BF16(Short.SIZE, FPEncoding.BFloat16KHR),
        FP16(Short.SIZE, NOT_ENCODED),
        Int4(NIBBLE, NOT_ENCODED);

        final int bits;
        final int encoding;

        Format(int bits, int encoding) {
            this.bits = bits;
            this.encoding = encoding;
        }
    }

    private SmallFloatBuiltins() {}

    static @Nullable Builtin find(String name) {
        boolean clamps = name.startsWith("Clamp", PREFIX.length());
        for (Format from : Format.values()) {
            for (Format to : Format.values()) {
                String stem = PREFIX + (clamps ? "ClampConvert" : "Convert") + from + "To" + to;
                if (from != to && (name.equals(stem + "EXT") || name.equals(stem + "INTEL"))) {
                    return new Builtin("_(_)", call -> convert(call, from, to, clamps));
                }
            }
        }
        return null;
    }

    private static int convert(BuiltinCall call, Format from, Format to, boolean clamps) {
        int count = count(call, call.type(0), from);
        if (count != count(call, call.type(), to)) {
            throw call.refusal("must return as many numbers as it takes");
        }
        FunctionCode code = call.out().code();
        int sourceType = typeOf(call, call.type(0), from, count);
        int source = call.out().type(call.type(0)) == sourceType
                ? call.id(0)
                : code.value(Op.Bitcast, sourceType, call.id(0));

        int resultType = typeOf(call, call.type(), to, count);
        int result = code.value(opcode(from, to), resultType, source);
        if (clamps) {
            code.decorate(
                    result,
                    to == Format.Int4
                            ? Decoration.SaturatedConversion
                            : Decoration.SaturatedToLargestFloat8NormalConversionEXT);
        }
        return call.out().type(call.type()) == resultType ? result : call.result(Op.Bitcast, result);
    }

    private static int opcode(Format from, Format to) {
        if (from == Format.Int4) {
            return Op.ConvertSToF;
        }
        return to == Format.Int4 ? Op.ConvertFToS : Op.FConvert;
    }

    /** How many numbers a value of type {@code held} has; 0 for a cooperative matrix. */
    private static int count(BuiltinCall call, Type held, Format format) {
        if (held instanceof TargetType matrix && matrix.name().equals("spirv.CooperativeMatrixKHR")) {
            return 0;
        }
        int bits = held.lanes() * held.scalarBits();
        if (bits == 0 || bits % format.bits != 0) {
            throw call.refusal("cannot hold " + format + " in " + held);
        }
        return bits / format.bits;
    }

    private static int typeOf(BuiltinCall call, Type held, Format format, int count) {
        SpirvModule spirv = call.out().spirv();
        int scalar = switch (format) {
            case Int4 -> spirv.type(Op.TypeInt, format.bits, 0);
            case FP16 -> spirv.type(Op.TypeFloat, format.bits);
            default -> spirv.type(Op.TypeFloat, format.bits, format.encoding);
        };
        if (held instanceof TargetType matrix) {
            Words operands = new Words().add(scalar);
            for (int parameter : matrix.intParameters()) {
                operands.add(call.out().i32(parameter));
            }
            return spirv.type(Op.TypeCooperativeMatrixKHR, operands.toArray());
        }
        return count == 1 ? scalar : spirv.type(Op.TypeVector, scalar, count);
    }
}
