package dev.spirula.reflect;

import java.util.List;

/** One thing that a module declares or does, and the ways in which a Vulkan device can provide it. */
public interface VulkanRequirement {
    /** {@return a capability, a SPIR-V extension, a version such as {@code SPIR-V 1.4}, or what the module does} */
    String cause();

    /**
     * Returns the alternatives of the Vulkan specification, at least one of which must hold. Each is a feature to
     * enable or a property to check ({@code shaderInt64}), a device extension ({@code VK_KHR_shader_clock}), a version
     * ({@code VK_VERSION_1_2}), a class of subgroup operations ({@code VK_SUBGROUP_FEATURE_VOTE_BIT}), or a stage that
     * must have those ({@code VK_SHADER_STAGE_VERTEX_BIT}).
     *
     * @return the alternatives; none if the specification does not list the cause
     */
    List<String> anyOf();
}
