package dev.spirula.transform.launch;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.analysis.CallGraph;
import dev.spirula.ir.type.Handles;
import dev.spirula.target.operation.Printf;
import dev.spirula.transform.optimize.Copies;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gives each kernel its own copy of the functions that depend on which kernel runs: those that read its push constants,
 * and those that may get a pointer to one of its arguments. An entry point must not even mention another's resources.
 * All other functions stay shared.
 */
final class SeparateKernels {
    private final IrModule module;
    private final CallGraph graph = new CallGraph();
    private final Handles handles = new Handles();
    private final Set<Function> dependent = new HashSet<>();

    /** The dependent functions that some kernel already has as they are. */
    private final Set<Function> taken = new HashSet<>();

    private SeparateKernels(IrModule module) {
        this.module = module;
    }

    /** Returns the functions that each kernel has to itself, the kernel first. */
    static Map<Function, List<Function>> run(IrModule module) {
        SeparateKernels pass = new SeparateKernels(module);
        List<Function> kernels = module.definitions(Function::isKernel);
        pass.graph.calleesFirst(kernels).forEach(pass::classify);
        Map<Function, List<Function>> owned = new LinkedHashMap<>();
        kernels.forEach(kernel -> owned.put(kernel, pass.separate(kernel)));
        return owned;
    }

    private void classify(Function function) {
        if (function.anyInstruction(this::dependsOnKernel)
                || function.signature().parameters().stream().anyMatch(handles::holdsReference)) {
            dependent.add(function);
        }
    }

    private boolean dependsOnKernel(Instruction instruction) {
        return switch (instruction.opcode()) {
            case ALLOCA, GEP, ADDRSPACE_CAST, PHI, SELECT -> false;
            case SPIRV ->
                Geometry.isReplaced(instruction)
                        || Printf.isCall(instruction)
                        || handles.holdsReference(instruction.type());
            default -> handles.holdsReference(instruction.type()) || dependent.contains(instruction.calledFunction());
        };
    }

    private List<Function> separate(Function kernel) {
        List<Function> functions = new ArrayList<>(List.of(kernel));
        Map<Function, Function> own = new HashMap<>();
        for (int i = 0; i < functions.size(); i++) {
            for (Instruction call : graph.callsIn(functions.get(i))) {
                Function callee = call.calledFunction();
                if (callee != null && !callee.isDeclaration() && dependent.contains(callee)) {
                    call.setOperand(call.argumentCount(), own.computeIfAbsent(callee, original -> {
                        functions.add(claim(original));
                        return functions.getLast();
                    }));
                }
            }
        }
        return functions;
    }

    /** A later kernel may meet a copy, through a function that it copies in turn. */
    private Function claim(Function function) {
        Function own = taken.contains(function) ? Copies.internal(module, function) : function;
        taken.add(own);
        dependent.add(own);
        return own;
    }
}
