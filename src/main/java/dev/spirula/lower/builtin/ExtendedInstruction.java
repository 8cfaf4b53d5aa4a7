package dev.spirula.lower.builtin;

import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.OpenClStd;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.grammar.Syntax;
import org.jspecify.annotations.Nullable;

/**
 * {@code __spirv_ocl_<name>[_R<type>]}: a call whose arguments are the operands of one {@code OpenCL.std} instruction.
 */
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
            case OpenClStd.prefetch -> new Builtin("v(pk)", TransferBuiltins::prefetch);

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
            default -> new Builtin("_(*)", call -> lower(call, syntax));
        };
    }

    private static int lower(BuiltinCall call, Syntax syntax) {
        int instruction = syntax.opcode();
        if (call.type().scalar() == FloatType.BFLOAT) {
            return inFloat(call, instruction);
        }
        return emit(call, instruction, GrammarOperands.of(call, syntax, index -> id(call, instruction, index)));
    }

    /** SPV_KHR_fma has a core instruction in place of one of these. */
    static int emit(BuiltinCall call, int instruction, int[] operands) {
        return instruction == OpenClStd.fma && call.allows(Op.FmaKHR)
                ? call.result(Op.FmaKHR, operands)
                : call.extended(instruction, operands);
    }

    /** {@code OpenCL.std} does not know bfloat, so a function of values is computed in float. */
    static int inFloat(BuiltinCall call, int instruction) {
        FunctionEmitter out = call.out();
        Type wide = out.irTypes().withScalar(call.type(), FloatType.FLOAT);
        int[] operands = new int[call.count()];
        for (int i = 0; i < operands.length; i++) {
            if (call.type(i) instanceof PointerType
                    || call.type(i).lanes() > wide.lanes()
                    || dependsOnBits(instruction)) {
                throw call.refusal("has no form for bfloat");
            }
            int id = id(call, instruction, i);
            operands[i] = call.type(i).holdsFloats() ? out.value(Op.FConvert, wide, id) : id;
        }
        return call.result(Op.FConvert, out.extended(InstructionSet.OPENCL, instruction, wide, operands));
    }

    private static boolean dependsOnBits(int instruction) {
        return switch (instruction) {
            case OpenClStd.nextafter, OpenClStd.bitselect, OpenClStd.select, OpenClStd.shuffle, OpenClStd.shuffle2 ->
                true;
            default -> false;
        };
    }

    /** A bfloat may have a type of its own, or be held as an integer. */
    private static int notANumber(BuiltinCall call) {
        Type type = call.type();
        if (type.holdsFloats() && type.scalar() != FloatType.BFLOAT) {
            return call.extended(OpenClStd.nan, call.id(0));
        }
        int bits = call.out().integer(call.out().irTypes().withScalar(type, IntType.I16), BRAIN_FLOAT_NAN);
        return type.holdsIntegers() ? bits : call.result(Op.Bitcast, bits);
    }

    private static int id(BuiltinCall call, int instruction, int index) {
        return call.type(index) instanceof PointerType
                ? call.pointerTo(pointee(call, instruction), index)
                : call.splatted(index);
    }

    private static Type pointee(BuiltinCall call, int instruction) {
        return switch (instruction) {
            case OpenClStd.fract, OpenClStd.modf, OpenClStd.sincos -> call.type();
            case OpenClStd.frexp, OpenClStd.lgamma_r, OpenClStd.remquo ->
                call.out().irTypes().withScalar(call.type(), IntType.I32);
            case OpenClStd.vloadn -> call.type().scalar();
            case OpenClStd.vstoren -> call.type(0).scalar();

            // The rest load or store halves.
            default -> FloatType.HALF;
        };
    }
}
