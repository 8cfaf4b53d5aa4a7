package dev.spirula.transform.logical;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.analysis.ControlFlowGraph;
import dev.spirula.ir.analysis.Dominators;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.PointerType;
import dev.spirula.transform.logical.root.PointerClass;
import dev.spirula.transform.logical.root.Root;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the accesses through a pointer that the host wrote, which is a device address. A shader's own pointers are tags
 * and offsets, and need no feature of the device.
 *
 * <p>A pointer counts as the host's if the data that it is made from may come from the host, and either cannot come from
 * any address of the shader's own, or is to global memory.
 */
final class HostAddresses {
    private HostAddresses() {}

    /** Returns each such access, with the class of its pointer. */
    static Map<Instruction, PointerClass> find(List<OriginScan> scans, PointerClasses classes, boolean isOfShaders) {
        AddressFlow flow = new AddressFlow(scans, classes);
        scans.forEach(scan -> trustDispatchedLoads(scan, flow));
        Set<Object> mayBeHosts = flow.data.reachedFrom(flow.hostData);
        Set<Object> mayBeOwn = flow.data.reachedFrom(flow.ownAddresses);
        for (Instruction pointer : flow.madeFromData) {
            boolean isGlobal =
                    isOfShaders && pointer.type() instanceof PointerType type && type.space() == AddressSpace.GLOBAL;
            if (mayBeHosts.contains(pointer) && (isGlobal || !mayBeOwn.contains(pointer))) {
                flow.pointers.add(flow.hostPointers, pointer);
            }
        }
        Set<Object> foreign = flow.pointers.reachedFrom(flow.hostPointers);
        flow.accesses.keySet().removeIf(access -> !foreign.contains(access.operand(0)));
        return flow.accesses;
    }

    /**
     * An inlined dispatcher hands one variable to all its targets, and those that never get it may take its numbers for
     * pointers. So under a switch on an address, a load from a variable is taken to give the shader's own.
     */
    private static void trustDispatchedLoads(OriginScan scan, AddressFlow flow) {
        Function function = scan.function();
        if (!function.mayContain(Opcode.PTR_TO_INT) || !function.anyInstruction(HostAddresses::switchesOnAddress)) {
            return;
        }
        Dominators dominators = Dominators.of(ControlFlowGraph.of(function));
        boolean[] isInCase = new boolean[function.blocks().size()];
        for (Block block : function.blocks()) {
            Instruction terminator = block.terminator();
            for (int i = 1; switchesOnAddress(terminator) && i < terminator.successorCount(); i++) {
                isInCase[terminator.successor(i).index()] = true;
            }
            isInCase[block.index()] |= block != function.entry() && isInCase[dominators.immediate(block.index())];
            for (Instruction load : block.instructions()) {
                if (isInCase[block.index()]
                        && load.opcode() == Opcode.LOAD
                        && flow.handles.holdsReference(load.type())) {
                    Root root = scan.originOf(load.operand(0)).root();
                    if (root == null || !root.isFilledByHost()) {
                        flow.data.add(flow.ownAddresses, load);
                    }
                }
            }
        }
    }

    private static boolean switchesOnAddress(Instruction instruction) {
        return instruction.opcode() == Opcode.SWITCH
                && instruction.operand(0) instanceof Instruction selector
                && selector.opcode() == Opcode.PTR_TO_INT;
    }
}
