package dev.spirula.transform.logical;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.transform.logical.root.PointerClass;
import dev.spirula.transform.logical.root.Root;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Where the host passes addresses as a rule, any doubt counts: a pointer may be a device address unless it is made of the
 * module's own addresses alone.
 */
final class DoubtfulAddresses {
    private DoubtfulAddresses() {}

    /** Lets each class with such a member lead to {@code device}. Returns the accesses that cannot reach it all the same. */
    static Set<Instruction> leadTo(Root device, List<OriginScan> scans, PointerClasses classes) {
        AddressFlow flow = new AddressFlow(scans, classes);
        Set<Object> mayBeHosts = doubtful(flow);
        for (OriginScan scan : scans) {
            Consumer<Value> check = value -> {
                if (classes.mayLeadToDevice(value.type()) && mayBeHosts.contains(value)) {
                    PointerClass members = scan.originOf(value).members();
                    if (members != null) {
                        members.leader().addRoot(device, 0);
                    }
                }
            };
            scan.function().parameters().forEach(check);
            scan.function().forEachInstruction(check::accept);
        }
        flow.accesses.keySet().removeIf(access -> mayBeHosts.contains(access.operand(0)));
        return flow.accesses.keySet();
    }

    private static Set<Object> doubtful(AddressFlow flow) {
        flow.accesses.keySet().forEach(access -> flow.data.add(access.operand(0), access));
        flow.literals.forEach(user -> flow.data.add(flow.hostData, user));
        Set<Object> mayBeOwn = flow.data.reachedFrom(flow.ownAddresses);
        for (Instruction pointer : flow.madeFromData) {
            if (!mayBeOwn.contains(pointer)) {
                flow.data.add(flow.hostData, pointer);
            }
        }
        return flow.data.reachedFrom(flow.hostData);
    }
}
