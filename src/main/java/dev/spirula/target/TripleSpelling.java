package dev.spirula.target;

import dev.spirula.diagnostic.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the typing mistakes in a triple for SPIR-V. Front ends invent vendors and systems, so an unknown field is no
 * mistake by itself. One that is close to a word with a meaning is, since ignoring it would change the output.
 */
final class TripleSpelling {
    private static final String VULKAN = "vulkan";
    private static final List<String> VULKAN_VERSIONS = List.of("1.0", "1.1", "1.2", "1.3", "1.4");

    private static final List<String> WORDS =
            List.of(VULKAN, "opencl", "chipstar", "amd", "amdhsa", "intel", "compute", "vertex", "pixel", "library");

    /** The commonest field that means nothing, and real ones that are close to one of the words. */
    private static final Set<String> OTHER_WORDS = Set.of("unknown", "opengl", "amdpal", "openbsd", "openhos");

    private TripleSpelling() {}

    /** The message for a mistake; null if there is none, or if the triple is another target's. */
    static @Nullable String mistakeIn(String triple) {
        List<String> fields = new ArrayList<>(List.of(triple.split("-", -1)));
        if (Triple.parse(fields.getFirst(), null) == null) {
            return null;
        }
        for (int i = 1; i < fields.size(); i++) {
            String field = fields.get(i);
            if (field.equals(VULKAN) && i + 1 < fields.size() && VULKAN_VERSIONS.contains(fields.get(i + 1))) {
                field += "-" + fields.remove(i + 1);
            }
            String meant = meaningOf(field);
            if (!field.equals(meant)) {
                String fault = "unknown field '" + field + "' in the triple '" + triple + "'";
                if (meant == null) {
                    return fault + "; the versions of Vulkan are " + String.join(", ", VULKAN_VERSIONS);
                }
                fields.set(i, meant);
                return fault + "; did you mean '" + String.join("-", fields) + "'?";
            }
        }
        return null;
    }

    /** The end of the message for a triple whose first field is no architecture of ours, if it is close to one. */
    static String suggestionFor(String triple) {
        int dash = triple.indexOf('-');
        String first = dash < 0 ? triple : triple.substring(0, dash);
        String meant = Spelling.nearest(first, List.of("spirv", "spirv32", "spirv64", "spir", "spir64"));
        return meant == null ? "" : " (did you mean '" + meant + triple.substring(first.length()) + "'?)";
    }

    /** The field as it should be written; null for a version of Vulkan that does not exist. */
    private static @Nullable String meaningOf(String field) {
        int letters = 0;
        while (letters < field.length() && Character.isLetter(field.charAt(letters))) {
            letters++;
        }
        String name = field.substring(0, letters);
        String version = field.substring(letters);
        if (OTHER_WORDS.contains(name)) {
            return field;
        }
        String word = WORDS.contains(name) ? name : name.equals("vk") ? VULKAN : Spelling.nearest(name, WORDS);
        if (!VULKAN.equals(word)) {
            return word == null ? field : word + version;
        }
        for (String known : VULKAN_VERSIONS) {
            if (version.isEmpty() || version.equals(known) || version.startsWith(known + ".")) {
                return VULKAN + version;
            }
        }
        String digits = version.replaceAll("\\D", "");
        String dotted = digits.length() == 2 ? digits.charAt(0) + "." + digits.charAt(1) : digits;
        return VULKAN_VERSIONS.contains(dotted) ? VULKAN + dotted : null;
    }
}
