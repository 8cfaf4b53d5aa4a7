package dev.spirula.cli;

import dev.spirula.OptimizationLevel;
import dev.spirula.Options;
import java.util.List;

/** Turns flags into the library's options. */
final class OptionFlags {
    /** llvm-spirv's names. Each asks for the one format that is written here. */
    private static final List<String> DEBUG_INFO_FORMATS =
            List.of("legacy", "ocl-100", "nonsemantic-shader-100", "nonsemantic-shader-200");

    private OptionFlags() {}

    static Options read(Arguments arguments, Dialect dialect) throws CommandException {
        try {
            return withOutputFlags(targetOptions(arguments, dialect), arguments);
        } catch (IllegalArgumentException e) {
            throw new CommandException(String.valueOf(e.getMessage()));
        }
    }

    private static Options targetOptions(Arguments arguments, Dialect dialect) throws CommandException {
        Options options = dialect.defaults()
                .withExtensions(dialect.orderFreeExtensions(arguments.items(Flag.EXTENSIONS)))
                .withAvoidedCapabilities(arguments.items(Flag.AVOIDED_CAPABILITIES))
                .withImportedIntrinsics(arguments.items(Flag.UNKNOWN_INTRINSICS));
        String triple = arguments.value(Flag.TRIPLE);
        if (triple != null) {
            options = options.withTriple(triple);
        }
        String architecture = arguments.value(Flag.ARCHITECTURE);
        if (architecture != null) {
            options = options.withArchitecture(architecture);
        }
        return options;
    }

    private static Options withOutputFlags(Options base, Arguments arguments) throws CommandException {
        String level = arguments.value(Flag.LEVEL);
        Options options = level == null ? base : base.withOptimizationLevel(level(level));
        String version = arguments.value(Flag.MAXIMUM_VERSION);
        if (version != null) {
            options = options.withMaximumVersion(version);
        }
        String contraction = arguments.value(Flag.CONTRACTION);
        if (contraction != null) {
            options = options.withContraction(contraction);
        }
        String format = arguments.value(Flag.DEBUG_INFO_FORMAT);
        if (format != null && !DEBUG_INFO_FORMATS.contains(format)) {
            throw new CommandException("--spirv-debug-info-version takes one of "
                    + String.join(", ", DEBUG_INFO_FORMATS) + ", not '" + format + "'");
        }
        if (format != null || arguments.has(Flag.FULL_DEBUG_INFO)) {
            options = options.withFullDebugInfo();
        }
        return arguments.has(Flag.ARGUMENT_TYPE_STRINGS) ? options.withArgumentTypeStrings() : options;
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
