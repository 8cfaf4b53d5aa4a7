package dev.spirula;

import java.util.List;

/**
 * A refusal of an input: it is malformed, or SPIR-V cannot express it. The message is ready to print, and the
 * diagnostics have its parts.
 *
 * {@snippet :
 * try {
 *     Spirula.of().compile("broken.ll", "define void @f() { nonsense }");
 * } catch (CompileException refusal) {
 *     for (Diagnostic fault : refusal.diagnostics()) {
 *         System.err.println("line " + fault.line() + ": " + fault.message());
 *     }
 * }
 * }
 */
public final class CompileException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Diagnostic diagnostic;

    CompileException(Diagnostic diagnostic, Throwable cause) {
        super(diagnostic.toString(), cause);
        this.diagnostic = diagnostic;
    }

    /** {@return the faults that were found; the first is an error} */
    public List<Diagnostic> diagnostics() {
        return List.of(diagnostic);
    }
}
