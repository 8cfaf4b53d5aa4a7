package dev.spirula.lower.builtin;

import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Op;
import org.jspecify.annotations.Nullable;

/**
 * {@code convert_T[_sat][_rt?]}. The name tells whether the result is signed, and the mangling whether the source is.
 */
final class ConversionBuiltins {
    private static final String PREFIX = "convert_";

    private ConversionBuiltins() {}

    static @Nullable Builtin find(String name) {
        if (!name.startsWith(PREFIX)) {
            return null;
        }
        boolean saturated = Suffixes.saturates(name);
        int rounding = Suffixes.rounding(name);
        return switch (Suffixes.stem(name)) {
            case "convert_char", "convert_short", "convert_int", "convert_long" ->
                new Builtin("I(X)", call -> toInteger(call, false, saturated, rounding));
            case "convert_uchar", "convert_ushort", "convert_uint", "convert_ulong" ->
                new Builtin("I(X)", call -> toInteger(call, true, saturated, rounding));
            case "convert_half", "convert_float", "convert_double" ->
                new Builtin("F(X)", call -> toFloat(call, rounding));
            default -> null;
        };
    }

    private static int toInteger(BuiltinCall call, boolean unsigned, boolean saturated, int rounding) {
        if (call.type(0).holdsFloats()) {
            return convert(call, unsigned ? Op.ConvertFToU : Op.ConvertFToS, saturated, rounding);
        }
        boolean fromUnsigned = call.isUnsigned(0);
        if (saturated && unsigned != fromUnsigned) {
            return convert(call, unsigned ? Op.SatConvertSToU : Op.SatConvertUToS, false, Suffixes.DEFAULT_ROUNDING);
        }
        if (call.type() == call.type(0)) {
            return call.id(0);
        }
        boolean narrows = call.type().scalarBits() < call.type(0).scalarBits();
        return convert(call, fromUnsigned ? Op.UConvert : Op.SConvert, saturated && narrows, Suffixes.DEFAULT_ROUNDING);
    }

    private static int toFloat(BuiltinCall call, int rounding) {
        if (call.type(0).holdsIntegers()) {
            return convert(call, call.isUnsigned(0) ? Op.ConvertUToF : Op.ConvertSToF, false, rounding);
        }
        return call.type() == call.type(0) ? call.id(0) : convert(call, Op.FConvert, false, rounding);
    }

    private static int convert(BuiltinCall call, int opcode, boolean saturated, int rounding) {
        if (call.type().lanes() != call.type(0).lanes()) {
            throw call.refusal("cannot change the number of lanes");
        }
        return decorate(call, call.result(opcode, call.id(0)), saturated, rounding);
    }

    /** Returns {@code id}. */
    static int decorate(BuiltinCall call, int id, boolean saturated, int rounding) {
        if (call.out().target().isShader() && (saturated || rounding != Suffixes.DEFAULT_ROUNDING)) {
            throw call.refusal("cannot be used in a shader; LLVM's saturating and constrained conversions can");
        }
        if (saturated) {
            call.out().code().decorate(id, Decoration.SaturatedConversion);
        }
        if (rounding != Suffixes.DEFAULT_ROUNDING) {
            call.out().code().decorate(id, Decoration.FPRoundingMode, rounding);
        }
        return id;
    }
}
