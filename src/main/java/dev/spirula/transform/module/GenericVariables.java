package dev.spirula.transform.module;

import dev.spirula.ir.AddressSpace;
import dev.spirula.ir.Constant;
import dev.spirula.ir.ConstantExpression;
import dev.spirula.ir.ConstantMapper;
import dev.spirula.ir.Flags;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Opcode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Moves a kernel module's variables from the generic address space, which has only pointers, to global memory. Their
 * uses get a cast. Needs no aliases.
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
            casts.put(
                    variable,
                    new ConstantExpression(Opcode.ADDRSPACE_CAST, variable.type(), List.of(moved), null, Flags.NONE));
            return moved;
        });
        if (!casts.isEmpty()) {
            ConstantMapper mapper = new ConstantMapper(global -> casts.getOrDefault(global, global), type -> type);
            module.variables().forEach(mapper::mapInitializer);
            for (Function function : module.definitions()) {
                function.forEachInstruction(mapper::mapOperands);
            }
        }
    }
}
