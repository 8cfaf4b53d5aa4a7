package dev.spirula.cli;

import dev.spirula.Options;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tool whose defaults a command line has. The flags of both tools are understood in either. */
public enum Dialect {
    LLC,
    LLVM_SPIRV;

    private static final String TRANSLATOR = "llvm-spirv";
    private static final String ALL = "all";

    /** Returns the dialect of a command that was started under a name such as {@code llvm-spirv-19}. */
    public static Dialect ofCommand(String name) {
        return name.equals(TRANSLATOR) || name.startsWith(TRANSLATOR + "-") ? LLVM_SPIRV : LLC;
    }

    Options defaults() {
        Options forFlags = Options.defaults().withFlagsInMessages();
        return switch (this) {
            case LLC -> forFlags;
            case LLVM_SPIRV -> forFlags.withMaximumVersion("1.6").withContraction("on");
        };
    }

    /** The kind of output when no flag names one. */
    FileType fileTypeFor(@Nullable String output) {
        return switch (this) {
            case LLC -> output != null && output.endsWith(".spv") ? FileType.BINARY : FileType.ASSEMBLY;
            case LLVM_SPIRV -> FileType.BINARY;
        };
    }

    /** The output's name when no flag gives one. */
    String outputFor(String input, FileType fileType) {
        int dot = input.lastIndexOf('.');
        return switch (this) {
            case LLC -> {
                boolean hasSuffix = input.endsWith(".ll") || input.endsWith(".bc");
                yield (hasSuffix ? input.substring(0, dot) : input) + (fileType == FileType.BINARY ? ".o" : ".s");
            }
            case LLVM_SPIRV -> (dot > input.lastIndexOf('/') ? input.substring(0, dot) : input) + ".spv";
        };
    }

    /** Turns the items of {@code --spirv-ext} into those that {@link Options#withExtensions} takes. */
    List<String> orderFreeExtensions(List<String> items) throws CommandException {
        if (this == LLC) {
            return items;
        }
        // For llvm-spirv each item has a sign, and overrides the items before it.
        Map<String, String> itemsByName = new LinkedHashMap<>();
        for (String item : items) {
            if (!item.startsWith("+") && !item.startsWith("-")) {
                throw new CommandException("--spirv-ext: '" + item + "' needs a sign: + permits it, and - forbids it");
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
}
