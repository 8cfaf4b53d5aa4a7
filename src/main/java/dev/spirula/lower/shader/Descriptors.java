package dev.spirula.lower.shader;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Decoration;
import dev.spirula.target.Producer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks that the resources of one shader that share a binding are of the same kind of descriptor. */
final class Descriptors {
    private static final String REMEDY =
            "; give each its own binding, or shift a class of registers, as with -fvk-t-shift";

    private final IrModule module;
    private final SharedUses shared;
    private final Map<List<Long>, GlobalVariable> firstByBinding = new HashMap<>();

    Descriptors(IrModule module, SharedUses shared) {
        this.module = module;
        this.shared = shared;
    }

    void add(GlobalVariable variable) {
        List<Long> binding = shared.sharedBinding(variable);
        if (binding == null) {
            return;
        }
        GlobalVariable first = firstByBinding.putIfAbsent(binding, variable);
        if (first == null) {
            return;
        }
        String clash = describe(first) + " and " + describe(variable) + " both have binding " + binding.getLast()
                + " of set " + binding.getFirst();
        if (kindOf(first) != kindOf(variable)) {
            throw new InputException(clash + REMEDY);
        } else if (isReadOnly(first) != isReadOnly(variable) && Producer.isClangHlsl(module)) {
            // In the IR, a clash of registers t0 and u0 looks like deliberate aliasing, so this only warns.
            module.warnings().add(variable.position(), clash + ", and so are the same memory" + REMEDY);
        }
    }

    private static boolean isReadOnly(GlobalVariable resource) {
        return DecorationNodes.has(resource.attachments(), Decoration.NonWritable);
    }

    private static String describe(GlobalVariable resource) {
        String name = resource.name().isEmpty() ? "" : " '" + resource.name() + "'";
        return kindOf(resource).phrase + name;
    }

    private static DescriptorKind kindOf(GlobalVariable resource) {
        Type type = resource.valueType() instanceof ArrayType array ? array.element() : resource.valueType();
        return DescriptorKind.of(type, resource.type().addressSpace());
    }
}
