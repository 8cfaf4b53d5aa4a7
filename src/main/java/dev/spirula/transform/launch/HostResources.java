package dev.spirula.transform.launch;

import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Decoration;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Declares what the host binds, in the forms that {@code transform.logical} takes as roots. */
final class HostResources {
    /** The host counts local memory in elements of one byte, so no rounding of its own can make an array too short. */
    static final int LOCAL_ELEMENT = 1;

    private HostResources() {}

    /** Adds a variable with no initializer and no length. Its accesses will decide its type. */
    static GlobalVariable declare(IrModule module, String name, int space, int position) {
        GlobalVariable variable = new GlobalVariable(
                name, module.types().pointer(space), module.types().array(IntType.I32, 0), position);
        module.variables().add(variable);
        return variable;
    }

    /** Adds local memory, which {@link #sizeBy} must then give a size. */
    static GlobalVariable declareLocal(IrModule module, String name, int position) {
        GlobalVariable memory = declare(module, name, AddressSpace.WORKGROUP, position);
        memory.setLinkage(Linkage.INTERNAL);
        memory.setInitializer(Constant.undef(memory.valueType()));
        return memory;
    }

    static void sizeBy(GlobalVariable memory, int specializationId) {
        memory.setAttachments(Attachments.NONE.with(Attachments.SIZE_ID, KernelInterface.tupleOf(specializationId)));
    }

    static void bind(GlobalVariable buffer, int set, int binding) {
        buffer.setAttachments(DecorationNodes.addAll(
                buffer.attachments(),
                List.of(
                        DecorationNodes.of(buffer.position(), Decoration.DescriptorSet, set),
                        DecorationNodes.of(buffer.position(), Decoration.Binding, binding))));
    }

    /** The handle of an image or a sampler. */
    static Value handle(IrModule module, Builder builder, Type type, String name, int set, int binding) {
        List<Constant> bytes = new ArrayList<>();
        for (byte each : (name + '\0').getBytes(StandardCharsets.UTF_8)) {
            bytes.add(Constant.integer(IntType.I8, each));
        }
        Constant text = Constant.aggregate(module.types().array(IntType.I8, bytes.size()), bytes);
        GlobalVariable label = module.addPrivateVariable(
                AddressSpace.CONSTANT, text, builder.function().position());
        label.setConstant(true);
        return builder.intrinsic(
                Intrinsic.HANDLE_FROM_BINDING,
                type,
                IntConstant.i32(set),
                IntConstant.i32(binding),
                IntConstant.i32(1),
                IntConstant.i32(0),
                label);
    }
}
