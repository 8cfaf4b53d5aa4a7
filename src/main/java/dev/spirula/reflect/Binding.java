package dev.spirula.reflect;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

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
        /** Any descriptor that no other constant names. */
        OTHER,
        /** The scene of a ray query or of a ray-tracing pipeline. */
        ACCELERATION_STRUCTURE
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

    /** {@return whether shaders are allowed to read it} */
    boolean readable();

    /** {@return the dimensions of an array of descriptors, the outermost first; nothing for a single one} */
    List<ArrayDimension> dimensions();

    /** {@return the entry points that refer to it, themselves or in what they call; its layout needs their stages} */
    List<EntryPoint> usedBy();

    /** {@return what an image, a texel buffer or an input attachment must be like} */
    Optional<ImageDescription> image();

    /** {@return the layout of a uniform or a storage buffer} */
    Optional<BlockLayout> block();

    /** {@return which of its subpass's input attachments it is, if it is one and the module says} */
    OptionalInt inputAttachmentIndex();

    /** {@return the number of the binding that holds this buffer's counter, if the module says, as DXC's do} */
    OptionalInt counter();
}
