package dev.spirula.spirv.grammar;

import dev.spirula.spirv.Version;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An instruction, enumerant or other feature, with what enables it. Features are equal if their descriptions are. */
public final class Feature {
    /** How messages name it, such as {@code OpPtrDiff} or {@code StorageClass Generic}. */
    public final String description;

    /** The first version in which it is core, if there is one. */
    public final @Nullable Version first;

    public final Version last;

    /** Any one of these enables the feature. A feature that is itself a capability implies all of them instead. */
    public final int[] capabilities;

    /** Any one of these provides the feature where it is not core. */
    final List<String> extensions;

    /** Whether every module may use it without declaring anything. */
    public final boolean isUniversal;

    public Feature(
            String description, @Nullable Version first, Version last, int[] capabilities, List<String> extensions) {
        this.description = description;
        this.first = first;
        this.last = last;
        this.capabilities = capabilities;
        this.extensions = extensions;
        this.isUniversal = first == Version.V1_0 && last == Version.V1_6 && capabilities.length == 0;
    }

    /** A feature that needs any one of the capabilities and nothing else. */
    public static Feature enabledBy(String description, int... capabilities) {
        return new Feature(description, Version.V1_0, Version.V1_6, capabilities, List.of());
    }

    /** Whether a module of this version needs no extension for the feature itself; its capability may need one. */
    public boolean isCoreIn(Version version) {
        return first == null ? extensions.isEmpty() : version.atLeast(first);
    }

    /** The extensions that provide it: its own, or else those of a capability that became core along with it. */
    public List<String> providers() {
        for (int i = 0; extensions.isEmpty() && i < capabilities.length; i++) {
            Feature capability = Grammar.capability(capabilities[i]);
            if (capability.first == first && !capability.extensions.isEmpty()) {
                return capability.extensions;
            }
        }
        return extensions;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Feature feature && description.equals(feature.description);
    }

    @Override
    public int hashCode() {
        return description.hashCode();
    }
}
