package dev.spirula.testing;

import org.lwjgl.vulkan.KHRAccelerationStructure;
import org.lwjgl.vulkan.VK10;

/**
 * A buffer that is bound to a shader, and receives what the shader left in it.
 *
 * @param descriptorType a {@code VkDescriptorType}
 * @param texelFormat the {@code VkFormat} of a texel buffer, and otherwise undefined
 */
public record ShaderBuffer(int set, int binding, int descriptorType, int texelFormat, byte[] data) {
    public static ShaderBuffer storage(int set, int binding, byte[] data) {
        return new ShaderBuffer(set, binding, VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, VK10.VK_FORMAT_UNDEFINED, data);
    }

    public static ShaderBuffer uniform(int set, int binding, byte[] data) {
        return new ShaderBuffer(set, binding, VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK10.VK_FORMAT_UNDEFINED, data);
    }

    /** An acceleration structure with one instance of opaque triangles, each of nine floats. See {@link VulkanScene}. */
    public static ShaderBuffer scene(int set, int binding, float... triangles) {
        return new ShaderBuffer(
                set,
                binding,
                KHRAccelerationStructure.VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR,
                VK10.VK_FORMAT_UNDEFINED,
                Tools.floats(triangles));
    }
}
