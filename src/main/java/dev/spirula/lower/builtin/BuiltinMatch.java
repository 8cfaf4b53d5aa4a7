package dev.spirula.lower.builtin;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.mangling.MangledName;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.grammar.Environment;

/** A declaration that is a builtin, with a signature that fits. */
public final class BuiltinMatch {
    /** The argument of a matrix multiplication that is its mask, and the first bit of that which the grammar lacks. */
    private static final int MATRIX_OPERANDS = 3;

    private static final int FIRST_DRAFT_BIT = 0x20;

    private final Builtin builtin;
    private final MangledName name;

    /** Whether one call has shown that the types fit in all. Threads that race here only repeat the check. */
    private boolean isProven;

    BuiltinMatch(Builtin builtin, MangledName name) {
        this.builtin = builtin;
        this.name = name;
    }

    /**
     * Whether {@code call} has the operand bits that SPV_INTEL_joint_matrix adds. That is a draft outside the grammar,
     * so such a call is imported, like those of the draft's own instructions.
     */
    public boolean needsDraft(Instruction call, Environment environment) {
        return name.base().startsWith("__spirv_CooperativeMatrixMulAddKHR")
                && environment.allowsExtension("SPV_INTEL_joint_matrix")
                && call.argumentCount() > MATRIX_OPERANDS
                && call.operand(MATRIX_OPERANDS) instanceof IntConstant mask
                && mask.unsigned() >= FIRST_DRAFT_BIT;
    }

    /** Returns the id of the call's result, or 0 if it has none. */
    public int lower(FunctionEmitter out, Instruction call) {
        BuiltinCall view = BuiltinCall.of(out, call, name);
        int start = out.code().size();
        int value = builtin.body().lower(view);
        if (!view.canReturn(value)) {
            throw view.refusal("has no form that returns " + view.type());
        }
        int result = view.deliver(value);
        if (!isProven) {
            try {
                // What a __spirv_ name becomes may depend on its literal arguments.
                isProven = out.code().checkTypes(start, out.target().pointerBits()) && !name.isReserved();
            } catch (InputException e) {
                throw view.refusal(
                        "has no form with the signature " + call.call().signature() + ": " + e.getMessage());
            }
        }
        return result;
    }
}
