package dev.spirula.transform.physical;

import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.constant.ConstantMapper;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import java.util.HashMap;
import java.util.Map;

/**
 * Moves variables from the generic address space, where SPIR-V has only pointers, to global memory.
 *
 * <pre>
 * &#64;v = addrspace(4) global i32 0   becomes   @v = addrspace(1) global i32 0
 * load @v                                    load addrspacecast (@v)
 * </pre>
 */
public final class GenericVariables {
    private GenericVariables() {}

    public static void run(IrModule module) {
        Map<GlobalValue, Constant> casts = new HashMap<>();
        module.variables().replaceAll(variable -> {
            if (variable.type().addressSpace() != AddressSpace.GENERIC) {
                return variable;
            }
            GlobalVariable moved = variable.movedTo(module.types().pointer(AddressSpace.GLOBAL));
            casts.put(variable, ConstantExpression.cast(Opcode.ADDRSPACE_CAST, moved, variable.type()));
            return moved;
        });
        if (!casts.isEmpty()) {
            new ConstantMapper(global -> casts.getOrDefault(global, global)).mapAll(module);
        }
    }
}
