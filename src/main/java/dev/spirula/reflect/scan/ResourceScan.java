package dev.spirula.reflect.scan;

import dev.spirula.reflect.Binding;
import dev.spirula.reflect.Binding.Kind;
import dev.spirula.reflect.PushConstants;
import dev.spirula.reflect.SpecializationConstant;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Dim;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.StorageClass;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Describes what a host binds and sets: descriptors, push constants and specialisation constants. */
record ResourceScan(ModuleIndex module, TypeFacts types) {
    /** Operands of {@code OpTypeImage}. */
    private static final int DIMENSION = 2;

    private static final int SAMPLED = 6;

    /** The value of {@link #SAMPLED} for an image that is used without a sampler. */
    private static final int STORAGE = 2;

    private record Descriptor(String name, int set, int number, Kind kind, int count, boolean writable)
            implements Binding {}

    private record Block(String name, long size, List<PushConstants.Member> members) implements PushConstants {}

    private record Field(String type, long offset, long size) implements PushConstants.Member {}

    private record Setting(int id, String type, long defaultBits) implements SpecializationConstant {}

    List<Binding> bindings() {
        return module.all(Op.Variable).stream()
                .filter(this::isBound)
                .map(this::binding)
                .sorted(Comparator.comparingInt(Binding::set).thenComparingInt(Binding::number))
                .toList();
    }

    List<PushConstants> pushConstants() {
        return module.all(Op.Variable).stream()
                .filter(variable -> ModuleIndex.storageClass(variable) == StorageClass.PushConstant)
                .map(this::block)
                .toList();
    }

    List<SpecializationConstant> specializationConstants() {
        return module.declarations().stream()
                .filter(constant -> has(constant, Decoration.SpecId))
                .map(this::setting)
                .sorted(Comparator.comparing(SpecializationConstant::id, Integer::compareUnsigned))
                .toList();
    }

    boolean isBound(ScannedInstruction variable) {
        return has(variable, Decoration.Binding);
    }

    Binding binding(ScannedInstruction variable) {
        ScannedInstruction type = module.pointee(variable);
        long count = 1;
        for (; TypeFacts.isArray(type); type = module.definition(type.operand(1))) {
            count *= types.length(type);
        }
        Kind kind = kind(type, ModuleIndex.storageClass(variable));
        boolean isStorage =
                kind == Kind.STORAGE_BUFFER || kind == Kind.STORAGE_IMAGE || kind == Kind.STORAGE_TEXEL_BUFFER;
        return new Descriptor(
                module.name(variable.result()),
                module.decoration(variable.result(), Decoration.DescriptorSet).orElse(0),
                module.decoration(variable.result(), Decoration.Binding).orElseThrow(),
                kind,
                (int) count,
                isStorage && !has(variable, Decoration.NonWritable));
    }

    private Kind kind(ScannedInstruction type, int storageClass) {
        return switch (type.opcode()) {
            case Op.TypeStruct ->
                storageClass == StorageClass.StorageBuffer || has(type, Decoration.BufferBlock)
                        ? Kind.STORAGE_BUFFER
                        : Kind.UNIFORM_BUFFER;
            case Op.TypeSampler -> Kind.SAMPLER;
            case Op.TypeSampledImage -> Kind.COMBINED_IMAGE_SAMPLER;
            case Op.TypeImage -> imageKind(type);
            default -> Kind.OTHER;
        };
    }

    private static Kind imageKind(ScannedInstruction image) {
        boolean isStorage = image.operand(SAMPLED) == STORAGE;
        return switch (image.operand(DIMENSION)) {
            case Dim.Buffer -> isStorage ? Kind.STORAGE_TEXEL_BUFFER : Kind.UNIFORM_TEXEL_BUFFER;
            case Dim.SubpassData -> Kind.INPUT_ATTACHMENT;
            default -> isStorage ? Kind.STORAGE_IMAGE : Kind.SAMPLED_IMAGE;
        };
    }

    private PushConstants block(ScannedInstruction variable) {
        ScannedInstruction struct = module.pointee(variable);
        List<PushConstants.Member> members = new ArrayList<>();
        for (int type : struct.operandsFrom(1)) {
            ScannedInstruction member = module.definition(type);
            int offset = module.memberDecoration(struct.result(), members.size(), Decoration.Offset)
                    .orElseThrow();
            members.add(new Field(types.spell(member), Integer.toUnsignedLong(offset), types.size(member)));
        }
        return new Block(module.name(variable.result()), types.size(struct), List.copyOf(members));
    }

    private SpecializationConstant setting(ScannedInstruction constant) {
        return new Setting(
                module.decoration(constant.result(), Decoration.SpecId).orElseThrow(),
                types.spell(module.definition(constant.operand(0))),
                constant.opcode() == Op.SpecConstantTrue ? 1 : module.constant(constant.result()));
    }

    private boolean has(ScannedInstruction instruction, int decoration) {
        return module.decoration(instruction.result(), decoration).isPresent();
    }
}
