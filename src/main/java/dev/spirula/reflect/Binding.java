package dev.spirula.reflect;

/** A resource of a shader, or an array of them, and its place in the descriptor sets. */
public interface Binding {
    /** The kinds of descriptor, named as in {@code VkDescriptorType}. */
    enum Kind {
        /** A sampler. */
        SAMPLER,
        /** An image together with its sampler. */
        COMBINED_IMAGE_SAMPLER,
        /** An image to sample or fetch from, such as HLSL's {@code Texture2D}. */
        SAMPLED_IMAGE,
        /** An image to read and write, such as {@code RWTexture2D}. */
        STORAGE_IMAGE,
        /** A {@code Buffer}. */
        UNIFORM_TEXEL_BUFFER,
        /** An {@code RWBuffer}. */
        STORAGE_TEXEL_BUFFER,
        /** A {@code cbuffer}. */
        UNIFORM_BUFFER,
        /** A structured or byte-address buffer, or the counter of one. */
        STORAGE_BUFFER,
        /** An input attachment of a subpass. */
        INPUT_ATTACHMENT,
        /** A descriptor that only an extension has. */
        OTHER
    }

    /** {@return its name, which is empty if the input has none} */
    String name();

    /** {@return the descriptor set} */
    int set();

    /** {@return the binding's number within the set} */
    int number();

    /** {@return the kind of descriptor} */
    Kind kind();

    /** {@return the number of descriptors: 1, the length of an array, or 0 if the array has no bound} */
    int count();

    /** {@return whether shaders are allowed to write to it} */
    boolean writable();
}
