package dev.spirula.image;

import dev.spirula.cli.Dialect;
import dev.spirula.cli.Main;
import dev.spirula.concurrent.DeepStack;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.nativeimage.IsolateThread;
import org.graalvm.nativeimage.c.function.CEntryPoint;
import org.graalvm.nativeimage.c.type.CCharPointerPointer;
import org.graalvm.nativeimage.c.type.CTypeConversion;

/** The executable's way into Java. */
final class CommandEntry {
    private CommandEntry() {}

    @CEntryPoint(name = "image_run_command")
    static int run(IsolateThread thread, int argc, CCharPointerPointer argv) {
        DeepStack.adoptCurrentThread();
        String name = argc == 0 ? "" : new File(CTypeConversion.utf8ToJavaString(argv.read(0))).getName();
        List<String> arguments = new ArrayList<>();
        for (int i = 1; i < argc; i++) {
            arguments.add(CTypeConversion.utf8ToJavaString(argv.read(i)));
        }
        return new Main(new NativeHost()).run(Dialect.ofCommand(name), arguments);
    }
}
