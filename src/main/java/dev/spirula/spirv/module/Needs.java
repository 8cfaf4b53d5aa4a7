package dev.spirula.spirv.module;

import dev.spirula.spirv.Op;
import dev.spirula.spirv.Version;
import dev.spirula.spirv.grammar.Feature;
import dev.spirula.spirv.grammar.FeatureWords;
import dev.spirula.spirv.grammar.Grammar;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The distinct features that some instructions use, in the order of their first use. */
final class Needs {
    /** A feature, with the opcode and the input position of its first use. */
    record Need(Feature feature, int opcode, int position) {}

    private final Map<Feature, Need> needs = new LinkedHashMap<>();

    void add(Feature feature, int opcode, int position) {
        if (!feature.isUniversal && !needs.containsKey(feature)) {
            needs.put(feature, new Need(feature, opcode, position));
        }
    }

    /** Adds a capability that was asked for outright. */
    void addCapability(int capability, int position) {
        add(
                Feature.enabledBy(FeatureWords.ASKED + Grammar.capability(capability).description, capability),
                Op.Nop,
                position);
    }

    /** Adds an extension that was asked for outright. */
    void addExtension(String name, int position) {
        add(new Feature("a use of " + name, null, Version.V1_6, new int[0], List.of(name)), Op.Nop, position);
    }

    void addAll(Needs others) {
        for (Need need : others.all()) {
            needs.putIfAbsent(need.feature(), need);
        }
    }

    Collection<Need> all() {
        return needs.values();
    }
}
