package dev.spirula.lower.builtin;

import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.IntType;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.OpenClStd;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.grammar.Syntax;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The math, integer, common and geometric functions, and the others that are one {@code OpenCL.std} instruction. Most
 * have the instruction's name, so a row is often just a signature.
 */
final class MathBuiltins {
    private static final String RELAXED_FORMAT = "SPV_EXT_relaxed_printf_string_address_space";

    private MathBuiltins() {}

    static @Nullable Builtin find(String name, FunctionType type) {
        boolean floats =
                !type.parameters().isEmpty() && type.parameters().getFirst().holdsFloats();
        return switch (name) {
            case "sin", "cos", "tan", "asin", "acos", "atan" -> named(name, "F(F)");
            case "sinh", "cosh", "tanh", "asinh", "acosh", "atanh" -> named(name, "F(F)");
            case "sinpi", "cospi", "tanpi", "asinpi", "acospi", "atanpi" -> named(name, "F(F)");
            case "exp", "exp2", "exp10", "expm1", "sqrt", "rsqrt", "cbrt" -> named(name, "F(F)");
            case "log", "log2", "log10", "log1p", "logb" -> named(name, "F(F)");
            case "erf", "erfc", "lgamma", "tgamma" -> named(name, "F(F)");
            case "ceil", "floor", "rint", "round", "trunc", "fabs", "sign" -> named(name, "F(F)");
            case "degrees", "radians", "normalize", "fast_normalize" -> named(name, "F(F)");
            case "atan2", "atan2pi", "hypot", "pow", "powr", "fmod", "remainder" -> named(name, "F(FF)");
            case "copysign", "fdim", "maxmag", "minmag", "nextafter", "cross" -> named(name, "F(FF)");
            case "fma", "mad" -> named(name, "F(FFF)");
            case "fmax", "fmin", "fmax_common", "fmin_common" -> named(name, "F(Ff)");
            case "fract", "modf", "sincos" -> named(name, "F(FP)");
            case "frexp", "lgamma_r" -> named(name, "F(FQ)");
            case "remquo" -> named(name, "F(FFQ)");
            case "ldexp", "pown", "rootn" -> named(name, "F(Fn)");
            case "ilogb" -> named(name, "N(F)");
            case "nan" -> named(name, "F(J)");
            case "mix" -> named(name, "F(FFf)");
            case "step" -> named(name, "F(fF)");
            case "smoothstep" -> named(name, "F(ffF)");
            case "length", "fast_length" -> named(name, "e(F)");
            case "distance", "fast_distance" -> named(name, "e(FF)");
            case "dot" -> floats ? new Builtin("e(FF)", MathBuiltins::dot) : null;

            case "max", "min" -> floats ? named("f" + name + "_common", "F(Ff)") : bySign(name, "I(If)");
            case "clamp" -> floats ? named("fclamp", "F(Fff)") : bySign(name, "I(Iff)");

            case "clz", "ctz", "popcount" -> named(name, "I(I)");
            case "rotate" -> named(name, "I(II)");
            case "abs" -> floats ? named("fabs", "F(F)") : bySign(name, "I(I)");
            case "abs_diff", "add_sat", "sub_sat", "hadd", "rhadd", "mul_hi", "mul24" -> bySign(name, "I(II)");
            case "mad_hi", "mad_sat", "mad24" -> bySign(name, "I(III)");
            case "upsample" -> bySign(name, "J(II)");

            case "bitselect" -> named(name, "T(TTT)");
            case "select" -> named(name, "T(TTJ)");
            case "shuffle" -> named(name, "T(XJ)");
            case "shuffle2" -> named(name, "T(XXJ)");
            case "printf" -> new Builtin("k(p*)", MathBuiltins::print);
            default -> name.startsWith("half_") || name.startsWith("native_") ? approximate(name) : null;
        };
    }

    private static @Nullable Builtin approximate(String name) {
        Syntax syntax = Grammar.extended(InstructionSet.OPENCL, name);
        return syntax == null ? null : named(name, syntax.operands().size() == 1 ? "F(F)" : "F(FF)");
    }

    private static Builtin named(String name, String signature) {
        int instruction = number(name);
        return new Builtin(
                signature,
                call -> call.type().scalar() == FloatType.BFLOAT
                        ? ExtendedInstruction.inFloat(call, instruction)
                        : ExtendedInstruction.emit(call, instruction, operands(call, signature)));
    }

    private static Builtin bySign(String name, String signature) {
        int signed = number("s_" + name);
        int unsigned = number("u_" + name);
        return new Builtin(
                signature, call -> call.extended(call.isUnsigned(0) ? unsigned : signed, operands(call, signature)));
    }

    private static int number(String name) {
        return Objects.requireNonNull(Grammar.extended(InstructionSet.OPENCL, name), name)
                .opcode();
    }

    /** The arguments, splatted and cast as their letters say. The generic type is then the result's. */
    private static int[] operands(BuiltinCall call, String signature) {
        int[] operands = new int[call.count()];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = switch (Signature.parameter(signature, i)) {
                case 'f', 'n' -> call.splatted(i);
                case 'P' -> call.pointerTo(call.type(), i);
                case 'Q' -> call.pointerTo(call.out().irTypes().withScalar(call.type(), IntType.I32), i);
                default -> call.id(i);
            };
        }
        return operands;
    }

    static int print(BuiltinCall call) {
        int space = call.pointer(0).type().addressSpace();
        if (space >= AddressSpace.INPUT) {
            throw call.refusal("cannot read its format from address space " + space);
        } else if (space != AddressSpace.CONSTANT) {
            if (!call.out().environment().allowsExtension(RELAXED_FORMAT)) {
                throw call.refusal(
                        "needs a format that is a literal or in constant memory, or --spirv-ext=+" + RELAXED_FORMAT);
            }
            call.out().code().requireExtension(RELAXED_FORMAT);
        }
        return call.extended(OpenClStd.printf, call.ids());
    }

    private static int dot(BuiltinCall call) {
        return call.result(call.type(0).isVector() ? Op.Dot : Op.FMul, call.ids());
    }
}
