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
    private static final long serialVersionUID = 2;

    private final Diagnostic[] diagnostics;

    CompileException(List<Diagnostic> diagnostics, Throwable cause) {
        super(String.join("\n", diagnostics.stream().map(Diagnostic::toString).toList()), cause);
        this.diagnostics = diagnostics.toArray(new Diagnostic[0]);
    }

    /**
     * {@return the faults that were found; the first is an error} They are the independent faults of the first step that
     * met any, and are the same for any number of threads. After 20, a last one says that there are more.
     */
    public List<Diagnostic> diagnostics() {
        return List.of(diagnostics);
    }
}
