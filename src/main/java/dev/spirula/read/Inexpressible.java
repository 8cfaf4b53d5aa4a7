package dev.spirula.read;

import dev.spirula.diagnostic.InputException;

/** The parts of LLVM IR that no SPIR-V module can hold, and that the IR therefore has no form for. */
public enum Inexpressible {
    EXCEPTIONS("SPIR-V has no exceptions; compile with -fno-exceptions"),
    BRANCHING_ASSEMBLY("SPIR-V has no assembly that branches; use a switch"),
    SCALABLE_VECTORS("SPIR-V has no scalable vectors"),
    LOAD_TIME_RESOLUTION("SPIR-V has no functions that are resolved at load time"),
    OTHER_TARGET("it belongs to another target"),
    TYPED_POINTERS("typed pointers are from before LLVM 15; upgrade the file with the opt of LLVM 17 or later");

    private final String reason;

    Inexpressible(String reason) {
        this.reason = reason;
    }

    /** The refusal of {@code construct}, such as {@code 'invoke'}. It has no position yet. */
    public InputException refuse(String construct) {
        return new InputException(construct + " is not supported: " + reason);
    }
}
