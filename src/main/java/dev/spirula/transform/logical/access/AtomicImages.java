package dev.spirula.transform.logical.access;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import dev.spirula.spirv.ImageFormat;
import dev.spirula.transform.logical.root.RootAccess;

/** Vulkan has atomics only on images with one channel of 32 or 64 bits, and only if the image's type says so. */
final class AtomicImages {
    private AtomicImages() {}

    /** The type to declare an image with that has atomics. An Unknown format becomes the one that allows them. */
    static Type typeFor(Type declared, Types types) {
        ImageType image = new ImageType(declared);
        int format = image.format() == ImageFormat.Unknown ? formatFor(image) : image.format();
        // An atomic instruction has no operand for signedness, so the channel's type has to give it.
        boolean signed = format == ImageFormat.R32i || format == ImageFormat.R64i;
        Type type = image.with(signed ? Handles.SIGNED_CHANNEL_IMAGE : ((TargetType) declared).name(), format, types);
        ImageType atomic = new ImageType(type);
        boolean holdsOneFloat = format == ImageFormat.R32f && atomic.channel() == FloatType.FLOAT;
        if (!atomic.isStorage() || !(holdsOneInteger(atomic) || holdsOneFloat)) {
            throw new InputException("an atomic access needs a storage image with one channel of 32 or 64 bits");
        }
        return type;
    }

    private static int formatFor(ImageType image) {
        if (image.channel().holdsFloats()) {
            return ImageFormat.R32f;
        } else if (image.channel() == IntType.I64) {
            return image.isSigned() ? ImageFormat.R64i : ImageFormat.R64ui;
        }
        return image.isSigned() ? ImageFormat.R32i : ImageFormat.R32ui;
    }

    private static boolean holdsOneInteger(ImageType image) {
        return switch (image.format()) {
            case ImageFormat.R32i, ImageFormat.R32ui -> image.channel() == IntType.I32;
            case ImageFormat.R64i, ImageFormat.R64ui -> image.channel() == IntType.I64;
            default -> false;
        };
    }

    /** Whether an access to an image stores only some bytes of a texel, and atomics can leave the others alone. */
    static boolean isPartialStore(RootAccess access) {
        ImageType image = new ImageType(access.root().declared);
        return access.kind() == RootAccess.Kind.MEMORY
                && access.instruction().opcode() == Opcode.STORE
                && !access.isSharedAtomic()
                && holdsOneInteger(image)
                && access.size() * Byte.SIZE < image.channel().scalarBits();
    }
}
