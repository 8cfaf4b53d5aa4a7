package dev.spirula.spirv.grammar;

import dev.spirula.spirv.Capability;
import dev.spirula.spirv.Version;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a module may use. Queries are answered for {@link #version}, so using what they allow never raises it.
 *
 * @param api the client API
 * @param version the module's version, unless an instruction needs more
 * @param ceiling the highest version that an instruction may raise the module to
 * @param extensions the extensions that may be declared
 * @param avoidedCapabilities capabilities that are chosen only where no other serves; they are still allowed
 */
public record Environment(
        Api api, Version version, Version ceiling, Set<String> extensions, Set<Integer> avoidedCapabilities) {
    /** The API whose drivers take the module. */
    public enum Api {
        OPENCL,
        VULKAN
    }

    public Environment {
        if (!ceiling.atLeast(version)) {
            throw new IllegalArgumentException("version " + version + " is above the ceiling " + ceiling);
        }
        extensions = Set.copyOf(extensions);
        avoidedCapabilities = Set.copyOf(avoidedCapabilities);
    }

    public boolean allowsExtension(String name) {
        return extensions.contains(name);
    }

    public boolean allowsInstruction(int opcode) {
        Syntax syntax = Grammar.instruction(opcode);
        return syntax != null && allows(syntax.feature);
    }

    public boolean allowsCapability(int capability) {
        return OperandKind.CAPABILITY.enumerant(capability) != null && allowsCapability(capability, version);
    }

    public boolean allowsDecoration(int decoration) {
        return allowsEnumerant("Decoration", decoration);
    }

    /** Whether an enumerant is allowed; for a mask, whether every bit is. */
    public boolean allowsEnumerant(String kind, int value) {
        OperandKind operandKind = OperandKind.named(kind);
        if (operandKind == OperandKind.CAPABILITY) {
            return allowsCapability(value);
        }
        if (operandKind.form() == OperandKind.Form.MASK && Integer.bitCount(value) > 1) {
            int lowest = Integer.lowestOneBit(value);
            return allowsEnumerant(kind, lowest) && allowsEnumerant(kind, value - lowest);
        }
        Enumerant enumerant = operandKind.enumerant(value);
        return enumerant != null && allows(enumerant.feature);
    }

    private boolean allows(Feature feature) {
        if (!provides(feature, version)) {
            return false;
        }
        for (int capability : feature.capabilities) {
            if (allowsCapability(capability, version)) {
                return true;
            }
        }
        return feature.capabilities.length == 0;
    }

    /** Whether a module of the given version may declare a capability and all that it implies. */
    public boolean allowsCapability(int capability, Version at) {
        Feature feature = Grammar.capability(capability);
        boolean allowed = !isForeign(capability) && provides(feature, at);
        for (int implied : feature.capabilities) {
            allowed &= allowsCapability(implied, at);
        }
        return allowed;
    }

    /** Whether a capability is, or implies, one of the other API. */
    public boolean isForeign(int capability) {
        boolean foreign = api == Api.OPENCL
                ? capability == Capability.Shader
                : capability == Capability.Kernel
                        || capability == Capability.Addresses
                        || (capability == Capability.Groups && !allowsExtension("SPV_AMD_shader_ballot"));
        for (int implied : Grammar.capability(capability).capabilities) {
            foreign |= isForeign(implied);
        }
        return foreign;
    }

    /** Whether the version or an allowed extension has the feature, leaving its capabilities aside. */
    public boolean provides(Feature feature, Version at) {
        return feature.last.atLeast(at) && (feature.isCoreIn(at) || extensionFor(feature) != null);
    }

    public @Nullable String extensionFor(Feature feature) {
        for (String extension : feature.providers()) {
            if (extensions.contains(extension)) {
                return extension;
            }
        }
        return null;
    }
}
