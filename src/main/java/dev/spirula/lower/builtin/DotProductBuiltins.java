package dev.spirula.lower.builtin;

import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.lower.emit.Literals;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.OpenClStd;
import dev.spirula.spirv.Words;
import org.jspecify.annotations.Nullable;

/** Dot products of integers. Where the instructions are not allowed, they are sums of products. */
final class DotProductBuiltins {
    /** Whether each factor is signed or unsigned, as the names spell it. */
    enum Signs {
        SS,
        SU,
        US,
        UU
    }

    private static final int PACKED_LANES = 4;

    private final BuiltinCall call;
    private final FunctionEmitter out;
    private final boolean firstSigned;
    private final boolean secondSigned;
    private final boolean accumulates;

    private DotProductBuiltins(BuiltinCall call, Signs signs, boolean accumulates) {
        this.call = call;
        this.out = call.out();
        this.firstSigned = signs == Signs.SS || signs == Signs.SU;
        this.secondSigned = signs == Signs.SS || signs == Signs.US;
        this.accumulates = accumulates;
    }

    static @Nullable Builtin find(String name) {
        return switch (name) {
            case "dot" -> byMangling(false);
            case "dot_acc_sat" -> byMangling(true);
            case "dot_4x8packed_uu_uint" -> plain(Signs.UU);
            case "dot_4x8packed_ss_int" -> plain(Signs.SS);
            case "dot_4x8packed_us_int" -> plain(Signs.US);
            case "dot_4x8packed_su_int" -> plain(Signs.SU);
            case "dot_acc_sat_4x8packed_uu_uint" -> accumulating(Signs.UU);
            case "dot_acc_sat_4x8packed_ss_int" -> accumulating(Signs.SS);
            case "dot_acc_sat_4x8packed_us_int" -> accumulating(Signs.US);
            case "dot_acc_sat_4x8packed_su_int" -> accumulating(Signs.SU);
            default -> null;
        };
    }

    static Builtin plain(Signs signs) {
        return row(signs, false);
    }

    static Builtin accumulating(Signs signs) {
        return row(signs, true);
    }

    private static Builtin row(Signs signs, boolean accumulates) {
        return new Builtin(signature(accumulates), call -> new DotProductBuiltins(call, signs, accumulates).lower());
    }

    private static Builtin byMangling(boolean accumulates) {
        return new Builtin(
                signature(accumulates), call -> new DotProductBuiltins(call, mangledSigns(call), accumulates).lower());
    }

    private static Signs mangledSigns(BuiltinCall call) {
        if (call.isUnsigned(0)) {
            return call.isUnsigned(1) ? Signs.UU : Signs.US;
        }
        return call.isUnsigned(1) ? Signs.SU : Signs.SS;
    }

    /** A last argument may name the packing, of which there is only one. */
    private static String signature(boolean accumulates) {
        return accumulates ? "k(IIk*)" : "k(II*)";
    }

    private int lower() {
        int opcode = opcode();
        if (!call.allows(opcode)) {
            return accumulates ? saturatedSum() : sum(call.type());
        }
        // The one instruction for mixed signs takes the signed vector first.
        int first = secondSigned && !firstSigned ? 1 : 0;
        Words operands = new Words().add(call.id(first)).add(call.id(1 - first));
        if (accumulates) {
            operands.add(call.id(2));
        }
        if (!call.type(0).isVector()) {
            operands.add(Literals.PACKED_BYTES);
        }
        return call.result(opcode, operands.toArray());
    }

    private int opcode() {
        if (firstSigned != secondSigned) {
            return accumulates ? Op.SUDotAccSat : Op.SUDot;
        } else if (firstSigned) {
            return accumulates ? Op.SDotAccSat : Op.SDot;
        }
        return accumulates ? Op.UDotAccSat : Op.UDot;
    }

    /** Only the last addition saturates; the result is undefined if any before it overflows. */
    private int saturatedSum() {
        int addition = firstSigned || secondSigned ? OpenClStd.s_add_sat : OpenClStd.u_add_sat;
        return call.extended(addition, sum(call.type()), call.id(2));
    }

    private int sum(Type type) {
        int lanes = call.type(0).isVector() ? call.type(0).lanes() : PACKED_LANES;
        Type wide = out.irTypes().vector(type, lanes);
        int products = out.value(Op.IMul, wide, widen(0, firstSigned, wide), widen(1, secondSigned, wide));
        int sum = out.value(Op.CompositeExtract, type, products, 0);
        for (int lane = 1; lane < lanes; lane++) {
            sum = out.value(Op.IAdd, type, sum, out.value(Op.CompositeExtract, type, products, lane));
        }
        return sum;
    }

    private int widen(int index, boolean signed, Type wide) {
        Type type = call.type(index);
        int vector = call.id(index);
        if (!type.isVector()) {
            type = out.irTypes().vector(IntType.I8, PACKED_LANES);
            vector = out.value(Op.Bitcast, type, call.word(index));
        }
        return type == wide ? vector : out.value(signed ? Op.SConvert : Op.UConvert, wide, vector);
    }
}
