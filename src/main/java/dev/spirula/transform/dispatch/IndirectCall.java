package dev.spirula.transform.dispatch;

import dev.spirula.ir.Instruction;
import java.util.LinkedHashSet;
import java.util.Set;

/** One indirect call, and what has been found to flow to it. */
final class IndirectCall {
    final Instruction instruction;
    final CallForm form;
    final Set<FunctionSet.Candidates> selections = new LinkedHashSet<>();

    /** Whether the callee may be a pointer that was not followed. */
    boolean isUnknown;

    IndirectCall(Instruction instruction, CallForm form) {
        this.instruction = instruction;
        this.form = form;
    }
}
