package dev.spirula.cli;

import dev.spirula.OptimizationLevel;
import dev.spirula.Options;
import java.util.List;

/**
 * What a command line asks for: one input, compiled with some options to one output.
 *
 * @param input a file's name, or {@link #STANDARD_STREAM}
 * @param output likewise
 */
record Job(String input, String output, FileType fileType, Options options) {
    static final String STANDARD_STREAM = "-";

    static Job of(Arguments arguments) throws CommandException {
        String input = input(arguments.files());
        String output = arguments.value(Flag.OUTPUT);
        String typeName = arguments.value(Flag.FILE_TYPE);
        FileType implied = output != null && output.endsWith(".spv") ? FileType.BINARY : FileType.ASSEMBLY;
        FileType fileType = typeName == null ? implied : FileType.named(typeName);
        try {
            return new Job(input, output == null ? outputFor(input, fileType) : output, fileType, options(arguments));
        } catch (IllegalArgumentException e) {
            throw new CommandException(String.valueOf(e.getMessage()));
        }
    }

    private static String input(List<String> files) throws CommandException {
        if (files.size() > 1) {
            throw new CommandException("expected one input file, but got '" + String.join("', '", files) + "'");
        }
        return files.isEmpty() ? STANDARD_STREAM : files.getFirst();
    }

    private static String outputFor(String input, FileType fileType) {
        if (input.equals(STANDARD_STREAM)) {
            return STANDARD_STREAM;
        }
        boolean hasSuffix = input.endsWith(".ll") || input.endsWith(".bc");
        String stem = hasSuffix ? input.substring(0, input.lastIndexOf('.')) : input;
        return stem + (fileType == FileType.BINARY ? ".o" : ".s");
    }

    private static Options options(Arguments arguments) throws CommandException {
        Options options = Options.defaults()
                .withExtensions(arguments.items(Flag.EXTENSIONS))
                .withAvoidedCapabilities(arguments.items(Flag.AVOIDED_CAPABILITIES));
        String triple = arguments.value(Flag.TRIPLE);
        if (triple != null) {
            options = options.withTriple(triple);
        }
        String architecture = arguments.value(Flag.ARCHITECTURE);
        if (architecture != null) {
            options = options.withArchitecture(architecture);
        }
        String level = arguments.value(Flag.LEVEL);
        return level == null ? options : options.withOptimizationLevel(level(level));
    }

    private static OptimizationLevel level(String digit) throws CommandException {
        return switch (digit) {
            case "0" -> OptimizationLevel.O0;
            case "1" -> OptimizationLevel.O1;
            case "2" -> OptimizationLevel.O2;
            case "3" -> OptimizationLevel.O3;
            default -> throw new CommandException("unknown level '-O" + digit + "'; the levels are -O0 to -O3");
        };
    }
}
