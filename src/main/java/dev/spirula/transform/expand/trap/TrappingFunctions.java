package dev.spirula.transform.expand.trap;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantMapper;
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
    private final Set<Function> addressTaken = new HashSet<>();
    private final Map<Function, List<Function>> callers = new HashMap<>();

    /** The functions that call through a pointer, by the signature of the call. */
    private final Map<FunctionType, List<Function>> indirectCallers = new HashMap<>();

    private TrappingFunctions(IrModule module) {
        this.module = module;
    }

    static TrappingFunctions find(IrModule module) {
        TrappingFunctions found = new TrappingFunctions(module);
        boolean declaresAbort = false;
        for (Function function : module.functions()) {
            declaresAbort |= Traps.isAbortBuiltin(function);
        }
        for (Function function : module.definitions()) {
            boolean mayTrap = declaresAbort || Traps.mayCallTrapIntrinsic(function);
            if (mayTrap && function.anyInstruction(Traps::isTrap)) {
                found.trapping.add(function);
            }
        }
        if (!found.trapping.isEmpty()) {
            found.findCalls();
            found.addCallers();
        }
        return found;
    }

    private void findCalls() {
        ConstantMapper addresses = new ConstantMapper(global -> {
            if (global instanceof Function function) {
                addressTaken.add(function);
            }
            return global;
        });
        module.variables().forEach(addresses::mapInitializer);
        for (Function function : module.definitions()) {
            function.forEachInstruction(instruction -> note(instruction, function, addresses));
        }
    }

    private void note(Instruction instruction, Function owner, ConstantMapper addresses) {
        Function callee = instruction.calledFunction();
        if (callee != null) {
            callers.computeIfAbsent(callee, key -> new ArrayList<>()).add(owner);
        } else if (instruction.isIndirectCall()) {
            indirectCallers
                    .computeIfAbsent(instruction.call().signature(), key -> new ArrayList<>())
                    .add(owner);
        }
        for (int i = 0; i < instruction.argumentCount(); i++) {
            if (instruction.operand(i) instanceof Constant constant) {
                addresses.map(constant);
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
        return addressTaken.contains(function);
    }
}
