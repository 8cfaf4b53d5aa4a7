package dev.spirula.reflect.scan;

import dev.spirula.reflect.ArrayDimension;
import dev.spirula.reflect.Binding;
import dev.spirula.reflect.Binding.Kind;
import dev.spirula.reflect.BlockLayout;
import dev.spirula.reflect.BlockMember;
import dev.spirula.reflect.EntryPoint;
import dev.spirula.reflect.ImageDescription;
import dev.spirula.reflect.PushConstants;
import dev.spirula.reflect.SpecializationConstant;
import dev.spirula.reflect.scan.DecorationIndex.Notes;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Dim;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.StorageClass;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Describes what a host binds and sets: descriptors, push constants and specialisation constants. */
record ResourceScan(ModuleIndex module, ConstantValues constants, TypeFacts types, BlockScan blocks, UsageScan usage) {
    // Operands of OpTypeImage.
    private static final int SAMPLED_TYPE = 1;
    private static final int DIMENSION = 2;
    private static final int DEPTH = 3;
    private static final int ARRAYED = 4;
    private static final int MULTISAMPLED = 5;
    private static final int SAMPLED = 6;
    private static final int FORMAT = 7;

    /** The value of {@link #SAMPLED} for an image that is used without a sampler. */
    private static final int STORAGE = 2;

    private record Descriptor(
            String name,
            int set,
            int number,
            Kind kind,
            int count,
            boolean writable,
            boolean readable,
            List<ArrayDimension> dimensions,
            List<EntryPoint> usedBy,
            Optional<ImageDescription> image,
            Optional<BlockLayout> block,
            OptionalInt inputAttachmentIndex,
            OptionalInt counter)
            implements Binding {}

    private record Image(
            String dimension,
            boolean arrayed,
            boolean multisampled,
            boolean depth,
            String format,
            String type,
            boolean signed)
            implements ImageDescription {}

    private record Pushed(
            String name,
            String typeName,
            long offset,
            long size,
            List<PushConstants.Member> members,
            List<EntryPoint> usedBy)
            implements PushConstants {}

    private record Setting(int id, String name, String type, boolean signed, long defaultBits)
            implements SpecializationConstant {}

    /** The bindings by the ids of their variables, in the module's order. */
    Map<Integer, Binding> bindings() {
        Map<Integer, Binding> bindings = new LinkedHashMap<>();
        for (ScannedInstruction variable : module.variables()) {
            if (module.notes(variable).has(Decoration.Binding)) {
                bindings.put(variable.result(), binding(variable));
            }
        }
        return bindings;
    }

    List<PushConstants> pushConstants() {
        return module.variables().stream()
                .filter(variable -> ModuleIndex.storageClass(variable) == StorageClass.PushConstant)
                .map(this::pushed)
                .toList();
    }

    List<SpecializationConstant> specializationConstants() {
        return module.declarations().stream()
                .filter(constant -> constant.name().startsWith("SpecConstant"))
                .filter(constant -> module.notes(constant).has(Decoration.SpecId))
                .map(this::setting)
                .sorted(Comparator.comparing(SpecializationConstant::id, Integer::compareUnsigned))
                .toList();
    }

    private Binding binding(ScannedInstruction variable) {
        Notes notes = module.notes(variable);
        ScannedInstruction pointee = module.pointee(variable);
        ScannedInstruction type = types.element(pointee);
        List<ArrayDimension> dimensions = types.dimensions(pointee);
        Kind kind = kind(type, ModuleIndex.storageClass(variable));
        boolean isBuffer = kind == Kind.STORAGE_BUFFER || kind == Kind.UNIFORM_BUFFER;
        boolean isStorage =
                kind == Kind.STORAGE_BUFFER || kind == Kind.STORAGE_IMAGE || kind == Kind.STORAGE_TEXEL_BUFFER;
        return new Descriptor(
                module.item(notes.name()),
                notes.value(Decoration.DescriptorSet).orElse(0),
                notes.value(Decoration.Binding).orElseThrow(),
                kind,
                count(variable, dimensions),
                isStorage && !isAll(variable, type, Decoration.NonWritable),
                !isAll(variable, type, Decoration.NonReadable),
                dimensions,
                usersOf(variable),
                imageIn(type).map(this::image),
                isBuffer && type.opcode() == Op.TypeStruct ? Optional.of(blocks.layout(type)) : Optional.empty(),
                notes.value(Decoration.InputAttachmentIndex),
                counterOf(notes));
    }

    private static int count(ScannedInstruction variable, List<ArrayDimension> dimensions) {
        long count = 1;
        for (ArrayDimension dimension : dimensions) {
            count = TypeFacts.times(variable, count, dimension.length());
        }
        if (count >>> Integer.SIZE != 0) {
            throw variable.damaged("has more descriptors than a binding can");
        }
        return (int) count;
    }

