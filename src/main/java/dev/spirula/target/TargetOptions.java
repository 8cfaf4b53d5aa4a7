package dev.spirula.target;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.spirv.grammar.Enumerant;
import dev.spirula.spirv.grammar.Grammar;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The user's options for the target. Each {@code with} method takes the value of its flag, and refuses a bad one with
 * an {@link IllegalArgumentException} whose message is for the user.
 */
public record TargetOptions(
        @Nullable Triple triple,
        @Nullable Architecture architecture,
        ExtensionChoice extensions,
        Set<Integer> avoidedCapabilities,
        OutputOptions output,
        ShaderOptions shaders)
        implements DataLayout.Chooser {
    public static final TargetOptions DEFAULTS = new TargetOptions(
            null, null, ExtensionChoice.NONE, Set.of(), OutputOptions.DEFAULTS, ShaderOptions.DEFAULTS);

    /** What llvm-as writes for a kernel that states no layout. */
    private static final String UPGRADED_EMPTY_LAYOUT = "G1";

    private static final String EXAMPLES = "such as spirv64, spirv32v1.2 or spirv-unknown-vulkan1.3";

    public TargetOptions withTriple(String text) {
        Triple parsed = Triple.parse(text, null);
        if (parsed == null) {
            throw new IllegalArgumentException("'" + text + "' is not a SPIR-V triple"
                    + TripleSpelling.suggestionFor(text) + "; -mtriple takes one " + EXAMPLES);
        }
        String mistake = TripleSpelling.mistakeIn(text);
        if (mistake != null) {
            throw new IllegalArgumentException(mistake);
        }
        return new TargetOptions(parsed, architecture, extensions, avoidedCapabilities, output, shaders);
    }

    public TargetOptions withArchitecture(String name) {
        Architecture named = Architecture.named(name);
        if (named == null) {
            throw new IllegalArgumentException(
                    "unknown architecture '" + name + "'; -march takes spirv32, spirv64 or spirv");
        }
        return new TargetOptions(triple, named, extensions, avoidedCapabilities, output, shaders);
    }

    public TargetOptions withExtensions(List<String> items) {
        return new TargetOptions(
                triple, architecture, ExtensionChoice.parse(items), avoidedCapabilities, output, shaders);
    }

    public TargetOptions withAvoidedCapabilities(List<String> names) {
        Set<Integer> capabilities = new HashSet<>();
        for (String name : names) {
            Enumerant capability = Grammar.enumerant("Capability", name);
            if (capability == null) {
                throw new IllegalArgumentException("unknown capability '" + name
                        + "'; names are those of the SPIR-V specification, such as Shader");
            }
            capabilities.add(capability.value());
        }
        return new TargetOptions(triple, architecture, extensions, Set.copyOf(capabilities), output, shaders);
    }

    public TargetOptions withOutput(OutputOptions replacement) {
        return new TargetOptions(triple, architecture, extensions, avoidedCapabilities, replacement, shaders);
    }

    public TargetOptions withShaders(ShaderOptions replacement) {
        return new TargetOptions(triple, architecture, extensions, avoidedCapabilities, output, replacement);
    }

    /** Picks the module's own layout, unless it states none or its pointers are not as wide as the triple's. */
    @Override
    public DataLayout choose(String statedTriple, String statedLayout) {
        Triple inForce = tripleFor(statedTriple);
        if (isStated(statedLayout)) {
            DataLayout stated = DataLayout.parse(statedLayout);
            if (stated.pointerBits(0) == inForce.architecture().pointerBits()) {
                return withEqualPointers(stated);
            }
        }
        return DataLayout.parse(inForce.layout());
    }

    private static DataLayout withEqualPointers(DataLayout layout) {
        for (int space = AddressSpace.GLOBAL; space <= AddressSpace.HOST_ONLY; space++) {
            if (layout.pointerBits(space) != layout.pointerBits(0)) {
                throw new InputException("the data layout gives pointers into address space " + space + " "
                        + layout.pointerBits(space) + " bits, but all pointers of a SPIR-V module are equally wide");
            }
        }
        return layout;
    }

    /** Whether {@link #tripleFor} would find one. */
    public boolean hasTripleFor(String stated) {
        return triple != null || Triple.parse(stated, architecture) != null;
    }

    /** Whether a module really states a layout with this text. */
    public static boolean isStated(String layout) {
        return !layout.isEmpty() && !layout.equals(UPGRADED_EMPTY_LAYOUT);
    }

    /** Returns the triple in force for a module that states the given one, which may be empty. */
    public Triple tripleFor(String stated) {
        if (triple != null) {
            return architecture == null ? triple : triple.withArchitecture(architecture);
        }
        Triple parsed = Triple.parse(stated, architecture);
        if (parsed == null) {
            String fault = stated.isEmpty()
                    ? "the module states no target triple"
                    : "the module is for '" + stated + "', which is not a SPIR-V target"
                            + TripleSpelling.suggestionFor(stated);
            throw new InputException(fault + "; name one with -mtriple, " + EXAMPLES);
        }
        String mistake = TripleSpelling.mistakeIn(stated);
        if (mistake != null) {
            throw new InputException(mistake);
        }
        return parsed;
    }
}
