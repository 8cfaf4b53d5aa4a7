package dev.spirula.target;

import dev.spirula.spirv.Version;
import dev.spirula.spirv.grammar.Environment.Api;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a target triple says. As in LLVM, the fields after the first may be missing or misplaced, and those that mean
 * nothing here are ignored, unless {@link TripleSpelling} takes them for mistakes.
 *
 * @param version the version that the triple names, itself or through a version of Vulkan
 * @param api the client API, unless the triple leaves that to the module
 * @param isLibrary whether the stage is {@code library}
 */
public record Triple(
        Architecture architecture,
        @Nullable Version version,
        @Nullable Api api,
        Flavor flavor,
        boolean isLibrary) {
    private static final String VULKAN = "vulkan";
    private static final String VECTOR_ALIGNMENTS =
            "-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024";

    /** Null for the triple of another target, unless {@code replacement} is given to stand for its architecture. */
    static @Nullable Triple parse(String text, @Nullable Architecture replacement) {
        List<String> fields = List.of(text.split("-", -1));
        String first = fields.getFirst();
        Version version = versionSuffix(first);
        Architecture architecture =
                replacement != null ? replacement : Architecture.named(withoutVersion(first, version));
        if (architecture == null) {
            return null;
        }
        Flavor flavor = flavorOf(fields);
        boolean isLibrary = fields.contains("library");
        for (String field : fields) {
            if (field.startsWith(VULKAN)) {
                Version inForce = version != null ? version : versionOfVulkan(field);
                return new Triple(architecture, inForce, Api.VULKAN, flavor, isLibrary);
            }
        }
        boolean openCl = architecture.isSpir()
                || flavor == Flavor.AMD
                || fields.contains("opencl")
                || fields.contains("chipstar");
        return new Triple(architecture, version, openCl ? Api.OPENCL : null, flavor, isLibrary);
    }

    Triple withArchitecture(Architecture replacement) {
        return new Triple(replacement, version, api, flavor, isLibrary);
    }

    /** Returns the data layout that LLVM gives this triple. */
    String layout() {
        String pointers = architecture.pointerBits() == Integer.SIZE ? "e-p:32:32" : "e";
        String tail = switch (flavor) {
            case AMD -> "-n32:64-S32-G1-P4-A0";
            case INTEL -> "-n8:16:32:64-G1-P9-A0";
            case STANDARD ->
                switch (architecture) {
                    case SPIRV -> "-n8:16:32:64-G10";
                    case SPIRV32, SPIRV64 -> "-n8:16:32:64-G1";
                    case SPIR, SPIR64 -> "-G1";
                };
        };
        return pointers + VECTOR_ALIGNMENTS + tail;
    }

    /** A text that {@link #parse} reads as this triple. */
    @Override
    public String toString() {
        String first =
                architecture + (version == null ? "" : (architecture == Architecture.SPIRV ? "" : "v") + version);
        String vendor = flavor == Flavor.STANDARD ? "unknown" : flavor.name().toLowerCase(Locale.ROOT);
        if (api == null) {
            return flavor == Flavor.STANDARD && !isLibrary
                    ? first
                    : first + "-" + vendor + (isLibrary ? "-unknown-library" : "");
        }
        String system = api == Api.VULKAN ? VULKAN : "opencl";
        for (String number : List.of("1.0", "1.1", "1.2", "1.3")) {
            if (system.equals(VULKAN) && versionOfVulkan(VULKAN + number) == version) {
                first = architecture.toString();
                system = VULKAN + number;
            }
        }
        return first + "-" + vendor + "-" + system + (isLibrary ? "-library" : "");
    }

    private static Flavor flavorOf(List<String> fields) {
        if (fields.contains("amd")) {
            return Flavor.AMD;
        }
        return fields.contains("intel") ? Flavor.INTEL : Flavor.STANDARD;
    }

    private static @Nullable Version versionSuffix(String field) {
        for (Version version : Version.values()) {
            if (field.endsWith(version.toString())) {
                return version;
            }
        }
        return null;
    }

    /** Strips the "v1.5" of {@code spirv64v1.5}, but only the "1.5" of {@code spirv1.5}, whose "v" ends the name. */
    private static String withoutVersion(String field, @Nullable Version version) {
        if (version == null) {
            return field;
        }
        String name = field.substring(0, field.length() - version.toString().length());
        return name.endsWith("v") && !name.equals("spirv") ? name.substring(0, name.length() - 1) : name;
    }

    /** Returns the newest SPIR-V that every driver of a version of Vulkan takes. */
    private static @Nullable Version versionOfVulkan(String field) {
        // A third number, as in vulkan1.2.0, is a patch level.
        int patch = field.indexOf('.', field.indexOf('.') + 1);
        return switch (field.substring(VULKAN.length(), patch < 0 ? field.length() : patch)) {
            case "" -> null;
            case "1.0" -> Version.V1_0;
            case "1.1" -> Version.V1_3;
            case "1.2" -> Version.V1_5;
            default -> Version.V1_6;
        };
    }
}
