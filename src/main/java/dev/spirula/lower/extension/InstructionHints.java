package dev.spirula.lower.extension;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.constant.FloatConstant;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.FloatType;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Decoration;

/** The decorations of extensions that an instruction's metadata asks for. */
public final class InstructionHints {
    private InstructionHints() {}

    /** {@code id} is the instruction's own result. */
    public static void decorate(FunctionEmitter out, Instruction instruction, int id) {
        if (instruction.opcode() == Opcode.CALL
                || instruction.opcode() == Opcode.SPIRV
                || instruction.opcode() == Opcode.ATOMIC_RMW) {
            out.module().aliasScopes().decorate(out.code(), id, instruction.attachments());
        }
        MetadataNode accuracy = instruction.attachments().get("fpmath");
        if (accuracy != null
                && instruction.type().holdsFloats()
                && out.environment().allowsExtension("SPV_INTEL_fp_max_error")
                && accuracy.constantAt(0, "!fpmath") instanceof FloatConstant error
                && error.type() == FloatType.FLOAT) {
            out.code().decorate(id, Decoration.FPMaxErrorDecorationINTEL, (int) error.bits());
        }
    }
}
