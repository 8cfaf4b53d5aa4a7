package dev.spirula.lower.builtin;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.type.Handles;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Op;

/** What {@code __spirv_SampledImage} makes serves only the image instructions of its own block. */
public final class SampledImages {
    private SampledImages() {}

    /** The id of a builtin's argument. A sampled image is made again, as an optimiser may have moved the first away. */
    static int id(FunctionEmitter out, Value argument) {
        return isCombination(argument)
                ? out.value(Op.SampledImage, argument.type(), out.ids((Instruction) argument, 0, 2))
                : out.id(argument);
    }

    /** Checks an argument of a call that stays a call. */
    public static void checkPassed(Value argument) {
        if (isCombination(argument)) {
            throw new InputException(
                    "SPIR-V cannot pass a sampled image to a function; pass the image and the sampler");
        }
    }

    private static boolean isCombination(Value value) {
        if (!Handles.isNamed(value.type(), "spirv.SampledImage") || !(value instanceof Instruction call)) {
            return false;
        }
        Function callee = call.calledFunction();
        return callee != null
                && callee.isDeclaration()
                && call.argumentCount() == 2
                && callee.name().contains("__spirv_SampledImage");
    }
}
