package dev.spirula.source.opencl;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantMapper;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.target.Target;

/**
 * Replaces the address of an OpenCL block's function by null if the target has no function pointers. Each block literal
 * holds that address, but clang calls the function directly, so nothing reads it.
 *
 * <pre>
 * store ptr @__k_block_invoke, ptr %field   becomes   store ptr null, ptr %field
 * </pre>
 */
public final class DropBlockAddresses {
    private DropBlockAddresses() {}

    public static void run(IrModule module, Target target) {
        boolean hasBlocks = false;
        for (Function function : module.functions()) {
            hasBlocks |= isBlockFunction(function);
        }
        if (!hasBlocks || target.hasFunctionPointers()) {
            return;
        }
        ConstantMapper mapper =
                new ConstantMapper(global -> isBlockFunction(global) ? Constant.zero(global.type()) : global);
        module.variables().forEach(mapper::mapInitializer);
        for (Function function : module.functions()) {
            function.forEachInstruction(instruction -> {
                if (instruction.opcode() == Opcode.STORE) {
                    mapper.mapOperands(instruction);
                }
            });
        }
    }

    private static boolean isBlockFunction(GlobalValue global) {
        return global instanceof Function function
                && !function.isKernel()
                && function.name().contains("_block_invoke");
    }
}
