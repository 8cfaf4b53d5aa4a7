package dev.spirula.transform.launch;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.analysis.CallGraph;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantMapper;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.spirv.ClspvReflection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The local memory whose size the launch sets, which HIP declares as {@code extern} arrays without a length. They all
 * begin at one address, so they become one array. To the host, that is a last argument of each kernel that uses it.
 */
final class DynamicMemory {
    private final Set<Function> users = new HashSet<>();

    /** Null if the module declares none. */
    private final @Nullable GlobalVariable memory;

    DynamicMemory(IrModule module) {
        List<GlobalVariable> arrays = new ArrayList<>(module.variables());
        arrays.removeIf(variable -> !isUnsized(variable));
        if (arrays.isEmpty()) {
            memory = null;
            return;
        }
        GlobalVariable first = arrays.getFirst();
        GlobalVariable merged = HostResources.declareLocal(module, first.name(), first.position());
        new ConstantMapper(global -> isUnsized(global) ? merged : global).mapAll(module);
        module.variables().removeAll(new HashSet<>(arrays));
        findUsers(module, merged);
        memory = merged;
    }

    private static boolean isUnsized(GlobalValue global) {
        return global instanceof GlobalVariable variable
                && variable.type().addressSpace() == AddressSpace.WORKGROUP
                && variable.isDeclaration()
                && variable.valueType() instanceof ArrayType array
                && array.memberCount() == 0;
    }

    private void findUsers(IrModule module, GlobalVariable merged) {
        // Any kernel may come by an address that is in an initializer.
        boolean isStored = module.variables().stream().anyMatch(variable -> mentions(variable.initializer(), merged));
        for (Function function : new CallGraph().calleesFirst(module.definitions(Function::isKernel))) {
            if (isStored || function.anyInstruction(instruction -> uses(instruction, merged))) {
                users.add(function);
            }
        }
    }

    private boolean uses(Instruction instruction, GlobalVariable merged) {
        return users.contains(instruction.calledFunction())
                || Arrays.stream(instruction.copyOperands()).anyMatch(operand -> mentions(operand, merged));
    }

    private static boolean mentions(@Nullable Value value, GlobalVariable variable) {
        return value instanceof Constant constant
                && constant.isSymbolic()
                && Addresses.variablesIn(constant).contains(variable);
    }

    /** The arguments that the host passes to {@code kernel}. */
    int argumentCount(Function kernel) {
        return kernel.parameters().size() + (users.contains(kernel) ? 1 : 0);
    }

    /** Lets the specialization constant {@code id} give the size. Returns the next free id. */
    int bind(List<Launch> launches, int id) {
        if (memory == null) {
            return id;
        }
        HostResources.sizeBy(memory, id);
        for (Launch launch : launches) {
            if (users.contains(launch.kernel)) {
                launch.describe(
                        ClspvReflection.ArgumentWorkgroup,
                        launch.kernel.parameters().size(),
                        id,
                        HostResources.LOCAL_ELEMENT,
                        ArgumentInfo.ofLocalMemory(memory.name(), launch.records()));
            }
        }
        return id + 1;
    }
}
