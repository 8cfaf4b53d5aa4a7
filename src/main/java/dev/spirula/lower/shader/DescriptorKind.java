package dev.spirula.lower.shader;

import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Capability;
import dev.spirula.spirv.Dim;

/** The kinds of resource that Vulkan tells apart, with the capabilities for indexing an array of each. */
enum DescriptorKind {
    STORAGE_BUFFER(
            "a storage buffer",
            Capability.StorageBufferArrayDynamicIndexing,
            Capability.StorageBufferArrayNonUniformIndexing),
    UNIFORM_BUFFER(
            "a uniform buffer",
            Capability.UniformBufferArrayDynamicIndexing,
            Capability.UniformBufferArrayNonUniformIndexing),
    STORAGE_TEXELS(
            "a storage texel buffer",
            Capability.StorageTexelBufferArrayDynamicIndexing,
            Capability.StorageTexelBufferArrayNonUniformIndexing),
    UNIFORM_TEXELS(
            "a uniform texel buffer",
            Capability.UniformTexelBufferArrayDynamicIndexing,
            Capability.UniformTexelBufferArrayNonUniformIndexing),
    STORAGE_IMAGE(
            "a storage image",
            Capability.StorageImageArrayDynamicIndexing,
            Capability.StorageImageArrayNonUniformIndexing),
    SAMPLED_IMAGE(
            "a sampled image",
            Capability.SampledImageArrayDynamicIndexing,
            Capability.SampledImageArrayNonUniformIndexing),
    SAMPLER("a sampler", Capability.SampledImageArrayDynamicIndexing, Capability.SampledImageArrayNonUniformIndexing),
    COMBINED_IMAGE_SAMPLER(
            "a combined image sampler",
            Capability.SampledImageArrayDynamicIndexing,
            Capability.SampledImageArrayNonUniformIndexing),
    ACCELERATION_STRUCTURE("an acceleration structure", Capability.Shader, Capability.ShaderNonUniform),
    INPUT_ATTACHMENT(
            "an input attachment",
            Capability.InputAttachmentArrayDynamicIndexing,
            Capability.InputAttachmentArrayNonUniformIndexing);

    final String phrase;
    final int dynamicIndexing;
    final int nonUniformIndexing;

    DescriptorKind(String phrase, int dynamicIndexing, int nonUniformIndexing) {
        this.phrase = phrase;
        this.dynamicIndexing = dynamicIndexing;
        this.nonUniformIndexing = nonUniformIndexing;
    }

    /** {@code resource} is the type of one descriptor: a block, an image or a sampler. */
    static DescriptorKind of(Type resource, int space) {
        if (!(resource instanceof TargetType)) {
            return space == AddressSpace.UNIFORM ? UNIFORM_BUFFER : STORAGE_BUFFER;
        } else if (Handles.isCombined(resource)) {
            return COMBINED_IMAGE_SAMPLER;
        } else if (!Handles.isImage(resource)) {
            return Handles.isAccelerationStructure(resource) ? ACCELERATION_STRUCTURE : SAMPLER;
        }
        ImageType image = new ImageType(resource);
        return switch (image.dimension()) {
            case Dim.Buffer -> image.isStorage() ? STORAGE_TEXELS : UNIFORM_TEXELS;
            case Dim.SubpassData -> INPUT_ATTACHMENT;
            default -> image.isStorage() ? STORAGE_IMAGE : SAMPLED_IMAGE;
        };
    }
}
