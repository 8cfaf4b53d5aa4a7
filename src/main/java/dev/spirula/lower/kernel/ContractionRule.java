package dev.spirula.lower.kernel;

import dev.spirula.ir.Flags;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.lower.emit.ModuleEmitter;

/** LLVM fuses only where an instruction says that it may, while a kernel's driver fuses unless told not to. */
final class ContractionRule {
    private ContractionRule() {}

    /** Whether the module's kernels may go without {@code ContractionOff}. Asked once all bodies are lowered. */
    static boolean allowsFusing(ModuleEmitter module) {
        return switch (module.target().output().contraction()) {
            case BY_METADATA -> module.ir().namedMetadata().containsKey("opencl.enable.FP_CONTRACT");
            case BY_INSTRUCTIONS -> !anyFunctionForbidsFusing(module);
            case NEVER -> false;
            case ALWAYS -> true;
        };
    }

    /** The mode covers all that a kernel calls, and an imported function may hold anything. */
    private static boolean anyFunctionForbidsFusing(ModuleEmitter module) {
        for (Function function : module.ir().functions()) {
            boolean forbids = function.isDeclaration()
                    ? module.symbols().isReferenced(function)
                    : function.anyInstruction(ContractionRule::forbidsFusing);
            if (forbids) {
                return true;
            }
        }
        return false;
    }

    private static boolean forbidsFusing(Instruction instruction) {
        return switch (instruction.opcode()) {
            case FADD, FSUB, FMUL -> !instruction.has(Flags.ALLOW_CONTRACTION);
            default -> false;
        };
    }
}
