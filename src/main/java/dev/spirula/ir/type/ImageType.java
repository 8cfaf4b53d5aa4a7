package dev.spirula.ir.type;

import dev.spirula.diagnostic.InputException;
import java.util.ArrayList;
import java.util.List;

/** A view of the parameters of {@code spirv.Image} and {@code spirv.SignedImage}, which are those of OpTypeImage. */
public final class ImageType {
    /** An image instruction moves this many channels, however many the format has. */
    public static final int TEXEL_LANES = 4;

    private static final int DIMENSION = 0;
    private static final int ARRAYED = 2;
    private static final int MULTISAMPLED = 3;
    private static final int SAMPLED = 4;
    private static final int FORMAT = 5;

    /** The value of the sampled parameter for an image that is used without a sampler, and can be written. */
    private static final int STORAGE = 2;

    private final TargetType type;

    public ImageType(Type type) {
        if (!Handles.isImage(type)
                || !(type instanceof TargetType image)
                || image.typeParameters().size() != 1
                || image.intParameters().size() <= FORMAT) {
            throw new InputException("expected an image, with a sampled type and six numbers, not " + type);
        }
        this.type = image;
    }

    /** The type of a channel as the program states it. */
    public Type channel() {
        return type.typeParameters().getFirst();
    }

    /** The type in which Vulkan gives and takes a channel, which has 32 bits at least. */
    public Type vulkanChannel() {
        Type stated = channel();
        if (stated == IntType.I64) {
            return stated;
        } else if (stated.isVector() || stated.scalarBits() == 0 || stated.scalarBits() > Integer.SIZE) {
            throw new InputException("Vulkan has no images of " + stated);
        }
        return stated.holdsFloats() ? FloatType.FLOAT : IntType.I32;
    }

    public boolean isSigned() {
        return type.name().equals(Handles.SIGNED_IMAGE) || hasSignedChannel();
    }

    public boolean hasSignedChannel() {
        return type.name().equals(Handles.SIGNED_CHANNEL_IMAGE);
    }

    /** This image under the type name {@code name}, and with another of SPIR-V's ImageFormats. */
    public TargetType with(String name, int format, Types types) {
        List<Integer> numbers = new ArrayList<>(type.intParameters());
        numbers.set(FORMAT, format);
        return types.target(name, type.typeParameters(), numbers);
    }

    /** SPIR-V's Dim. */
    public int dimension() {
        return type.intParameters().get(DIMENSION);
    }

    public boolean isArrayed() {
        return type.intParameters().get(ARRAYED) != 0;
    }

    public boolean isMultisampled() {
        return type.intParameters().get(MULTISAMPLED) != 0;
    }

    public boolean isStorage() {
        return type.intParameters().get(SAMPLED) == STORAGE;
    }

    /** SPIR-V's ImageFormat. */
    public int format() {
        return type.intParameters().get(FORMAT);
    }
}
