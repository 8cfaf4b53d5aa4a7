package dev.spirula.cli;

import dev.spirula.Options;
import java.util.List;

/** Options that are written as the command's flags, which is how the C API takes them. */
public final class FlagString {
    /** These flags control the command's input and output, not the compilation. */
    private static final List<Flag> ONLY_FOR_THE_COMMAND = List.of(
            Flag.OUTPUT,
            Flag.OUTPUT_FOLDER,
            Flag.LINK,
            Flag.REFLECT,
            Flag.NAMED_IDS,
            Flag.NO_WARNINGS,
            Flag.FILE_TYPE,
            Flag.DISASSEMBLE,
            Flag.INSTRUCTION_NAMES,
            Flag.PRINT_AFTER,
            Flag.RUN_STEPS,
            Flag.TIME_PASSES,
            Flag.HELP,
            Flag.SHORT_HELP,
            Flag.VERSION);

    private FlagString() {}

    /** Throws {@link IllegalArgumentException} with the command's message if a flag is wrong. */
    public static Options parse(String flags) {
        try {
            Arguments arguments = Arguments.parse(ResponseFiles.split(flags, "the string of flags"));
            if (!arguments.files().isEmpty()) {
                throw new CommandException("'" + arguments.files().getFirst() + "' is not a flag");
            }
            for (Flag flag : ONLY_FOR_THE_COMMAND) {
                if (arguments.has(flag)) {
                    throw new CommandException("-" + flag.spelling() + " is only for the command");
                }
            }
            return OptionFlags.read(arguments, Dialect.LLC);
        } catch (CommandException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }
}
