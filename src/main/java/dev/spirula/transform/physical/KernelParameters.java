package dev.spirula.transform.physical;

import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.edit.Parameters;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives a kernel's pointer parameters forms that OpenCL has. The host can pass only a buffer, so a generic pointer
 * arrives as a global one, and an array that is passed by value arrives in a structure. Needs no call of a kernel.
 * {@code DefaultSpaceGlobals} does the same for pointers into address space 0.
 */
public final class KernelParameters {
    private KernelParameters() {}

    public static void run(IrModule module) {
        for (Function kernel : module.definitions(Function::isKernel)) {
            wrapArrays(module.types(), kernel);
            if (hasGenericParameter(kernel) && !isEnqueued(kernel)) {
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

    private static boolean hasGenericParameter(Function kernel) {
        for (Type parameter : kernel.signature().parameters()) {
            if (isGeneric(parameter)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isGeneric(Type type) {
        return type instanceof PointerType pointer && pointer.space() == AddressSpace.GENERIC;
    }

    /** The kernel of a block is launched by the device, which passes it the block through a generic pointer. */
    private static boolean isEnqueued(Function kernel) {
        return kernel.name().contains("_block_invoke");
    }

    private static Type passedType(Types types, Function kernel, Parameter parameter) {
        if (!isGeneric(parameter.type())) {
            return parameter.type();
        }
        boolean isCopy = kernel.attributes().parameter(parameter.index()).isPassedInMemory();
        return types.pointer(isCopy ? AddressSpace.FUNCTION : AddressSpace.GLOBAL);
    }
}
