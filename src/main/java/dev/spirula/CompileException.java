package dev.spirula;

import java.util.List;

/** A refusal of an input: it is malformed, or SPIR-V cannot express it. The message is ready to print. */
public final class CompileException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Diagnostic diagnostic;

    CompileException(Diagnostic diagnostic, Throwable cause) {
        super(diagnostic.toString(), cause);
        this.diagnostic = diagnostic;
    }

    /** Returns the faults that were found; there is at least one. */
    public List<Diagnostic> diagnostics() {
        return List.of(diagnostic);
    }
}
