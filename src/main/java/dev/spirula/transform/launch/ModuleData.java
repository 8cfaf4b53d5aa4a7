package dev.spirula.transform.launch;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.analysis.CallGraph;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.spirv.ClspvReflection;
import dev.spirula.target.Imports;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds a home for the variables that all work-items share. Those that are written go to one storage buffer, and large
 * constants to another. The rest stay in the module, where each work-item has them as private memory.
 */
final class ModuleData {
    /** Some drivers copy a table into the private memory of each work-item, so only a small one stays in the module. */
    private static final long SMALL_TABLE = 1024;

    /** The initial bytes of a buffer are one string, with two characters for each. */
    private static final long CAPACITY = 131_000;

    private final IrModule module;
    private final List<GlobalVariable> constants = new ArrayList<>();
    private final List<GlobalVariable> variables = new ArrayList<>();

    /** Whether the program asks where a pointer leads. What it declared as global memory must then really be that. */
    private final boolean asksForSpaces;

    private long constantBytes;
    private long variableBytes;

    private ModuleData(IrModule module) {
        this.module = module;
        this.asksForSpaces = !module.definitions(function -> function.mayCall(Intrinsic.SPACE_OF))
                .isEmpty();
    }

    /** {@code stated} are the variables of the input. Tells whether any needed a buffer in {@code set}. */
    static boolean place(IrModule module, List<GlobalVariable> stated, int set, KernelInterface records) {
        Set<GlobalValue> reached = new HashSet<>();
        CallGraph graph = new CallGraph();
        module.definitions(Function::isEntryPoint).forEach(kernel -> graph.forEachNewlyReached(kernel, reached::add));
        ModuleData data = new ModuleData(module);
        Set<GlobalVariable> unused = new HashSet<>();
        for (GlobalVariable variable : stated) {
            // The decorations of a kernel's variables are for OpenCL.
            variable.setAttachments(variable.attachments().only(Attachments.DEBUG));
            if (reached.contains(variable)) {
                data.sort(variable);
            } else {
                unused.add(variable);
            }
        }
        module.variables().removeAll(unused);
        int binding = 0;
        if (!data.constants.isEmpty()) {
            GlobalVariable buffer = data.gather("constants", data.constants, set, binding);
            buffer.setConstant(true);
            records.add(ClspvReflection.ConstantDataStorageBuffer, set, binding++, buffer);
        }
        if (!data.variables.isEmpty()) {
            GlobalVariable buffer = data.gather("variables", data.variables, set, binding);
            records.add(ClspvReflection.ProgramScopeVariablesStorageBuffer, set, binding++, buffer);
        }
        return binding > 0;
    }

    private void sort(GlobalVariable variable) {
        int space = variable.type().addressSpace();
        if (space == AddressSpace.WORKGROUP) {

            return;
        } else if (variable.isDeclaration()) {
            throw Imports.undefined(variable, variable.position(), module);
        } else if (space > AddressSpace.HOST_ONLY && space != AddressSpace.PRIVATE) {
            throw new InputException(variable.position(), "a kernel has no variables in address space " + space);
        } else if (space == AddressSpace.PRIVATE || variable.isThreadLocal()) {
            return;
        }
        long room = module.layout().allocSize(variable.valueType())
                + Math.max(Integer.BYTES, variable.alignmentIn(module.layout()));
        if (!variable.isConstant() && space != AddressSpace.CONSTANT) {
            variables.add(variable);
            variableBytes += room;
            checkFits(variableBytes, variable);
        } else if (asksForSpaces && space != AddressSpace.CONSTANT) {
            constants.add(variable);
            constantBytes += room;
            checkFits(constantBytes, variable);
        } else if (module.layout().allocSize(variable.valueType()) > SMALL_TABLE && constantBytes + room <= CAPACITY) {
            constants.add(variable);
            constantBytes += room;
        }
    }

    private static void checkFits(long bytes, GlobalVariable last) {
        if (bytes > CAPACITY) {
            throw new InputException(
                    last.position(),
                    "with '@" + last.name() + "', the module's variables exceed the " + CAPACITY
                            + " bytes that it can describe to a Vulkan host; pass the memory as an argument");
        }
    }

    /** The step {@code logical-pointers} lays the members out, and sets the initializer. */
    private GlobalVariable gather(String name, List<GlobalVariable> members, int set, int binding) {
        GlobalVariable buffer = HostResources.declare(
                module, name, AddressSpace.STORAGE_BUFFER, members.getFirst().position());
        buffer.setValueType(module.types().array(IntType.I32, 1));
        buffer.setInitializer(Constant.zero(buffer.valueType()));
        HostResources.bind(buffer, set, binding);
        MetadataNode home = KernelInterface.tupleOf(buffer);
        members.forEach(member -> member.setAttachments(member.attachments().with(Attachments.HOME, home)));
        return buffer;
    }
}
