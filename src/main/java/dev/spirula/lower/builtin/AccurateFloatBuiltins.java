package dev.spirula.lower.builtin;

import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.OpenClStd;
import org.jspecify.annotations.Nullable;

/** SYCL's {@code llvm.fpbuiltin.<name>.<type>}: an operator or a math function whose call may state its accuracy. */
final class AccurateFloatBuiltins {
    static final String PREFIX = "llvm.fpbuiltin.";

    private AccurateFloatBuiltins() {}

    static @Nullable Builtin find(String fullName, FunctionType type) {
        int suffix = fullName.indexOf('.', PREFIX.length());
        String name = fullName.substring(PREFIX.length(), suffix < 0 ? fullName.length() : suffix);
        return switch (name) {
            case "fadd" -> SpirvInstruction.row("F(FF)", Op.FAdd);
            case "fsub" -> SpirvInstruction.row("F(FF)", Op.FSub);
            case "fmul" -> SpirvInstruction.row("F(FF)", Op.FMul);
            case "fdiv" -> SpirvInstruction.row("F(FF)", Op.FDiv);
            case "frem" -> MathBuiltins.find("fmod", type);
            case "sincos" -> new Builtin("v(FPP)", AccurateFloatBuiltins::storeSineAndCosine);
            default -> MathBuiltins.find(name, type);
        };
    }

    /** Gives the sine's id although the call is void, so that the accuracy has an instruction to decorate. */
    private static int storeSineAndCosine(BuiltinCall call) {
        Type type = call.type(0);
        int sine =
                call.out().extended(InstructionSet.OPENCL, OpenClStd.sincos, type, call.id(0), call.pointerTo(type, 2));
        call.statement(Op.Store, call.pointerTo(type, 1), sine);
        return sine;
    }
}
