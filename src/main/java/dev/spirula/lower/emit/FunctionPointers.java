package dev.spirula.lower.emit;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Capability;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.StorageClass;
import dev.spirula.spirv.grammar.Environment;
import dev.spirula.spirv.module.SpirvModule;
import java.util.List;

/**
 * Lowers function pointers with SPV_INTEL_function_pointers. In SPIR-V a function's address is in the code section,
 * while in the IR it is an ordinary pointer in the function's address space.
 */
public final class FunctionPointers {
    private FunctionPointers() {}

    /** The address of {@code function} in the code section. It points to the function's type. */
    static int address(Function function, SpirvModule spirv, TypeTable types, Symbols symbols) {
        require(spirv.environment(), "the address of function '" + function.name() + "' is taken");
        Symbols.Callee callee = symbols.function(function);
        int signature = types.function(function.signature(), function.attributes(), callee.pointees());
        int type = spirv.type(Op.TypePointer, StorageClass.CodeSectionINTEL, signature);
        return spirv.constant(Op.ConstantFunctionPointerINTEL, type, callee.id());
    }

    /** The callee of an indirect call, as a pointer to the type of function that the call expects. */
    public static int callee(FunctionEmitter out, Instruction call, List<Type> pointees) {
        require(out.environment(), "this call is indirect");
        if (!(call.callee().type() instanceof PointerType)) {
            throw new InputException("the callee stands for " + call.callee().type() + ", which cannot be called");
        }
        TypeTable types = out.types();
        int signature = types.function(call.call().signature(), call.callAttributes(), pointees);
        int storageClass = types.storageClass(call.callee().type().addressSpace());
        int type = out.spirv().type(Op.TypePointer, storageClass, signature);
        return out.code().value(Op.Bitcast, type, out.uncast(call.callee()));
    }

    /** Refuses the call of an import that is marked. Only now is it known that no builtin or library defines it. */
    public static void checkImport(Function callee) {
        if (callee.attributes().function().string(Attributes.PASSES_FUNCTIONS) != null) {
            throw new InputException("a function pointer may pass through the import '" + callee.name()
                    + "', but means nothing in another module; compile all files together with --link, or permit"
                    + " --spirv-ext=+SPV_INTEL_function_pointers");
        }
    }

    private static void require(Environment environment, String cause) {
        if (environment.api() == Environment.Api.VULKAN) {
            throw new InputException(cause + ", and Vulkan has no function pointers");
        }
        if (!environment.allowsCapability(Capability.FunctionPointersINTEL)) {
            throw new InputException(
                    cause + ", and SPIR-V has no function pointers without --spirv-ext=+SPV_INTEL_function_pointers");
        }
    }
}
