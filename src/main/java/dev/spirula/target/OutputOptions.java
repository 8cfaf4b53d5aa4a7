package dev.spirula.target;

import dev.spirula.spirv.Version;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The output options other than the triple and the extensions.
 *
 * @param maximumVersion the highest SPIR-V version allowed; if given, a kernel gets the lowest version that suffices
 * @param contraction when a kernel's driver may fuse a multiplication with an addition
 * @param importedIntrinsics the prefixes of the unknown intrinsics that are left for the driver to define
 * @param stackSize the bytes that each invocation has for recursion and for allocas of unknown size
 */
public record OutputOptions(
        @Nullable Version maximumVersion,
        Contraction contraction,
        Set<Extra> extras,
        List<String> importedIntrinsics,
        int stackSize) {
    private static final int DEFAULT_STACK_SIZE = 16 << 10;

    /** No sum of two offsets in the stack then overflows 32 bits. */
    private static final int MAX_STACK_SIZE = 1 << 30;

    static final OutputOptions DEFAULTS =
            new OutputOptions(null, Contraction.BY_METADATA, Set.of(), List.of(), DEFAULT_STACK_SIZE);

    /** What a module keeps of its input only on request. */
    public enum Extra {
        /** Types, scopes and variables, and not just lines. */
        FULL_DEBUG_INFO,
        /** The source types of each kernel's arguments. */
        ARGUMENT_TYPE_STRINGS,
        /** The attributes and metadata of functions and variables. */
        AUXILIARY_DATA,
        /** The original names of imported intrinsics. */
        INTRINSIC_NAMES
    }

    /** The rules for leaving out the execution mode {@code ContractionOff}. */
    public enum Contraction {
        /** If the module has {@code !opencl.enable.FP_CONTRACT}. */
        BY_METADATA,
        /** If no instruction forbids fusing. */
        BY_INSTRUCTIONS,
        NEVER,
        ALWAYS
    }

    public OutputOptions withMaximumVersion(String name) {
        for (Version version : Version.values()) {
            if (version.toString().equals(name)) {
                return new OutputOptions(version, contraction, extras, importedIntrinsics, stackSize);
            }
        }
        throw new IllegalArgumentException("unknown version '" + name + "'; --spirv-max-version takes 1.0 to 1.6");
    }

    public OutputOptions withContraction(String mode) {
        Contraction rule = switch (mode) {
            case "on" -> Contraction.BY_INSTRUCTIONS;
            case "off" -> Contraction.NEVER;
            case "fast" -> Contraction.ALWAYS;
            default ->
                throw new IllegalArgumentException("--spirv-fp-contract takes on, off or fast, not '" + mode + "'");
        };
        return new OutputOptions(maximumVersion, rule, extras, importedIntrinsics, stackSize);
    }

    public OutputOptions withImportedIntrinsics(List<String> prefixes) {
        return new OutputOptions(maximumVersion, contraction, extras, List.copyOf(prefixes), stackSize);
    }

    public OutputOptions withStackSize(int bytes) {
        if (bytes < 1 || bytes > MAX_STACK_SIZE) {
            throw new IllegalArgumentException("--stack-size takes 1 to " + MAX_STACK_SIZE + " bytes, not " + bytes);
        }
        return new OutputOptions(maximumVersion, contraction, extras, importedIntrinsics, bytes);
    }

    public OutputOptions with(Extra extra) {
        Set<Extra> all = new HashSet<>(extras);
        all.add(extra);
        return new OutputOptions(maximumVersion, contraction, Set.copyOf(all), importedIntrinsics, stackSize);
    }

    public boolean keeps(Extra extra) {
        return extras.contains(extra);
    }
}
