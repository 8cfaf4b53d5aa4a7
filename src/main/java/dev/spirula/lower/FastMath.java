package dev.spirula.lower;

import dev.spirula.ir.Flags;
import dev.spirula.ir.Instruction;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.FPFastMathMode;

/** Tells the driver how much freedom an instruction's fast-math flags give it. */
final class FastMath {
    private FastMath() {}

    static void decorate(FunctionEmitter out, Instruction instruction, int id) {
        if (!instruction.has(Flags.FAST_MATH) || out.module().target().isShader()) {
            return;
        }
        int mode = bit(instruction, Flags.NO_NANS, FPFastMathMode.NotNaN)
                | bit(instruction, Flags.NO_INFINITIES, FPFastMathMode.NotInf)
                | bit(instruction, Flags.NO_SIGNED_ZEROS, FPFastMathMode.NSZ)
                | bit(instruction, Flags.ALLOW_RECIPROCAL, FPFastMathMode.AllowRecip);
        if ((instruction.flags() & Flags.FAST_MATH) == Flags.FAST_MATH) {
            mode |= FPFastMathMode.Fast;
        }
        if (mode != 0) {
            out.code().decorate(id, Decoration.FPFastMathMode, mode);
        }
    }

    private static int bit(Instruction instruction, int flag, int mode) {
        return instruction.has(flag) ? mode : 0;
    }
}
