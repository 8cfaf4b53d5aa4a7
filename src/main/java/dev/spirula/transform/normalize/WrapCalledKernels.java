package dev.spirula.transform.normalize;

import dev.spirula.concurrent.Workers;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.operation.Opcode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * OpenCL C lets one kernel call another, but SPIR-V forbids calling an entry point. The callers of a kernel get an
 * internal function with its body, and the kernel just calls that.
 */
public final class WrapCalledKernels {
    private WrapCalledKernels() {}

    public static void run(IrModule module, Workers workers) {
        List<Function> definitions = module.definitions();
        Set<Function> called = ConcurrentHashMap.newKeySet();
        List<Function> callers = Collections.synchronizedList(new ArrayList<>());
        workers.forEach(definitions, function -> {
            if (function.mayContain(Opcode.CALL) && function.anyInstruction(WrapCalledKernels::callsKernel)) {
                callers.add(function);
                forEachKernelCall(function, call -> called.add((Function) call.callee()));
            }
        });
        Map<Function, Function> bodies = new HashMap<>();
        for (Function kernel : definitions) {
            if (called.contains(kernel)) {
                bodies.put(kernel, Forwarders.splitOffBody(module, kernel));
            }
        }
        for (Function caller : callers) {
            forEachKernelCall(bodies.getOrDefault(caller, caller), call -> {
                Function body = Objects.requireNonNull(bodies.get((Function) call.callee()));
                call.setOperand(call.argumentCount(), body);
            });
        }
    }

    public static boolean callsKernel(Instruction instruction) {
        Function callee = instruction.calledFunction();
        return callee != null && callee.isKernel() && !callee.isDeclaration();
    }

    private static void forEachKernelCall(Function function, Consumer<Instruction> action) {
        function.forEachInstruction(instruction -> {
            if (callsKernel(instruction)) {
                action.accept(instruction);
            }
        });
    }
}
