package dev.spirula.lower.kernel;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.lower.emit.ModuleEmitter;
import dev.spirula.spirv.Decoration;

/** Decides on {@code ContractionOff}. LLVM fuses only where allowed, while OpenCL drivers fuse unless forbidden. */
final class ContractionRule {
    private ContractionRule() {}

    /** Whether the module's kernels may go without {@code ContractionOff}. Asked once all bodies are lowered. */
    static boolean allowsFusing(ModuleEmitter module) {
        return switch (module.target().output().contraction()) {
            case BY_METADATA ->
                module.ir().namedMetadata().containsKey("opencl.enable.FP_CONTRACT") && !statesNoContraction(module);
            case BY_INSTRUCTIONS -> !anyFunctionForbidsFusing(module);
            case NEVER -> false;
            case ALWAYS -> true;
        };
    }

    /** Only shaders have {@code NoContraction}, so a kernel honours it with the execution mode. */
    private static boolean statesNoContraction(ModuleEmitter module) {
        return !module.ir()
                .definitions(function -> function.anyInstruction(ContractionRule::isMarkedPrecise))
                .isEmpty();
    }

    private static boolean isMarkedPrecise(Instruction instruction) {
        return instruction.opcode().group() == Opcode.Group.FLOAT_BINARY
                && DecorationNodes.has(instruction.attachments(), Decoration.NoContraction);
    }

    /** The mode also covers a kernel's callees, and an imported function may contain any arithmetic. */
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
            case FADD, FSUB, FMUL -> !instruction.has(Flags.ALLOW_CONTRACTION) || isMarkedPrecise(instruction);
            default -> false;
        };
    }
}