    /** Some compilers decorate a buffer's variable, and others each member of its block. */
    private boolean isAll(ScannedInstruction variable, ScannedInstruction type, int decoration) {
        int members = type.opcode() == Op.TypeStruct ? type.operandCount() - 1 : 0;
        module.allowance().spend(members);
        return module.notes(variable).has(decoration)
                || (members > 0
                        && IntStream.range(0, members)
                                .allMatch(member -> module.notes(type, member).has(decoration)));
    }

    private List<EntryPoint> usersOf(ScannedInstruction variable) {
        List<EntryPoint> users = usage.usersOf(variable);
        users.forEach(
                user -> module.allowance().spend(Allowance.ITEM + user.name().length()));
        return users;
    }

    private OptionalInt counterOf(Notes buffer) {
        OptionalInt counter = buffer.value(Decoration.CounterBuffer);
        return counter.isPresent() ? module.notes(counter.getAsInt()).value(Decoration.Binding) : counter;
    }

    private Kind kind(ScannedInstruction type, int storageClass) {
        if (storageClass == StorageClass.StorageBuffer) {
            return Kind.STORAGE_BUFFER;
        } else if (storageClass == StorageClass.Uniform) {
            return module.notes(type).has(Decoration.BufferBlock) ? Kind.STORAGE_BUFFER : Kind.UNIFORM_BUFFER;
        }
        return switch (type.opcode()) {
            case Op.TypeSampler -> Kind.SAMPLER;
            case Op.TypeSampledImage, Op.TypeImage -> {
                Kind alone = imageKind(imageIn(type).orElseThrow());
                // GLSL's samplerBuffer has the type of a combination, but Vulkan gives it no sampler.
                boolean isCombined = type.opcode() == Op.TypeSampledImage && alone != Kind.UNIFORM_TEXEL_BUFFER;
                yield isCombined ? Kind.COMBINED_IMAGE_SAMPLER : alone;
            }
            case Op.TypeAccelerationStructureKHR -> Kind.ACCELERATION_STRUCTURE;
            default -> Kind.OTHER;
        };
    }

    private Optional<ScannedInstruction> imageIn(ScannedInstruction type) {
        if (type.opcode() != Op.TypeSampledImage) {
            return type.opcode() == Op.TypeImage ? Optional.of(type) : Optional.empty();
        }
        ScannedInstruction image = module.type(type, 1);
        if (image.opcode() != Op.TypeImage) {
            throw ModuleIndex.mustBe(type, 1, "an image type");
        }
        return Optional.of(image);
    }

    private static Kind imageKind(ScannedInstruction image) {
        boolean isStorage = image.operand(SAMPLED) == STORAGE;
        return switch (image.operand(DIMENSION)) {
            case Dim.Buffer -> isStorage ? Kind.STORAGE_TEXEL_BUFFER : Kind.UNIFORM_TEXEL_BUFFER;
            case Dim.SubpassData -> Kind.INPUT_ATTACHMENT;
            default -> isStorage ? Kind.STORAGE_IMAGE : Kind.SAMPLED_IMAGE;
        };
    }

    private ImageDescription image(ScannedInstruction image) {
        ScannedInstruction component = module.type(image, SAMPLED_TYPE);
        return new Image(
                ModuleIndex.enumerantName("Dim", image.operand(DIMENSION)),
                image.operand(ARRAYED) != 0,
                image.operand(MULTISAMPLED) != 0,
                image.operand(DEPTH) == 1,
                ModuleIndex.enumerantName("ImageFormat", image.operand(FORMAT)),
                types.spell(component),
                types.isSigned(component));
    }

    private PushConstants pushed(ScannedInstruction variable) {
        ScannedInstruction struct = module.pointee(variable);
        if (struct.opcode() != Op.TypeStruct) {
            throw variable.damaged("holds push constants, but is not a structure");
        }
        List<PushConstants.Member> members = blocks.members(struct);
        return new Pushed(
                module.item(module.notes(variable).name()),
                module.item(module.notes(struct).name()),
                members.stream().mapToLong(BlockMember::offset).min().orElse(0),
                types.size(struct),
                members,
                usersOf(variable));
    }

    private SpecializationConstant setting(ScannedInstruction constant) {
        Notes notes = module.notes(constant);
        ScannedInstruction type = module.type(constant, 0);
        return new Setting(
                notes.value(Decoration.SpecId).orElseThrow(),
                notes.name(),
                types.spell(type),
                types.isSigned(type),
                constants.of(constant));
    }
}
