package dev.spirula.spirv.module;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Refusals;
import dev.spirula.spirv.Version;
import dev.spirula.spirv.grammar.Environment;
import dev.spirula.spirv.grammar.Feature;
import dev.spirula.spirv.grammar.FeatureWords;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.module.Needs.Need;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** The capabilities, extensions and version that meet a module's needs within an environment. */
final class Requirements {
    /** The costs of choosing a capability. Being avoided outweighs the other two together. */
    private static final int COST_OF_EXTENSION = 1;

    private static final int COST_OF_VERSION = 2;
    private static final int COST_OF_AVOIDED = 4;

    final SortedSet<Integer> capabilities = new TreeSet<>();
    final SortedSet<String> extensions = new TreeSet<>();
    Version version;

    private final Environment environment;

    /** The declared capabilities and all that they imply. */
    private final Set<Integer> enabled = new HashSet<>();

    /** The features, capabilities among them, that the version or an extension has to provide. */
    private final List<Need> provided = new ArrayList<>();

    private final Map<String, InputException> refusalByRemedy = new HashMap<>();

    Requirements(Environment environment, Collection<Need> needs) {
        this.environment = environment;
        this.version = environment.version();
        // Needs with only one capability go first, since that capability often meets other needs too.
        Refusals refusals = new Refusals();
        for (Need need : needs) {
            try {
                provide(need);
                if (need.feature().capabilities.length == 1) {
                    declare(choose(need), need);
                }
            } catch (InputException e) {
                refusals.add(e);
            }
        }
        for (Need need : needs) {
            try {
                if (!isEnabled(need.feature())) {
                    declare(choose(need), need);
                }
            } catch (InputException e) {
                refusals.add(e);
            }
        }
        refusals.throwIfAny();
        // Only now is the version known, and with it what is core.
        for (Need need : provided) {
            addExtension(need);
        }
        // The float16 extension adds only a capability. Its instruction comes from the other extension.
        if (extensions.contains("SPV_EXT_shader_atomic_float16_add")) {
            extensions.add("SPV_EXT_shader_atomic_float_add");
        }
    }

    private boolean isEnabled(Feature feature) {
        for (int capability : feature.capabilities) {
            if (enabled.contains(capability)) {
                return true;
            }
        }
        return feature.capabilities.length == 0;
    }

    private int choose(Need need) {
        int best = -1;
        for (int capability : need.feature().capabilities) {
            if (environment.allowsCapability(capability, environment.ceiling())
                    && (best < 0 || cost(capability) < cost(best))) {
                best = capability;
            }
        }
        if (best < 0) {
            throw unmet(need);
        }
        return best;
    }

    private int cost(int capability) {
        int cost = environment.avoidedCapabilities().contains(capability) ? COST_OF_AVOIDED : 0;
        if (!environment.allowsCapability(capability, version)) {
            return cost + COST_OF_VERSION;
        }
        return Grammar.capability(capability).isCoreIn(version) ? cost : cost + COST_OF_EXTENSION;
    }

    private void declare(int capability, Need cause) {
        capabilities.add(capability);
        enable(capability, cause);
    }

    private void enable(int capability, Need cause) {
        if (enabled.add(capability)) {
            Feature feature = Grammar.capability(capability);
            provide(new Need(feature, cause.opcode(), cause.position()));
            for (int implied : feature.capabilities) {
                enable(implied, cause);
            }
        }
    }

    /** Raises the version if neither it nor an allowed extension has the feature. */
    private void provide(Need need) {
        Feature feature = need.feature();
        provided.add(need);
        if (!feature.isCoreIn(version) && environment.extensionFor(feature) == null) {
            if (feature.first == null || !environment.ceiling().atLeast(feature.first)) {
                throw unmet(need);
            }
            version = feature.first;
        }
    }

    private void addExtension(Need need) {
        Feature feature = need.feature();
        if (!feature.last.atLeast(version)) {
            throw refusal(need, "is missing from SPIR-V " + version + "; the last version with it is " + feature.last);
        }
        String extension = feature.isCoreIn(version) ? null : environment.extensionFor(feature);
        if (extension != null) {
            extensions.add(extension);
        }
    }

    private InputException unmet(Need need) {
        Feature feature = need.feature();
        Set<String> remedies = new LinkedHashSet<>();
        boolean foreign = feature.capabilities.length > 0;
        for (int capability : feature.capabilities) {
            if (!environment.isForeign(capability)) {
                foreign = false;
                addRemediesOfCapability(capability, remedies);
            }
        }
        if (foreign) {
            String name = Grammar.require("Capability", feature.capabilities[0]).name();
            String api = environment.api() == Environment.Api.OPENCL ? "OpenCL" : "Vulkan";
            return refusal(need, "does not exist in " + api + ", which lacks the capability " + name);
        }
        if (!environment.provides(feature, environment.ceiling())) {
            remedies.clear();
            addRemedies(feature, remedies);
        }
        return refusal(need, "needs " + String.join(" or ", remedies));
    }

    /** Adds the remedies for a capability that is unavailable, or else for those that it implies. */
    private void addRemediesOfCapability(int capability, Set<String> remedies) {
        Feature feature = Grammar.capability(capability);
        if (!environment.provides(feature, environment.ceiling())) {
            addRemedies(feature, remedies);
            return;
        }
        for (int implied : feature.capabilities) {
            addRemediesOfCapability(implied, remedies);
        }
    }

    /** A user of Vulkan chooses a version of that, in the triple. */
    private String nameOf(Version needed) {
        if (environment.api() == Environment.Api.OPENCL) {
            return "SPIR-V " + needed;
        }
        String vulkan = needed.atLeast(Version.V1_6) ? "1.3" : needed.atLeast(Version.V1_4) ? "1.2" : "1.1";
        return "Vulkan " + vulkan + " (SPIR-V " + needed + ")";
    }

    private void addRemedies(Feature feature, Set<String> remedies) {
        if (feature.first != null) {
            remedies.add(nameOf(feature.first));
        }
        for (String extension : feature.providers()) {
            remedies.add("--spirv-ext=+" + extension);
        }
    }

    /** Needs with one remedy are one fault, so they share the refusal of the first. */
    private InputException refusal(Need need, String predicate) {
        String subject = FeatureWords.of(need.feature(), need.opcode());
        return refusalByRemedy.computeIfAbsent(
                predicate, key -> new InputException(need.position(), subject + " " + predicate));
    }
}
