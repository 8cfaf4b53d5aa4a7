package dev.spirula.transform.expand.trap;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.analysis.CallGraph;
import dev.spirula.ir.type.FunctionType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The definitions that can reach a trap, and how each is called. */
final class TrappingFunctions {
    private final IrModule module;
    private final Set<Function> trapping = new HashSet<>();
    private CallGraph graph = new CallGraph();
    private final Map<Function, List<Function>> callers = new HashMap<>();

    /** The functions that call through a pointer, by the signature of the call. */
    private final Map<FunctionType, List<Function>> indirectCallers = new HashMap<>();

    TrappingFunctions(IrModule module) {
        this.module = module;
        for (Function function : module.definitions()) {
            if (Traps.mayCallTrapIntrinsic(function) && function.anyInstruction(Traps::isTrap)) {
                trapping.add(function);
            }
        }
        if (!trapping.isEmpty()) {
            findCalls();
            addCallers();
        }
    }

    private void findCalls() {
        graph = CallGraph.ofWhole(module);
        for (Function caller : module.definitions()) {
            for (Instruction call : graph.callsIn(caller)) {
                if (call.callee() instanceof Function callee) {
                    callers.computeIfAbsent(callee, key -> new ArrayList<>()).add(caller);
                } else if (call.isIndirectCall()) {
                    indirectCallers
                            .computeIfAbsent(call.call().signature(), key -> new ArrayList<>())
                            .add(caller);
                }
            }
        }
    }

    private void addCallers() {
        Set<FunctionType> visitedSignatures = new HashSet<>();
        ArrayDeque<Function> unvisited = new ArrayDeque<>(trapping);
        while (!unvisited.isEmpty()) {
            Function callee = unvisited.pop();
            List<Function> affected = new ArrayList<>(callers.getOrDefault(callee, List.of()));
            if (isCalledIndirectly(callee) && visitedSignatures.add(callee.signature())) {
                affected.addAll(indirectCallers.getOrDefault(callee.signature(), List.of()));
            }
            for (Function caller : affected) {
                if (trapping.add(caller)) {
                    unvisited.push(caller);
                }
            }
        }
    }

    /** In the module's order. */
    List<Function> all() {
        return trapping.isEmpty() ? List.of() : module.definitions(trapping::contains);
    }

    boolean isCalled(Function function) {
        return callers.containsKey(function) || isCalledIndirectly(function);
    }

    /** Whether a call through a pointer, in this module, may lead to {@code function}. */
    boolean isCalledIndirectly(Function function) {
        return !function.isEntryPoint()
                && isAddressTaken(function)
                && indirectCallers.containsKey(function.signature());
    }

    boolean isAddressTaken(Function function) {
        return graph.isAddressTaken(function);
    }
}
