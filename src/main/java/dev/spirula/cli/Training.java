package dev.spirula.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/**
 * The run that the JVM's ahead-of-time cache is recorded from. It compiles each input as the command would, to both
 * kinds of output, so that the cache holds the classes that most runs load.
 */
public final class Training {
    private Training() {}

    /** Takes a folder for the outputs, then the inputs. An input that fails only makes the cache less complete. */
    public static void main(String[] arguments) {
        Main command =
                new Main(new JvmHost(InputStream.nullInputStream(), OutputStream.nullOutputStream(), System.err));
        String output = Path.of(arguments[0], "training.spv").toString();
        List<String> inputs = List.of(arguments).subList(1, arguments.length);
        for (String input : inputs) {
            command.run(List.of("-O0", "-filetype=asm", input, "-o", "-"));
            command.run(Dialect.LLVM_SPIRV, List.of("--spirv-ext=+all", input, "-o", output));
        }
        Main.main(new String[] {"-mtriple=spirv64", "-filetype=obj", "--output-dir", arguments[0], inputs.getFirst()});
    }
}
