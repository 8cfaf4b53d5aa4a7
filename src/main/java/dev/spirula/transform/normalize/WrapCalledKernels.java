package dev.spirula.transform.normalize;

import dev.spirula.concurrent.Workers;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.operation.Opcode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Moves the body of each called kernel to an internal function, which the kernel and its callers then call. OpenCL C
 * lets one kernel call another, but SPIR-V forbids calling an entry point.
 *
 * <pre>
 * call @kernel(%x)   becomes   call @kernel.body(%x)
 * </pre>
 */
public final class WrapCalledKernels {
    private WrapCalledKernels() {}

    public static void run(IrModule module, Workers workers) {
        List<Function> definitions = module.definitions();
        List<Instruction> calls = Collections.synchronizedList(new ArrayList<>());
        workers.forEach(definitions, function -> {
            if (function.mayContain(Opcode.CALL) && function.anyInstruction(WrapCalledKernels::callsKernel)) {
                function.forEachInstruction(instruction -> {
                    if (callsKernel(instruction)) {
                        calls.add(instruction);
                    }
                });
            }
        });
        Map<Value, List<Instruction>> callsOf = new HashMap<>();
        for (Instruction call : calls) {
            callsOf.computeIfAbsent(call.callee(), kernel -> new ArrayList<>()).add(call);
        }
        for (Function kernel : definitions) {
            if (callsOf.containsKey(kernel)) {
                Function body = Forwarders.splitOffBody(module, kernel);
                callsOf.get(kernel).forEach(call -> call.setOperand(call.argumentCount(), body));
            }
        }
    }

    public static boolean callsKernel(Instruction instruction) {
        Function callee = instruction.calledFunction();
        return callee != null && callee.isKernel() && !callee.isDeclaration();
    }
}
