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
    private static final int ACCESS = 6;

    // Values of the Sampled operand. Zero means that only run time decides.
    private static final int WITH_SAMPLER = 1;
    private static final int STORAGE = 2;

    // Values of Dim. Those up to CUBE can have mip levels.
    private static final int LINE = 0;
    private static final int VOLUME = 2;
    private static final int CUBE = 3;
    private static final int BUFFER = 5;
    private static final int SUBPASS = 6;

    private final TargetType type;

    public ImageType(Type type) {
        if (!(Handles.isImage(type) || Handles.isNamed(type, Handles.SAMPLED_IMAGE))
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

    /** This image with another type name and ImageFormat. */
    public TargetType with(String name, int format, Types types) {
        List<Integer> numbers = new ArrayList<>(type.intParameters());
        numbers.set(FORMAT, format);
        return types.target(name, type.typeParameters(), numbers);
    }

    /** Whether {@code type} is an image as OpenCL has it, which says neither what it holds nor whether it is sampled. */
    public static boolean isOfOpenCl(Type type) {
        return (Handles.isImage(type) || Handles.isNamed(type, Handles.SAMPLED_IMAGE))
                && new ImageType(type).type.intParameters().get(SAMPLED) == 0;
    }

    static boolean statesSampler(TargetType type) {
        return type.intParameters().size() > FORMAT && type.intParameters().get(SAMPLED) == WITH_SAMPLER;
    }

    /** Whether {@code type} is an input attachment: an image of which a pixel shader can only read its own pixel. */
    public static boolean isSubpassInput(Type type) {
        return Handles.isImage(type) && new ImageType(type).dimension() == SUBPASS;
    }

    /** The image of a combined image sampler. */
    public TargetType withoutSampler(Types types) {
        return as(Handles.IMAGE, types);
    }

    /** Whether OpenCL's access qualifier is {@code read_only}, as it is by default. */
    public boolean isReadOnly() {
        return type.intParameters().size() <= ACCESS || type.intParameters().get(ACCESS) == 0;
    }

    /** Vulkan's type for this image of OpenCL: a sampled image if it is read-only, and else a storage image. */
    public TargetType viewedAs(Type channel, boolean signed, Types types) {
        List<Integer> numbers = new ArrayList<>(type.intParameters().subList(0, ACCESS));
        if (numbers.get(SAMPLED) == 0) {
            numbers.set(SAMPLED, isReadOnly() ? WITH_SAMPLER : STORAGE);
        }
        return types.target(signed ? Handles.SIGNED_CHANNEL_IMAGE : Handles.IMAGE, List.of(channel), numbers);
    }

    /** The type with this image's parameters and another name. */
    public TargetType as(String name, Types types) {
        return with(name, format(), types);
    }

    /** Whether {@code other} has this image's parameters, apart from the access qualifier. */
    public boolean isLike(Type other) {
        TargetType image = new ImageType(other).type;
        return image.typeParameters().equals(type.typeParameters())
                && image.intParameters()
                        .subList(0, FORMAT + 1)
                        .equals(type.intParameters().subList(0, FORMAT + 1));
    }

    /** How many coordinates address a texel within one layer, or for a cube give a direction. */
    public int axes() {
        return dimension() == LINE || dimension() == BUFFER ? 1 : dimension() == VOLUME || dimension() == CUBE ? 3 : 2;
    }

    public int layerAxes() {
        return type.intParameters().get(ARRAYED) != 0 ? 1 : 0;
    }

    /** How many coordinates an access takes. Without a sampler, a cube's third one counts both faces and layers. */
    public int coordinateCount(boolean isSampled) {
        return axes() + (dimension() == CUBE && !isSampled ? 0 : layerAxes());
    }

    /** How many numbers a query of the size gives: one for each axis of a face, and one for the layers. */
    public int sizeCount() {
        return (dimension() == CUBE ? 2 : axes()) + layerAxes();
    }

    public boolean hasLevels() {
        return dimension() <= CUBE && !isMultisampled();
    }

    public boolean needsSampler() {
        return type.intParameters().get(SAMPLED) == WITH_SAMPLER;
    }

    /** SPIR-V's Dim. */
    public int dimension() {
        return type.intParameters().get(DIMENSION);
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
