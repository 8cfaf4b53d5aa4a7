package dev.spirula.transform.vulkan;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.analysis.CallGraph;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Dim;
import dev.spirula.spirv.ImageFormat;
import dev.spirula.target.Target;
import dev.spirula.transform.vulkan.ResourceUses.Use;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Adds the memory decorations that the accesses to each storage buffer and storage image call for. Without them, Vulkan
 * assumes that no other invocation needs to see a write, and that no two variables alias.
 *
 * <pre>
 * &#64;a = ... ; Binding 0       &#64;a = ... ; Binding 0, Aliased
 * &#64;b = ... ; Binding 0       &#64;b = ... ; Binding 0, Aliased
 * </pre>
 */
public final class DecorateResources {
    private DecorateResources() {}

    public static void run(IrModule module, Target target) {
        if (!target.hasKernelsOnVulkan()) {
            Collection<List<GlobalVariable>> bindings = byMemory(module.variables(), false);
            if (!bindings.isEmpty()) {
                ResourceUses uses = new ResourceUses(module.definitions());
                bindings.forEach(views -> decorate(views, uses));
            }
            return;
        }
        CallGraph graph = new CallGraph();
        for (Function kernel : module.definitions(Function::isEntryPoint)) {
            List<Function> functions = new ArrayList<>();
            List<GlobalVariable> variables = new ArrayList<>();
            graph.forEachReached(kernel, global -> {
                if (global instanceof GlobalVariable variable) {
                    variables.add(variable);
                } else if (global instanceof Function function) {
                    functions.add(function);
                }
            });
            ResourceUses uses = new ResourceUses(functions);
            byMemory(variables, true).forEach(views -> decorate(views, uses));
            if (uses.ofDevice().contains(Use.VOLATILE) || passesData(uses.ofDevice(), uses)) {
                functions.forEach(function -> function.forEachInstruction(DecorateResources::makeCoherent));
            }
        }
    }

    /** Groups the variables that may be the same memory. A kernel's buffers all may, but for those that are Restrict. */
    private static Collection<List<GlobalVariable>> byMemory(List<GlobalVariable> variables, boolean isOfKernel) {
        Map<List<Long>, List<GlobalVariable>> groups = new HashMap<>();
        for (GlobalVariable variable : variables) {
            Long set = DecorationNodes.operand(variable.attachments(), Decoration.DescriptorSet);
            Long binding = DecorationNodes.operand(variable.attachments(), Decoration.Binding);
            if (set != null && binding != null && isStorage(variable)) {
                boolean isAnyBuffer =
                        isOfKernel && !Handles.isImage(variable.valueType()) && !has(variable, Decoration.Restrict);
                groups.computeIfAbsent(isAnyBuffer ? List.of() : List.of(set, binding), key -> new ArrayList<>())
                        .add(variable);
            }
        }
        for (List<GlobalVariable> views : groups.values()) {
            if (isOfKernel && views.size() > 1) {
                // Several views of one argument alias each other.
                views.forEach(
                        view -> view.setAttachments(DecorationNodes.without(view.attachments(), Decoration.Restrict)));
            }
        }
        return groups.values();
    }

    private static void makeCoherent(Instruction pointer) {
        if (pointer.is(Intrinsic.DEVICE_POINTER)) {
            pointer.setOperand(2, IntConstant.TRUE);
        }
    }

    private static boolean isStorage(GlobalVariable resource) {
        Type type = descriptorType(resource);
        return resource.type().addressSpace() == AddressSpace.STORAGE_BUFFER
                || (Handles.isImage(type)
                        && new ImageType(type).isStorage()
                        && new ImageType(type).dimension() != Dim.SubpassData);
    }

    private static Type descriptorType(GlobalVariable resource) {
        return resource.valueType() instanceof ArrayType array ? array.element() : resource.valueType();
    }

    /** The variables are views of what may be the same memory. */
    private static void decorate(List<GlobalVariable> views, ResourceUses uses) {
        Set<Use> all = EnumSet.noneOf(Use.class);
        boolean isWritable = false;
        for (GlobalVariable view : views) {
            all.addAll(uses.of(view));
            isWritable |= !has(view, Decoration.NonWritable);
        }
        for (GlobalVariable view : views) {
            if (isWritable && views.size() > 1 && !has(view, Decoration.Restrict)) {
                add(view, Decoration.Aliased);
            }
            if (all.contains(Use.VOLATILE) || (isWritable && passesData(all, uses))) {
                add(view, Decoration.Coherent);
            }
            if (Handles.isImage(descriptorType(view))) {
                decorateImage(view, uses.of(view));
            }
        }
    }

    /**
     * Whether plain accesses may pass data between invocations. After a release or an acquire, the other access may be
     * in another module, so one plain access is enough. Around a barrier, this module must have two kinds of access.
     */
    private static boolean passesData(Set<Use> all, ResourceUses uses) {
        int plain = (all.contains(Use.READ) ? 1 : 0) + (all.contains(Use.WRITE) ? 1 : 0);
        int kinds = plain + (all.contains(Use.ATOMIC) ? 1 : 0);
        return (uses.hasOrderedAtomics() && plain > 0) || (uses.hasDeviceBarriers() && kinds > 1);
    }

    /**
     * Image instructions have no Volatile operand, so the variable says it. An image without a format needs one device
     * feature for reading and one for writing, unless it is NonReadable or NonWritable.
     */
    private static void decorateImage(GlobalVariable image, Set<Use> own) {
        if (own.contains(Use.VOLATILE)) {
            add(image, Decoration.Volatile);
        }
        if (new ImageType(descriptorType(image)).format() == ImageFormat.Unknown) {
            if (!own.contains(Use.READ)) {
                add(image, Decoration.NonReadable);
            }
            if (!own.contains(Use.WRITE)) {
                add(image, Decoration.NonWritable);
            }
        }
    }

    private static boolean has(GlobalVariable variable, int decoration) {
        return DecorationNodes.has(variable.attachments(), decoration);
    }

    private static void add(GlobalVariable variable, int decoration) {
        if (!has(variable, decoration)) {
            MetadataNode node = DecorationNodes.of(variable.position(), decoration);
            variable.setAttachments(DecorationNodes.add(variable.attachments(), node));
        }
    }
}
