package dev.spirula.source.spirv;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import dev.spirula.source.builtin.BuiltinCall;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.FPEncoding;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Supplementary;
import dev.spirula.target.operation.SpirvBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Conversions to and from floats of 8 and 4 bits, such as {@code __builtin_spirv_ConvertFP16ToE4M3EXT}. LLVM has no
 * such types, so the IR holds their bits in integers, and may pack several in one.
 */
public final class SmallFloats {
    private static final int NIBBLE = 4;
    private static final int NONE = -1;

    /** The formats as the names spell them, each with the operands of its type in SPIR-V. */
    private enum Format {
        E4M3(Byte.SIZE, FPEncoding.Float8E4M3EXT),
        E5M2(Byte.SIZE, FPEncoding.Float8E5M2EXT),
        E2M1(NIBBLE, Supplementary.FLOAT4_E2M1_ENCODING),
        BF16(Short.SIZE, FPEncoding.BFloat16KHR),
        FP16(Short.SIZE, NONE),
        Int4(NIBBLE, 0);

        final int bits;
        final int second;

        Format(int bits, int second) {
            this.bits = bits;
            this.second = second;
        }
    }

    private SmallFloats() {}

    /** Null if the name is of no conversion. */
    public static @Nullable Value convert(BuiltinCall call) {
        String name = call.name.rest();
        boolean clamps = name.startsWith("Clamp");
        for (Format from : Format.values()) {
            for (Format to : Format.values()) {
                String stem = (clamps ? "ClampConvert" : "Convert") + from + "To" + to;
                if (from != to && (name.equals(stem + "EXT") || name.equals(stem + "INTEL"))) {
                    return convert(call, from, to, clamps);
                }
            }
        }
        return null;
    }

    private static Value convert(BuiltinCall call, Format from, Format to, boolean clamps) {
        Value held = call.argument(0);
        int count = count(call, held.type(), from);
        if (count != count(call, call.type, to)) {
            throw call.refusal("must return as many numbers as it takes");
        }
        int opcode = from == Format.Int4 ? Op.ConvertSToF : to == Format.Int4 ? Op.ConvertFToS : Op.FConvert;
        Value source = call.emit(Op.Bitcast, typeOf(call, held.type(), from, count), held);
        Instruction result = call.emit(opcode, typeOf(call, call.type, to, count), source);
        if (clamps) {
            SpirvBuilder.decorate(
                    result,
                    to == Format.Int4
                            ? Decoration.SaturatedConversion
                            : Decoration.SaturatedToLargestFloat8NormalConversionEXT);
        }
        return call.emit(Op.Bitcast, call.type, result);
    }

    /** How many numbers a value of type {@code held} has; 0 for a cooperative matrix. */
    private static int count(BuiltinCall call, Type held, Format format) {
        int bits = held.lanes() * held.scalarBits();
        if (!Handles.isMatrix(held) && (bits == 0 || bits % format.bits != 0)) {
            throw call.refusal("cannot hold " + format + " in " + held);
        }
        return bits / format.bits;
    }

    private static Type typeOf(BuiltinCall call, Type held, Format format, int count) {
        Types types = call.builder.types();
        Type standIn = types.scalarOrVector(format == Format.Int4 ? IntType.I8 : FloatType.HALF, Math.max(1, count));
        Type numbers = types.target(
                Handles.NUMBERS,
                List.of(standIn),
                format.second == NONE ? List.of(format.bits) : List.of(format.bits, format.second));
        return held instanceof TargetType matrix
                ? types.target(matrix.name(), List.of(numbers), matrix.intParameters())
                : numbers;
    }
}
