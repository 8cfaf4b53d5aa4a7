package dev.spirula.transform.physical;

import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.edit.Parameters;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives a kernel's pointer parameters forms that the host can pass: a generic pointer becomes a global one, and a
 * {@code byval} array is wrapped in a structure. {@link DefaultSpaceGlobals} handles pointers into address space 0.
 *
 * <pre>
 * &#64;k(ptr addrspace(4) %p)   becomes   @k(ptr addrspace(1) %p) { addrspacecast %p to ptr addrspace(4) ...
 * </pre>
 */
public final class KernelParameters {
    private KernelParameters() {}

    public static void run(IrModule module) {
        Type generic = module.types().pointer(AddressSpace.GENERIC);
        for (Function kernel : module.definitions(Function::isKernel)) {
            wrapArrays(module.types(), kernel);
            if (kernel.signature().parameters().contains(generic) && !isEnqueued(kernel)) {
                Parameters.move(module, kernel, parameter -> passedType(module.types(), kernel, parameter));
            }
        }
    }

    private static void wrapArrays(Types types, Function kernel) {
        AttributeList old = kernel.attributes();
        List<Attributes> parameters = new ArrayList<>(old.parameters());
        boolean changed = false;
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i).isPassedInMemory() && parameters.get(i).pointee() instanceof ArrayType array) {
                parameters.set(i, parameters.get(i).withPointee(types.struct(List.of(array), false)));
                changed = true;
            }
        }
        if (changed) {
            kernel.setAttributes(new AttributeList(old.function(), old.result(), parameters));
        }
    }

    /** The kernel of a block is launched by the device, which passes it the block through a generic pointer. */
    private static boolean isEnqueued(Function kernel) {
        return kernel.name().contains("_block_invoke");
    }

    private static Type passedType(Types types, Function kernel, Parameter parameter) {
        if (parameter.type() != types.pointer(AddressSpace.GENERIC)) {
            return parameter.type();
        }
        boolean isCopy = kernel.attributes().parameter(parameter.index()).isPassedInMemory();
        return types.pointer(isCopy ? AddressSpace.FUNCTION : AddressSpace.GLOBAL);
    }
}
