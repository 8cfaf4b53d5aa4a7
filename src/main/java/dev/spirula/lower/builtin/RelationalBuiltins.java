package dev.spirula.lower.builtin;

import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Op;
import org.jspecify.annotations.Nullable;

/** The relational functions. In OpenCL C, true is 1 in a scalar and -1 in each lane of a vector. */
final class RelationalBuiltins {
    private RelationalBuiltins() {}

    static @Nullable Builtin find(String name) {
        return switch (name) {
            case "isequal" -> test("J(FF)", Op.FOrdEqual);
            case "isnotequal" -> test("J(FF)", Op.FUnordNotEqual);
            case "isgreater" -> test("J(FF)", Op.FOrdGreaterThan);
            case "isgreaterequal" -> test("J(FF)", Op.FOrdGreaterThanEqual);
            case "isless" -> test("J(FF)", Op.FOrdLessThan);
            case "islessequal" -> test("J(FF)", Op.FOrdLessThanEqual);
            case "islessgreater" -> test("J(FF)", Op.FOrdNotEqual);
            case "isordered" -> test("J(FF)", Op.Ordered);
            case "isunordered" -> test("J(FF)", Op.Unordered);
            case "isfinite" -> test("J(F)", Op.IsFinite);
            case "isinf" -> test("J(F)", Op.IsInf);
            case "isnan" -> test("J(F)", Op.IsNan);
            case "isnormal" -> test("J(F)", Op.IsNormal);
            case "signbit" -> test("J(F)", Op.SignBitSet);
            case "any" -> topBits(Op.Any);
            case "all" -> topBits(Op.All);
            default -> null;
        };
    }

    private static Builtin test(String signature, int opcode) {
        return new Builtin(signature, call -> call.truth(opcode, withoutBrainFloats(call)));
    }

    /** The tests take no bfloat. A float has the same exponents, so it gives the same answers. */
    private static int[] withoutBrainFloats(BuiltinCall call) {
        int[] ids = call.ids();
        for (int i = 0; i < ids.length; i++) {
            if (call.type(i).scalar() == FloatType.BFLOAT) {
                Type wide = call.out().irTypes().withScalar(call.type(i), FloatType.FLOAT);
                ids[i] = call.out().value(Op.FConvert, wide, ids[i]);
            }
        }
        return ids;
    }

    private static Builtin topBits(int reduction) {
        return new Builtin("k(I)", call -> {
            FunctionEmitter out = call.out();
            Type type = call.type(0);
            int set = out.value(Op.SLessThan, out.boolsLike(type), call.id(0), out.integer(type, 0));
            return out.boolToInteger(call.type(), type.isVector() ? out.value(reduction, IntType.I1, set) : set, 1);
        });
    }
}
