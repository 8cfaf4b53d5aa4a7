package dev.spirula.spirv.module;

import dev.spirula.diagnostic.InputException;
import dev.spirula.spirv.Capability;
import dev.spirula.spirv.Dim;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.StorageClass;
import dev.spirula.spirv.Version;
import dev.spirula.spirv.grammar.Environment;
import dev.spirula.spirv.grammar.Environment.Api;
import dev.spirula.spirv.grammar.Feature;
import dev.spirula.spirv.grammar.Grammar;
import java.util.List;

/** What declarations need beyond the grammar: widths of numbers and vectors, images, and narrow types in buffers. */
final class DeclarationRules {
    private static final int NIBBLE = 4;

    private static final Feature HALF_VALUE = Feature.enabledBy("a 16-bit float value", Capability.Float16);

    private final boolean vulkan;
    private final Scanner scanner;
    private final Globals globals;

    /** For each type, the bitwise or of the widths 8 and 16 that occur in it. */
    private final byte[] narrowWidths;

    DeclarationRules(Environment environment, Scanner scanner) {
        this.vulkan = environment.api() == Api.VULKAN;
        this.scanner = scanner;
        this.globals = scanner.globals;
        this.narrowWidths = new byte[globals.count()];
    }

    /** Applies the rules to the declaration that the scanner has just checked. Its dependencies came earlier. */
    void apply(int id) {
        Global global = globals.get(id);
        narrowWidths[Globals.indexOf(id)] = (byte) narrowWidthsIn(global);
        switch (global.opcode()) {
            case Op.TypeInt -> integer(global.operand(0));
            case Op.TypeFloat -> floatingPoint(global);
            case Op.TypeVector -> vector(global.operand(1));
            case Op.TypeVectorIdEXT -> scanner.need("a vector of one component", Capability.LongVectorEXT);
            case Op.TypePointer -> pointer(global.operand(0), global.operand(1));
            case Op.TypeImage -> image(new ImageShape(global));
            case Op.TypeCooperativeMatrixKHR -> matrix(globals.get(global.operand(0)));
            case Op.TypeSampler -> {
                if (!vulkan) {
                    scanner.need("a sampler", Capability.ImageBasic);
                }
            }
            case Op.Variable -> variable(global);
            case Op.ExtInstImport -> instructionSet(global.stringOperand());
            default -> {}
        }
    }

    /**
     * Notes that an instruction refers to an id. A device without half arithmetic still takes pointers to half, so
     * Float16 is needed only once something else refers to the type.
     */
    void applyToUse(int user, int id, Needs needs, int position) {
        if (user != Op.TypePointer && user != Op.TypeVector && isHalf(globals.scalarOf(id))) {
            needs.add(HALF_VALUE, Op.Nop, position);
        }
    }

    private void integer(int width) {
        String description = "an integer of " + width + " bits";
        switch (width) {
            case NIBBLE ->
                scanner.need(description, Capability.Int4TypeINTEL, Capability.ArbitraryPrecisionIntegersINTEL);
            case Byte.SIZE -> scanner.need(description, Capability.Int8);
            case Short.SIZE -> scanner.need(description, Capability.Int16);
            case Integer.SIZE -> {}
            case Long.SIZE -> scanner.need(description, Capability.Int64);
            default -> scanner.need(description, Capability.ArbitraryPrecisionIntegersINTEL);
        }
    }

    /** A float with an encoding gets its capability from the grammar. */
    private void floatingPoint(Global type) {
        int width = type.operand(0);
        if (isHalf(type)) {
            scanner.need("a 16-bit float", Capability.Float16Buffer, Capability.Float16);
        } else if (width == Double.SIZE) {
            scanner.need("a 64-bit float", Capability.Float64);
        } else if (width != Float.SIZE && type.operandCount() == 1) {
            throw new InputException("SPIR-V has no float of " + width + " bits");
        }
    }

    private void vector(int lanes) {
        String description = "a vector of " + lanes + " components";
        switch (lanes) {
            case 2, 3, 4 -> {}
            case 8, 16 -> scanner.need(description, Capability.Vector16, Capability.LongVectorEXT);
            default -> scanner.need(description, Capability.LongVectorEXT, Capability.VectorAnyINTEL);
        }
    }

    private void matrix(Global component) {
        if (component.opcode() == Op.TypeInt && component.operand(0) == NIBBLE) {
            scanner.need(
                    "a matrix of 4-bit integers",
                    Capability.Int4CooperativeMatrixINTEL,
                    Capability.ArbitraryPrecisionIntegersINTEL);
        } else if (component.opcode() == Op.TypeFloat && component.operand(0) == Byte.SIZE) {
            scanner.need("a matrix of 8-bit floats", Capability.Float8CooperativeMatrixEXT);
        } else if (component.opcode() == Op.TypeFloat && component.operand(0) == Short.SIZE && !isHalf(component)) {
            scanner.need("a matrix of bfloats", Capability.BFloat16CooperativeMatrixKHR);
        }
    }

