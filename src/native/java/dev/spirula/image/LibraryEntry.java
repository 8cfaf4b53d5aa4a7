package dev.spirula.image;

import dev.spirula.CompileException;
import dev.spirula.Input;
import dev.spirula.Options;
import dev.spirula.Result;
import dev.spirula.Spirula;
import dev.spirula.cli.FlagString;
import dev.spirula.cli.ReflectionJson;
import dev.spirula.concurrent.DeepStack;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.nativeimage.IsolateThread;
import org.graalvm.nativeimage.c.function.CEntryPoint;
import org.graalvm.nativeimage.c.type.CCharPointer;
import org.graalvm.nativeimage.c.type.CTypeConversion;
import org.graalvm.word.Pointer;
import org.graalvm.word.PointerBase;

/** The C library's way into Java. The constants are those of {@code spirula.h}. */
final class LibraryEntry {
    private static final int SUCCESS = 0;
    private static final int REFUSED = 1;
    private static final int BAD_OPTIONS = 2;
    private static final int OUT_OF_MEMORY = 3;
    private static final int INTERNAL_ERROR = 4;

    private static final int ASSEMBLY = 1;
    private static final int REFLECTION = 2;

    // Of image_task, in image.h.
    private static final int LINK = 1;
    private static final int REFLECT = 2;

    // The layout of spirula_input.
    private static final int INPUT_IR = 0;
    private static final int INPUT_SIZE = 8;
    private static final int INPUT_NAME = 16;
    private static final int INPUT_BYTES = 24;

    private static final String UNNAMED = "<input>";

    private record Copy(String name, byte[] ir) {}

    private LibraryEntry() {}

    /** Nothing may be thrown from here, since that would end the host's process. */
    @CEntryPoint(name = "image_compile")
    static int compile(
            IsolateThread thread,
            PointerBase result,
            Pointer inputs,
            long count,
            int task,
            CCharPointer flags,
            int outputs,
            int threads) {
        try {
            DeepStack.adoptCurrentThread();
            List<Copy> copies = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                copies.add(copy(inputs.add(i * INPUT_BYTES)));
            }
            return compile(
                    new CResult(
                            result,
                            copies.isEmpty() ? UNNAMED : copies.getFirst().name()),
                    copies,
                    task,
                    CTypeConversion.utf8ToJavaString(flags),
                    outputs,
                    threads);
        } catch (OutOfMemoryError e) {
            return OUT_OF_MEMORY;
        } catch (RuntimeException | Error e) {
            return INTERNAL_ERROR;
        }
    }

    private static Copy copy(Pointer input) {
        PointerBase ir = input.readWord(INPUT_IR);
        long size = input.readLong(INPUT_SIZE);
        CCharPointer name = input.readWord(INPUT_NAME);
        if (size != (int) size || size < 0) {
            throw new OutOfMemoryError("no array is that long");
        }
        HeapSizes.expectInput(size);
        byte[] bytes = new byte[(int) size];
        CTypeConversion.asByteBuffer(ir, bytes.length).get(bytes);
        return new Copy(name.isNull() ? UNNAMED : CTypeConversion.utf8ToJavaString(name), bytes);
    }

    private static int compile(CResult result, List<Copy> copies, int task, String flags, int outputs, int threads) {
        if (copies.isEmpty()) {
            result.addError("there must be an input to link");
            return REFUSED;
        }
        Options options;
        try {
            options = FlagString.parse(flags);
        } catch (IllegalArgumentException e) {
            result.addError(String.valueOf(e.getMessage()));
            return BAD_OPTIONS;
        }
        try {
            Spirula compiler = Spirula.of(threads > 0 ? options.withThreads(threads) : options);
            List<Input> inputs = new ArrayList<>();
            copies.forEach(copy -> inputs.add(Input.of(copy.name(), copy.ir())));
            Copy first = copies.getFirst();
            if (task == REFLECT) {
                result.setReflection(ReflectionJson.write(Spirula.reflect(first.name(), first.ir())));
                return SUCCESS;
            }
            Result module = task == LINK ? compiler.link(inputs) : compiler.compile(first.name(), first.ir());
            module.warnings().forEach(result::add);
            result.setModule(
                    module.words(),
                    (outputs & ASSEMBLY) != 0 ? module.assembly() : null,
                    (outputs & REFLECTION) != 0 ? ReflectionJson.write(module.reflection()) : null);
            return SUCCESS;
        } catch (CompileException e) {
            e.diagnostics().forEach(result::add);
            return REFUSED;
        } catch (OutOfMemoryError e) {
            result.addError("out of memory; make a compiler with a greater memory limit");
            return OUT_OF_MEMORY;
        } catch (RuntimeException | Error e) {
            StringWriter trace = new StringWriter();
            e.printStackTrace(new PrintWriter(trace));
            result.addError("this is a bug in Spirula; please report it, with the input and this trace: " + trace);
            return INTERNAL_ERROR;
        }
    }
}
