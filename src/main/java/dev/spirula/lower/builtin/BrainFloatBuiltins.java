package dev.spirula.lower.builtin;

import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Op;
import org.jspecify.annotations.Nullable;

/** Conversions between floats and bfloat16 held in integers. Without Intel's instructions, they work on the bits. */
final class BrainFloatBuiltins {
    /** Just under half of a bfloat's last place, in the bits of a float. */
    private static final int BELOW_HALF = 0x7FFF;

    /** The bit of a bfloat that makes a NaN quiet. */
    private static final int QUIET = 0x40;

    private BrainFloatBuiltins() {}

    static @Nullable Builtin find(String name) {
        String bare = Suffixes.withoutLength(name);
        String length = Suffixes.length(name);
        if (bare.equals("intel_convert_bfloat16" + length + "_as_ushort")) {
            return narrowing();
        }
        return bare.equals("intel_convert_as_bfloat16" + length + "_float") ? widening() : null;
    }

    static Builtin narrowing() {
        return new Builtin("J(F)", call -> {
            requireLanes(call, call.type(0), call.type());
            return call.allows(Op.ConvertFToBF16INTEL) ? call.result(Op.ConvertFToBF16INTEL, call.id(0)) : round(call);
        });
    }

    static Builtin widening() {
        return new Builtin("F(J)", call -> {
            requireLanes(call, call.type(), call.type(0));
            return call.allows(Op.ConvertBF16ToFINTEL) ? call.result(Op.ConvertBF16ToFINTEL, call.id(0)) : extend(call);
        });
    }

    private static void requireLanes(BuiltinCall call, Type real, Type bits) {
        if (real.scalar() != FloatType.FLOAT || bits.scalar() != IntType.I16) {
            throw call.refusal("converts between float and i16");
        }
    }

    private static int extend(BuiltinCall call) {
        FunctionEmitter out = call.out();
        Type words = out.irTypes().bitsOf(call.type());
        int low = out.resize(call.id(0), call.type(0), words);
        return call.result(Op.Bitcast, out.value(Op.ShiftLeftLogical, words, low, out.integer(words, Short.SIZE)));
    }

    /** Rounds to the nearest, and ties to even. A NaN is not rounded, as that could make an infinity of it. */
    private static int round(BuiltinCall call) {
        FunctionEmitter out = call.out();
        Type words = out.irTypes().bitsOf(call.type(0));
        int shift = out.integer(words, Short.SIZE);
        int bits = out.value(Op.Bitcast, words, call.id(0));
        int high = out.value(Op.ShiftRightLogical, words, bits, shift);
        int odd = out.value(Op.BitwiseAnd, words, high, out.integer(words, 1));
        int bias = out.value(Op.IAdd, words, odd, out.integer(words, BELOW_HALF));
        int rounded = out.value(Op.ShiftRightLogical, words, out.value(Op.IAdd, words, bits, bias), shift);
        int isNan = out.value(Op.IsNan, out.boolsLike(words), call.id(0));
        int quiet = out.value(Op.BitwiseOr, words, high, out.integer(words, QUIET));
        return out.resize(out.value(Op.Select, words, isNan, quiet, rounded), words, call.type());
    }
}
