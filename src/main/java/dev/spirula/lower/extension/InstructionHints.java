package dev.spirula.lower.extension;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.constant.FloatConstant;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.FloatType;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Decoration;

/** The decorations of extensions that an instruction's metadata asks for. */
public final class InstructionHints {
    private static final String MAXIMUM_ERROR = "fpbuiltin-max-error";

    private InstructionHints() {}

    /** {@code id} is the instruction's own result. */
    public static void decorate(FunctionEmitter out, Instruction instruction, int id) {
        if (instruction.opcode() == Opcode.CALL || instruction.opcode() == Opcode.ATOMIC_RMW) {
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

    /** The same for the accuracy that an attribute of a builtin's call states. */
    public static void decorateBuiltin(FunctionEmitter out, Instruction call, int id) {
        String error = call.callAttributes().function().string(MAXIMUM_ERROR);
        if (error != null
                && FunctionEmitter.isLocal(id)
                && out.environment().allowsDecoration(Decoration.FPMaxErrorDecorationINTEL)) {
            try {
                int bits = Float.floatToIntBits(Float.parseFloat(error));
                out.code().decorate(id, Decoration.FPMaxErrorDecorationINTEL, bits);
            } catch (NumberFormatException e) {
                throw new InputException("the attribute \"" + MAXIMUM_ERROR + "\" must be a number");
            }
        }
    }
}
