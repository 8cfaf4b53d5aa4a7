package dev.spirula.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spirula.Diagnostic;
import org.graalvm.nativeimage.c.function.CFunction;
import org.graalvm.nativeimage.c.type.CCharPointer;
import org.graalvm.nativeimage.c.type.CTypeConversion;
import org.graalvm.word.PointerBase;
import org.graalvm.word.WordFactory;
import org.jspecify.annotations.Nullable;

/** Fills a {@code spirula_result}, by the functions of {@code result.h}. */
final class CResult {
    private static final int ERROR = 0;
    private static final int WARNING = 1;

    private final PointerBase result;
    private final String inputName;

    CResult(PointerBase result, String inputName) {
        this.result = result;
        this.inputName = inputName;
    }

    void setModule(int[] words, @Nullable String assembly, @Nullable String reflection) {
        int size = Math.multiplyExact(words.length, Integer.BYTES);
        CCharPointer copy = allocate(size);
        CTypeConversion.asByteBuffer(copy, size).asIntBuffer().put(words);
        setModule(result, copy, words.length, keep(assembly), keep(reflection));
    }

    void setReflection(String reflection) {
        setModule(result, WordFactory.nullPointer(), 0, keep(null), keep(reflection));
    }

    void add(Diagnostic diagnostic) {
        require(addDiagnostic(
                result,
                diagnostic.severity() == Diagnostic.Severity.ERROR ? ERROR : WARNING,
                diagnostic.line(),
                diagnostic.column(),
                keep(diagnostic.file()),
                keep(diagnostic.context()),
                keep(diagnostic.message()),
                keep(diagnostic.toString())));
        for (Diagnostic.Origin origin : diagnostic.origins()) {
            require(addOrigin(result, keep(origin.file()), origin.line(), origin.column()));
        }
    }

    /** Adds an error that has no place in the input. */
    void addError(String message) {
        CCharPointer text = keep(inputName + ": error: " + message);
        require(addDiagnostic(result, ERROR, 0, 0, keep(inputName), keep(""), keep(message), text));
    }

    private CCharPointer keep(@Nullable String text) {
        if (text == null) {
            return WordFactory.nullPointer();
        }
        byte[] bytes = text.getBytes(UTF_8);
        CCharPointer copy = allocate(bytes.length + 1);
        CTypeConversion.asByteBuffer(copy, bytes.length + 1).put(bytes).put((byte) 0);
        return copy;
    }

    private CCharPointer allocate(int size) {
        CCharPointer memory = allocate(result, size);
        require(memory.isNonNull());
        return memory;
    }

    private static void require(boolean hasMemory) {
        if (!hasMemory) {
            throw new OutOfMemoryError("malloc failed");
        }
    }

    @CFunction("result_allocate")
    private static native CCharPointer allocate(PointerBase result, long size);

    @CFunction("result_set_module")
    private static native void setModule(
            PointerBase result, PointerBase words, long wordCount, CCharPointer assembly, CCharPointer reflection);

    @CFunction("result_add_diagnostic")
    private static native boolean addDiagnostic(
            PointerBase result,
            int severity,
            int line,
            int column,
            CCharPointer file,
            CCharPointer context,
            CCharPointer message,
            CCharPointer text);

    @CFunction("result_add_origin")
    private static native boolean addOrigin(PointerBase result, CCharPointer file, int line, int column);
}
