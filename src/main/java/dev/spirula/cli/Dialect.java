package dev.spirula.cli;

import dev.spirula.Options;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tool whose defaults a command line has. The flags of both tools are understood in either. */
public enum Dialect {
    LLC {
        @Override
        Options defaults() {
            return Options.defaults();
        }

        @Override
        FileType fileTypeFor(@Nullable String output) {
            return output != null && output.endsWith(".spv") ? FileType.BINARY : FileType.ASSEMBLY;
        }

        @Override
        String outputFor(String input, FileType fileType) {
            boolean hasSuffix = input.endsWith(".ll") || input.endsWith(".bc");
            String stem = hasSuffix ? input.substring(0, input.lastIndexOf('.')) : input;
            return stem + (fileType == FileType.BINARY ? ".o" : ".s");
        }

        @Override
        List<String> orderFreeExtensions(List<String> items) {
            return items;
        }
    },

    LLVM_SPIRV {
        @Override
        Options defaults() {
            return Options.defaults().withMaximumVersion("1.6").withContraction("on");
        }

        @Override
        FileType fileTypeFor(@Nullable String output) {
            return FileType.BINARY;
        }

        @Override
        String outputFor(String input, FileType fileType) {
            int dot = input.lastIndexOf('.');
            return (dot > input.lastIndexOf('/') ? input.substring(0, dot) : input) + ".spv";
        }

        // Here each item has a sign, and overrides those before it.
        @Override
        List<String> orderFreeExtensions(List<String> items) throws CommandException {
            Map<String, String> itemsByName = new LinkedHashMap<>();
            for (String item : items) {
                if (!item.startsWith("+") && !item.startsWith("-")) {
                    throw new CommandException(
                            "--spirv-ext: '" + item + "' needs a sign: + permits it, and - forbids it");
                }
                String name = item.substring(1);
                if (name.equals(ALL)) {
                    itemsByName.clear();
                }
                if (!item.equals("-" + ALL)) {
                    itemsByName.put(name, name.equals(ALL) ? ALL : item);
                }
            }
            return List.copyOf(itemsByName.values());
        }
    };

    private static final String TRANSLATOR = "llvm-spirv";
    private static final String ALL = "all";

    /** Returns the dialect of a command that was started under a name such as {@code llvm-spirv-19}. */
    public static Dialect ofCommand(String name) {
        return name.equals(TRANSLATOR) || name.startsWith(TRANSLATOR + "-") ? LLVM_SPIRV : LLC;
    }

    /** The options of a command without flags. */
    abstract Options defaults();

    /** The kind of output when no flag names one. */
    abstract FileType fileTypeFor(@Nullable String output);

    /** The output's name when no flag gives one. */
    abstract String outputFor(String input, FileType fileType);

    /** Turns the items of {@code --spirv-ext} into those that {@link Options#withExtensions} takes. */
    abstract List<String> orderFreeExtensions(List<String> items) throws CommandException;
}
