package dev.spirula.transform.stack;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.analysis.FlowGraph;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The parameters that a cycle only passes round, so that all its calls see one value. They need no place in a frame,
 * which is how an image, which has no bits, lives across a call.
 */
final class SteadyParameters {
    private final Map<Parameter, Integer> numbers = new HashMap<>();
    private final List<Type> types = new ArrayList<>();

    /** The parameters that each one is passed to or receives. */
    private final FlowGraph links = new FlowGraph();

    /** The parameters that some inner call passes anything but a parameter. */
    private final Set<Parameter> changing = new HashSet<>();

    SteadyParameters(Cycle cycle) {
        for (Function member : cycle.members()) {
            member.forEachInstruction(call -> {
                if (cycle.isInnerCall(call)) {
                    link(call);
                }
            });
        }
        // Each member is called by another, so a family that never changes has a parameter in every member.
        Set<Object> seen = new HashSet<>();
        for (Parameter parameter : cycle.members().iterator().next().parameters()) {
            if (!seen.contains(parameter)) {
                Set<Object> family = links.reachedFrom(parameter);
                seen.addAll(family);
                if (family.size() == cycle.members().size() && family.stream().noneMatch(changing::contains)) {
                    family.forEach(each -> numbers.put((Parameter) each, types.size()));
                    types.add(parameter.type());
                }
            }
        }
    }

    private void link(Instruction call) {
        Function callee = (Function) call.callee();
        for (Parameter receiver : callee.parameters()) {
            if (call.operand(receiver.index()) instanceof Parameter passed
                    && PrepareMember.passedValue(callee, receiver.index()) == null) {
                links.add(passed, receiver);
                links.add(receiver, passed);
            } else {
                changing.add(receiver);
            }
        }
    }

    /** The type of each steady value. */
    List<Type> types() {
        return types;
    }

    /** Which steady value {@code parameter} holds; null if it changes. */
    @Nullable
    Integer numberOf(Parameter parameter) {
        return numbers.get(parameter);
    }
}
