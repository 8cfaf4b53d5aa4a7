package dev.spirula.target;

import dev.spirula.diagnostic.Spelling;
import dev.spirula.spirv.grammar.Environment.Api;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.target.OutputOptions.Extra;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What {@code --spirv-ext} says. The order of its items does not matter: +name or -name overrides a group.
 *
 * @param groups the prefixes of the names that are permitted wholesale
 */
public record ExtensionChoice(Set<String> groups, Set<String> enabled, Set<String> disabled) {
    static final ExtensionChoice NONE = new ExtensionChoice(Set.of(), Set.of(), Set.of());

    private static final String ALL = "SPV_";
    private static final String KHRONOS = "SPV_KHR_";
    private static final String INTEL = "SPV_INTEL_";
    private static final String ALTERA = "SPV_ALTERA_";

    /**
     * The prefixes of extensions that no Vulkan driver takes. For a shader, groups exclude them, because clang passes
     * {@code all} by default.
     */
    private static final List<String> OPENCL_ONLY = List.of(
            ALTERA,
            INTEL,
            "SPV_EXT_arithmetic_fence",
            "SPV_EXT_image_raw10_raw12",
            "SPV_EXT_optnone",
            "SPV_EXT_relaxed_printf_string_address_space",
            "SPV_KHR_bit_instructions",
            "SPV_KHR_linkonce_odr",
            "SPV_KHR_uniform_group_instructions");

    /**
     * The extensions that no group includes. Some would turn code that needs no extension into a form that most drivers
     * lack; the others are drafts that the Khronos validator cannot read.
     */
    private static final Set<String> BY_NAME_ONLY = Set.of(
            "SPV_KHR_untyped_pointers",
            "SPV_KHR_abort",
            "SPV_KHR_fma",
            "SPV_KHR_poison_freeze",
            "SPV_EXT_long_vector",
            "SPV_INTEL_vector_compute",
            "SPV_INTEL_unstructured_loop_controls",
            "SPV_INTEL_fp_fast_math_mode",
            "SPV_INTEL_global_variable_decorations",
            "SPV_INTEL_16bit_atomics",
            "SPV_INTEL_bfloat16_arithmetic");

    /** Earlier names of extensions, which the grammar knows only by their present ones. */
    private static final Map<String, String> RENAMED = Map.of(
            "SPV_INTEL_arithmetic_fence", "SPV_EXT_arithmetic_fence",
            "SPV_INTEL_long_constant_composite", "SPV_INTEL_long_composites",
            "SPV_INTEL_optimization_hints", "SPV_KHR_expect_assume",
            "SPV_INTEL_shader_atomic_bfloat16", "SPV_INTEL_16bit_atomics",
            "SPV_INTEL_tensor_float32_rounding", "SPV_INTEL_tensor_float32_conversion");

    static ExtensionChoice parse(List<String> items) {
        Set<String> groups = new HashSet<>();
        Set<String> enabled = new HashSet<>();
        Set<String> disabled = new HashSet<>();
        for (String item : items) {
            switch (item) {
                case "all" -> groups.add(ALL);
                case "khr", "KHR" -> groups.add(KHRONOS);
                default -> {
                    String name = signedName(item);
                    (item.startsWith("+") ? enabled : disabled).add(name);
                    if (enabled.contains(name) && disabled.contains(name)) {
                        throw new IllegalArgumentException(
                                "the extension " + name + " is both permitted and forbidden");
                    }
                }
            }
        }
        return new ExtensionChoice(Set.copyOf(groups), Set.copyOf(enabled), Set.copyOf(disabled));
    }

    /** The inverse of {@link #parse}, in a fixed order. */
    public List<String> items() {
        List<String> items = new ArrayList<>();
        groups.forEach(group -> items.add(group.equals(ALL) ? "all" : "khr"));
        enabled.forEach(name -> items.add("+" + name));
        disabled.forEach(name -> items.add("-" + name));
        Collections.sort(items);
        return items;
    }

    /** The extensions that a module may declare: those chosen here, and those that its kind, flavour and options imply. */
    Set<String> permitted(Flavor flavor, Api api, OutputOptions output, Set<String> implied) {
        Set<String> names = new HashSet<>(enabled);
        names.addAll(implied);
        Set<String> prefixes = flavor == Flavor.AMD ? Set.of(ALL) : groups;
        if (!prefixes.isEmpty()) {
            for (String name : Grammar.extensions()) {
                if (startsWithAny(name, prefixes)
                        && !BY_NAME_ONLY.contains(name)
                        && (api == Api.OPENCL || !startsWithAny(name, OPENCL_ONLY))) {
                    names.add(name);
                }
            }
        }
        if (api == Api.VULKAN && (names.contains("SPV_KHR_8bit_storage") || names.contains("SPV_KHR_16bit_storage"))) {
            // Vulkan's extensions for narrow storage cannot be enabled without this one.
            names.add("SPV_KHR_storage_buffer_storage_class");
        }
        if (flavor == Flavor.INTEL) {
            names.add("SPV_INTEL_function_pointers");
            names.add("SPV_EXT_relaxed_printf_string_address_space");
        }
        if (output.keeps(Extra.FULL_DEBUG_INFO) || output.keeps(Extra.AUXILIARY_DATA)) {
            names.add(Grammar.NON_SEMANTIC_INFO);
        }
        for (String name : disabled) {
            names.remove(name);
            if (!enabled.contains(otherSpelling(name))) {
                names.remove(otherSpelling(name));
            }
        }
        return names;
    }

    /** Some Intel extensions have a twin named for Altera or EXT. Forbidding either name forbids both. */
    private static String otherSpelling(String name) {
        if (name.endsWith("_optnone")) {
            return name.startsWith(INTEL) ? "SPV_EXT_optnone" : "SPV_INTEL_optnone";
        }
        return name.startsWith(INTEL) ? name.replace(INTEL, ALTERA) : name.replace(ALTERA, INTEL);
    }

    private static String signedName(String item) {
        boolean signed = item.startsWith("+") || item.startsWith("-");
        String name = signed ? item.substring(1) : item;
        if (name.equals("all") || name.equalsIgnoreCase("khr")) {
            throw new IllegalArgumentException(
                    "the extension group '" + name + "' takes no sign; extensions are off unless permitted");
        }
        if (!Grammar.isExtension(name)) {
            throw new IllegalArgumentException(
                    "unknown extension '" + name + "'" + Spelling.suggestion(name, Grammar.extensions()));
        }
        if (!signed) {
            throw new IllegalArgumentException(
                    "the extension " + name + " needs a sign: + permits it, and - forbids it");
        }
        return RENAMED.getOrDefault(name, name);
    }

    private static boolean startsWithAny(String name, Iterable<String> prefixes) {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }
}
