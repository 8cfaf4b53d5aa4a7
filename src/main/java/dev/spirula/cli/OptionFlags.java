package dev.spirula.cli;

import dev.spirula.OptimizationLevel;
import dev.spirula.Options;
import java.util.ArrayList;
import java.util.List;

/** Turns flags into the library's options. */
final class OptionFlags {
    /** The format names of llvm-spirv. All of them select the one format that Spirula writes. */
    private static final List<String> DEBUG_INFO_FORMATS =
            List.of("legacy", "ocl-100", "nonsemantic-shader-100", "nonsemantic-shader-200");

    private OptionFlags() {}

    static Options read(Arguments arguments, Dialect dialect) throws CommandException {
        try {
            return withShaderFlags(withOutputFlags(targetOptions(arguments, dialect), arguments), arguments);
        } catch (IllegalArgumentException e) {
            throw new CommandException(String.valueOf(e.getMessage()));
        }
    }

    private static Options targetOptions(Arguments arguments, Dialect dialect) throws CommandException {
        List<String> intrinsics = new ArrayList<>(arguments.items(Flag.UNKNOWN_INTRINSICS));
        intrinsics.addAll(arguments.items(Flag.NAMED_INTRINSICS));
        Options options = dialect.defaults()
                .withEntryPoints(arguments.items(Flag.ENTRY))
                .withExtensions(dialect.orderFreeExtensions(arguments.items(Flag.EXTENSIONS)))
                .withAvoidedCapabilities(arguments.items(Flag.AVOIDED_CAPABILITIES))
                .withImportedIntrinsics(intrinsics);
        String triple = arguments.value(Flag.TRIPLE);
        if (triple != null) {
            options = options.withTriple(triple);
        }
        String architecture = arguments.value(Flag.ARCHITECTURE);
        return architecture == null ? options : options.withArchitecture(architecture);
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
        String stackSize = arguments.value(Flag.STACK_SIZE);
        if (stackSize != null) {
            options = options.withStackSize(bytes(stackSize));
        }
        String format = arguments.value(Flag.DEBUG_INFO_FORMAT);
        if (format != null && !DEBUG_INFO_FORMATS.contains(format)) {
            throw new CommandException("--spirv-debug-info-version takes one of "
                    + String.join(", ", DEBUG_INFO_FORMATS) + ", not '" + format + "'");
        }
        if (format != null || arguments.has(Flag.FULL_DEBUG_INFO)) {
            options = options.withFullDebugInfo();
        }
        String verifies = arguments.value(Flag.VERIFY_EACH);
        if (verifies != null && !verifies.equals("0") && !verifies.equalsIgnoreCase("false")) {
            options = options.withEachStepVerified();
        }
        if (arguments.has(Flag.AUXILIARY_DATA)) {
            options = options.withAuxiliaryData();
        }
        if (arguments.has(Flag.NAMED_INTRINSICS)) {
            options = options.withIntrinsicNames();
        }
        return arguments.has(Flag.ARGUMENT_TYPE_STRINGS) ? options.withArgumentTypeStrings() : options;
    }

    private static int bytes(String stackSize) throws CommandException {
        try {
            return Integer.parseInt(stackSize);
        } catch (NumberFormatException e) {
            throw new CommandException(
                    "--stack-size takes a number of bytes up to 1073741824, not '" + stackSize + "'");
        }
    }

    private static Options withShaderFlags(Options base, Arguments arguments) throws CommandException {
        Options options = base.withRelaxedFloats(arguments.items(Flag.RELAXED_FLOATS));
        if (arguments.has(Flag.PHYSICAL_STORAGE_BUFFERS)) {
            options = options.withPhysicalStorageBuffers();
        }
        String order = arguments.value(Flag.IMPLICIT_BINDINGS);
        if (order != null) {
            options = options.withImplicitBindings(order);
        }
        options = withShifts(options, 'b', Flag.B_SHIFT, arguments);
        options = withShifts(options, 's', Flag.S_SHIFT, arguments);
        options = withShifts(options, 't', Flag.T_SHIFT, arguments);
        return withShifts(options, 'u', Flag.U_SHIFT, arguments);
    }

    /** As in DXC, each use of the flag has an amount, and then a set or {@code all}. */
    private static Options withShifts(Options base, char registerClass, Flag flag, Arguments arguments)
            throws CommandException {
        Options options = base;
        List<String> values = arguments.values(flag);
        for (int i = 0; i < values.size(); i += 2) {
            String amount = values.get(i);
            String set = values.get(i + 1);
            try {
                options = set.equals("all")
                        ? options.withBindingShift(registerClass, Integer.parseInt(amount))
                        : options.withBindingShift(registerClass, Integer.parseInt(amount), Integer.parseInt(set));
            } catch (NumberFormatException e) {
                throw new CommandException("-" + flag.spelling()
                        + " takes a number, and then a descriptor set or 'all'; not '" + amount + " " + set + "'");
            }
        }
        return options;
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