    private void pointer(int storageClass, int pointee) {
        if (!vulkan && isHalf(globals.scalarOf(pointee))) {
            scanner.need("a pointer to a 16-bit float", Capability.Float16Buffer);
        }
        int widths = narrowWidthsOf(pointee);
        switch (storageClass) {
            case StorageClass.StorageBuffer, StorageClass.PhysicalStorageBuffer -> {
                narrow(widths & Byte.SIZE, "a storage buffer", Capability.StorageBuffer8BitAccess);
                narrow(widths & Short.SIZE, "a storage buffer", Capability.StorageBuffer16BitAccess);
            }
            case StorageClass.Uniform -> {
                narrow(widths & Byte.SIZE, "a uniform buffer", Capability.UniformAndStorageBuffer8BitAccess);
                narrow(widths & Short.SIZE, "a uniform buffer", Capability.UniformAndStorageBuffer16BitAccess);
            }
            case StorageClass.PushConstant -> {
                narrow(widths & Byte.SIZE, "a push constant", Capability.StoragePushConstant8);
                narrow(widths & Short.SIZE, "a push constant", Capability.StoragePushConstant16);
            }
            case StorageClass.Input, StorageClass.Output ->
                narrow(widths & Short.SIZE, "an input or output", Capability.StorageInputOutput16);
            default -> {}
        }
    }

    private void narrow(int widthOrZero, String place, int capability) {
        if (vulkan && widthOrZero != 0) {
            scanner.need(widthOrZero + "-bit data in " + place, capability);
        }
    }

    private void variable(Global variable) {
        Global pointer = globals.get(variable.type());
        if (vulkan
                && pointer.opcode() == Op.TypePointer
                && globals.get(pointer.operand(1)).opcode() == Op.TypeRuntimeArray) {
            scanner.need("an unbounded array of resources", Capability.RuntimeDescriptorArray);
        }
    }

    private void image(ImageShape image) {
        if (!vulkan) {
            scanner.need("an image", Capability.ImageBasic);
            if (image.isReadWrite()) {
                scanner.need("a read-write image", Capability.ImageReadWrite);
            }
        }
        boolean storage = image.sampled() == ImageShape.WITHOUT_SAMPLER;
        if (storage) {
            storageImage(image.dim());
        }
        if (vulkan) {
            vulkanImage(image, storage);
        }
    }

    private void vulkanImage(ImageShape image, boolean storage) {
        boolean arrayed = image.arrayed() != 0;
        int dim = image.dim();
        if (dim == Dim.Cube && arrayed && storage) {
            scanner.need("an array of storage cubes", Capability.ImageCubeArray);
        } else if (dim == Dim.Cube && arrayed) {
            scanner.need("an array of sampled cubes", Capability.SampledCubeArray);
        }
        if (storage && image.multisampled() != 0 && dim != Dim.SubpassData) {
            scanner.need("a multisampled storage image", Capability.StorageImageMultisample);
            if (arrayed) {
                scanner.need("an array of multisampled storage images", Capability.ImageMSArray);
            }
        }
        Global texel = globals.get(image.channel());
        if (texel.opcode() == Op.TypeInt && texel.operand(0) == Long.SIZE) {
            scanner.need("an image of 64-bit integers", Capability.Int64ImageEXT);
        }
    }

    private void storageImage(int dim) {
        switch (dim) {
            case Dim.Dim1D -> scanner.need("a 1D storage image", Capability.Image1D);
            case Dim.Rect -> scanner.need("a rectangle storage image", Capability.ImageRect);
            case Dim.Buffer -> scanner.need("a storage texel buffer", Capability.ImageBuffer);
            default -> {}
        }
    }

    private void instructionSet(String name) {
        if (name.startsWith("NonSemantic.")) {
            scanner.need(new Feature(name, Version.V1_6, Version.V1_6, new int[0], List.of(Grammar.NON_SEMANTIC_INFO)));
        }
    }

    private int narrowWidthsIn(Global type) {
        return switch (type.opcode()) {
            case Op.TypeInt, Op.TypeFloat ->
                type.operand(0) == Byte.SIZE || type.operand(0) == Short.SIZE ? type.operand(0) : 0;
            case Op.TypeVector, Op.TypeMatrix, Op.TypeArray, Op.TypeRuntimeArray -> narrowWidthsOf(type.operand(0));
            case Op.TypeStruct -> {
                int widths = 0;
                for (int member = 0; member < type.operandCount(); member++) {
                    widths |= narrowWidthsOf(type.operand(member));
                }
                yield widths;
            }
            default -> 0;
        };
    }

    private int narrowWidthsOf(int type) {
        return narrowWidths[Globals.indexOf(type)];
    }

    private static boolean isHalf(Global type) {
        return type.opcode() == Op.TypeFloat && type.operand(0) == Short.SIZE && type.operandCount() == 1;
    }
}
