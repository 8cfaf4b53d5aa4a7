package dev.spirula.lower.builtin;

import dev.spirula.ir.Constant;
import dev.spirula.ir.FloatType;
import dev.spirula.ir.IntType;
import dev.spirula.ir.PointerType;
import dev.spirula.ir.Type;
import dev.spirula.spirv.Grammar;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.OpenClStd;
import dev.spirula.spirv.Syntax;
import org.jspecify.annotations.Nullable;

/** {@code __spirv_ocl_<name>[_R<type>]}: a call whose arguments are the operands of one {@code OpenCL.std} instruction. */
final class ExtendedInstruction {
    private static final int BRAIN_FLOAT_NAN = 0x7FC0;

    private ExtendedInstruction() {}

    static @Nullable Builtin find(String name) {
        int end = name.contains("__R") ? name.indexOf("__R") : name.indexOf("_R");
        Syntax syntax = Grammar.extended(InstructionSet.OPENCL, end < 0 ? name : name.substring(0, end));
        if (syntax == null) {
            return null;
        }
        int instruction = syntax.opcode();
        return switch (instruction) {
            case OpenClStd.printf -> new Builtin("k(p*)", MathBuiltins::print);
            case OpenClStd.nan -> new Builtin("X(J)", ExtendedInstruction::notANumber);
            // The length is that of the result, whether or not an argument repeats it.
            case OpenClStd.vloadn, OpenClStd.vload_halfn, OpenClStd.vloada_halfn ->
                new Builtin(
                        "X(kp*)",
                        call -> call.extended(
                                instruction,
                                call.id(0),
                                id(call, instruction, 1),
                                call.type().lanes()));
            default ->
                new Builtin(
                        "_(*)",
                        call -> call.extended(
                                instruction, GrammarOperands.of(call, syntax, index -> id(call, instruction, index))));
        };
    }

    /** {@code OpenCL.std} does not know bfloat, whether it has a type of its own or is held as an integer. */
    private static int notANumber(BuiltinCall call) {
        Type type = call.type();
        if (type.holdsIntegers()) {
            return call.out().integer(type, BRAIN_FLOAT_NAN);
        }
        return type.scalar() == FloatType.BFLOAT
                ? call.out().id(Constant.real(type, Double.NaN))
                : call.extended(OpenClStd.nan, call.id(0));
    }

    /** A scalar among vectors is splatted, as in OpenCL C. */
    private static int id(BuiltinCall call, int instruction, int index) {
        Type type = call.type(index);
        if (type instanceof PointerType) {
            return call.pointerTo(pointee(call, instruction, index), index);
        }
        return type.isVector()
                ? call.id(index)
                : call.out().splat(call.out().irTypes().withScalar(call.type(), type), call.id(index));
    }

    private static Type pointee(BuiltinCall call, int instruction, int index) {
        return switch (instruction) {
            case OpenClStd.fract, OpenClStd.modf, OpenClStd.sincos -> call.type();
            case OpenClStd.frexp, OpenClStd.lgamma_r, OpenClStd.remquo ->
                call.out().irTypes().withScalar(call.type(), IntType.I32);
            case OpenClStd.vloadn -> call.type().scalar();
            case OpenClStd.vstoren -> call.type(0).scalar();
            case OpenClStd.prefetch -> OperandTypes.statedPointee(call, index);
            // The rest load or store halves.
            default -> FloatType.HALF;
        };
    }
}
