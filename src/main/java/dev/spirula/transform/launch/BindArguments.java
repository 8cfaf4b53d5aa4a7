package dev.spirula.transform.launch;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.edit.Replacements;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.ClspvReflection;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Dim;
import dev.spirula.target.Target;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Replaces one kernel's parameters. Images, samplers and buffers are descriptors, and local memory is an array of the size
 * that the host specializes. Values, and buffers that are passed as addresses, are pushed if they all fit, and else lie
 * in a uniform buffer.
 */
final class BindArguments {
    /** No value is aligned to more, so that long vectors waste no room. */
    private static final int MAX_ALIGNMENT = 16;

    private final IrModule module;
    private final Target target;
    private final Launch launch;
    private final Function kernel;
    private final Builder builder;
    private final int set;
    private int nextBinding;
    private int nextId;

    BindArguments(IrModule module, Target target, Launch launch, int set, int firstFreeId) {
        this.module = module;
        this.target = target;
        this.launch = launch;
        this.kernel = launch.kernel;
        this.builder = launch.prologue;
        this.set = set;
        this.nextId = firstFreeId;
    }

    /** Tells whether any descriptor was needed. */
    boolean bind() {
        Replacements replacements = new Replacements(kernel);
        List<Parameter> values = new ArrayList<>();
        for (Parameter parameter : kernel.parameters()) {
            if (isValue(parameter) || (isBuffer(parameter) && target.passesAddresses())) {
                values.add(parameter);
            } else {
                replacements.replace(parameter, resource(parameter));
            }
        }
        pass(values, replacements);
        replacements.apply();
        return nextBinding > 0;
    }

    private Attributes attributesOf(Parameter parameter) {
        return kernel.attributes().parameter(parameter.index());
    }

    private boolean isValue(Parameter parameter) {
        return attributesOf(parameter).isPassedInMemory()
                || !(parameter.type() instanceof PointerType || parameter.type() instanceof TargetType);
    }

    private boolean isBuffer(Parameter parameter) {
        return !isValue(parameter)
                && parameter.type() instanceof PointerType pointer
                && pointer.space() != AddressSpace.WORKGROUP;
    }

    /** Adds the argument's record: its ordinal, where it is, and what the source says of it. */
    private void describe(Parameter parameter, int instruction, long... place) {
        List<Object> operands = new ArrayList<>(List.of(parameter.index()));
        Arrays.stream(place).forEach(operands::add);
        operands.add(ArgumentInfo.of(kernel, parameter, launch.records()));
        launch.describe(instruction, operands.toArray());
    }

    private String nameOf(Parameter parameter) {
        String name = ArgumentInfo.nameOf(kernel, parameter);
        return kernel.name() + "." + (name.isEmpty() ? parameter.index() : name);
    }

    // Resources

    private Value resource(Parameter parameter) {
        if (parameter.type() instanceof PointerType) {
            return builder.cast(
                    Opcode.ADDRSPACE_CAST,
                    isBuffer(parameter) ? buffer(parameter) : localMemory(parameter),
                    parameter.type());
        }
        describe(parameter, instructionFor(parameter), set, nextBinding);
        return HostResources.handle(module, builder, parameter.type(), nameOf(parameter), set, nextBinding++);
    }

    private int instructionFor(Parameter handle) {
        if (Handles.isNamed(handle.type(), Handles.SAMPLER)) {
            return ClspvReflection.ArgumentSampler;
        } else if (!Handles.isImage(handle.type()) || !ImageType.isOfOpenCl(handle.type())) {
            throw new InputException(
                    kernel.position(),
                    "argument " + (handle.index() + 1) + " of '" + kernel.name() + "' is a " + handle.type()
                            + ", which Vulkan cannot pass to a kernel");
        }
        ImageType image = new ImageType(handle.type());
        if (image.dimension() == Dim.Buffer) {
            return image.isReadOnly()
                    ? ClspvReflection.ArgumentUniformTexelBuffer
                    : ClspvReflection.ArgumentStorageTexelBuffer;
        }
        return image.isReadOnly() ? ClspvReflection.ArgumentSampledImage : ClspvReflection.ArgumentStorageImage;
    }

    private GlobalVariable buffer(Parameter parameter) {
        GlobalVariable buffer =
                HostResources.declare(module, nameOf(parameter), AddressSpace.STORAGE_BUFFER, kernel.position());
        buffer.setConstant(parameter.type().addressSpace() == AddressSpace.CONSTANT);
        if (attributesOf(parameter).has(Attribute.NO_ALIAS)) {
            buffer.setAttachments(DecorationNodes.add(
                    buffer.attachments(), DecorationNodes.of(kernel.position(), Decoration.Restrict)));
        }
        describe(parameter, ClspvReflection.ArgumentStorageBuffer, set, nextBinding);
        HostResources.bind(buffer, set, nextBinding++);
        return buffer;
    }

    private GlobalVariable localMemory(Parameter parameter) {
        GlobalVariable memory = HostResources.declareLocal(module, nameOf(parameter), kernel.position());
        HostResources.sizeBy(memory, nextId);
        describe(parameter, ClspvReflection.ArgumentWorkgroup, nextId++, HostResources.LOCAL_ELEMENT);
        return memory;
    }

    // Values

    private void pass(List<Parameter> values, Replacements replacements) {
        boolean fits = offsets(values, launch.pushedBytes())[values.size()] <= Launch.PUSH_LIMIT;
        long[] offsets = offsets(values, fits ? launch.pushedBytes() : 0);
        long end = offsets[values.size()];
        GlobalVariable block = fits ? launch.pushConstants : uniformBuffer(end);
        for (int i = 0; i < values.size(); i++) {
            Parameter value = values.get(i);
            long size = module.layout().allocSize(passedType(value));
            if (fits) {
                describe(
                        value,
                        isBuffer(value)
                                ? ClspvReflection.ArgumentPointerPushConstant
                                : ClspvReflection.ArgumentPodPushConstant,
                        offsets[i],
                        size);
            } else {
                describe(
                        value,
                        isBuffer(value) ? ClspvReflection.ArgumentPointerUniform : ClspvReflection.ArgumentPodUniform,
                        set,
                        nextBinding - 1,
                        offsets[i],
                        size);
            }
            replacements.replace(value, receive(value, builder.addBytes(block, offsets[i])));
        }
        if (fits) {
            launch.startPushingAt(end);
        }
    }

    /** Where each value begins, and then where the last ends. Each begins a word, since hosts push whole words. */
    private long[] offsets(List<Parameter> values, long start) {
        long[] offsets = new long[values.size() + 1];
        long end = start;
        for (int i = 0; i < values.size(); i++) {
            Type type = passedType(values.get(i));
            offsets[i] =
                    DataLayout.alignUp(end, Math.clamp(module.layout().alignment(type), Integer.BYTES, MAX_ALIGNMENT));
            end = offsets[i] + module.layout().allocSize(type);
        }
        offsets[values.size()] = end;
        return offsets;
    }

    private GlobalVariable uniformBuffer(long size) {
        GlobalVariable block =
                HostResources.declare(module, kernel.name() + ".values", AddressSpace.UNIFORM, kernel.position());
        block.setValueType(module.types().array(IntType.I32, Math.ceilDiv(size, Integer.BYTES)));
        HostResources.bind(block, set, nextBinding++);
        return block;
    }

    private Type passedType(Parameter value) {
        Attributes attributes = attributesOf(value);
        return attributes.isPassedInMemory() ? Objects.requireNonNull(attributes.pointee()) : value.type();
    }

    private Value receive(Parameter value, Value place) {
        if (isBuffer(value)) {
            Value address = builder.cast(
                    Opcode.INT_TO_PTR,
                    builder.load(IntType.I64, place, Integer.BYTES),
                    module.types().pointer(AddressSpace.DEVICE_ADDRESS));
            return builder.cast(Opcode.ADDRSPACE_CAST, address, value.type());
        } else if (!attributesOf(value).isPassedInMemory()) {
            return builder.load(value.type(), place, Integer.BYTES);
        }
        // The kernel may write to its copy, and index it differently in each work-item. Push constants allow neither.
        Type type = passedType(value);
        Value copy = builder.alloca(
                type,
                Math.max(
                        Integer.BYTES,
                        Math.max(
                                attributesOf(value).alignment(), module.layout().alignment(type))));
        Attributes aligned = Attributes.NONE.withAlignment(Integer.BYTES);
        Detail call = new Detail.IntrinsicCall(
                Intrinsic.MEMCPY, new AttributeList(Attributes.NONE, Attributes.NONE, List.of(aligned, aligned)));
        builder.emit(
                Opcode.INTRINSIC,
                MarkerType.VOID,
                call,
                copy,
                place,
                Constant.integer(IntType.I32, module.layout().allocSize(type)),
                IntConstant.FALSE);
        return builder.cast(Opcode.ADDRSPACE_CAST, copy, value.type());
    }
}
