package dev.spirula.transform.optimize;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Walks the calls of a shader module, which may neither recurse nor go through a pointer. */
public final class CallGraph {
    /** A function whose callees are being visited. */
    private record Frame(Function function, ArrayDeque<Instruction> calls) {}

    private final Set<Function> entered = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Function> finished = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Function> calleesFirst = new ArrayList<>();

    private CallGraph() {}

    /** Drops the functions that can never run, and returns the other definitions, each after those that it calls. */
    public static List<Function> keepReachable(IrModule module, boolean withConstructors) {
        CallGraph graph = walk(module, withConstructors);
        module.functions().removeIf(function -> !graph.entered.contains(function));
        return graph.calleesFirst;
    }

    /** The definitions that can run, each after those that it calls. */
    public static List<Function> calleesFirst(IrModule module) {
        return walk(module, false).calleesFirst;
    }

    private static CallGraph walk(IrModule module, boolean withConstructors) {
        CallGraph graph = new CallGraph();
        for (Function function : module.functions()) {
            if (function.isEntryPoint() || function.isExported() || (withConstructors && isConstructor(function))) {
                graph.visit(function);
            }
        }
        return graph;
    }

    /** Nothing calls a library's constructors, but only they tell which resources its globals stand for. */
    private static boolean isConstructor(Function function) {
        return function.name().startsWith("_GLOBAL__sub_I_");
    }

    private void visit(Function root) {
        ArrayDeque<Frame> path = new ArrayDeque<>();
        enter(root, path);
        while (!path.isEmpty()) {
            Instruction call = path.element().calls().poll();
            if (call == null) {
                finish(path.pop().function());
                continue;
            }
            Function callee = Objects.requireNonNull(call.calledFunction());
            if (!enter(callee, path) && !finished.contains(callee)) {
                throw new InputException(
                        call.position(), "this call of @" + callee.name() + " is recursive, which Vulkan forbids");
            }
        }
    }

    private boolean enter(Function function, ArrayDeque<Frame> path) {
        boolean first = entered.add(function);
        if (first) {
            path.push(new Frame(function, callsIn(function)));
        }
        return first;
    }

    private void finish(Function function) {
        finished.add(function);
        if (!function.isDeclaration()) {
            calleesFirst.add(function);
        }
    }

    private static ArrayDeque<Instruction> callsIn(Function function) {
        ArrayDeque<Instruction> calls = new ArrayDeque<>();
        for (Block block : function.blocks()) {
            for (Instruction instruction : block.instructions()) {
                if (instruction.calledFunction() != null) {
                    calls.add(instruction);
                }
                checkTakesNoFunction(instruction);
            }
        }
        return calls;
    }

    private static void checkTakesNoFunction(Instruction instruction) {
        for (int i = 0; i < instruction.argumentCount(); i++) {
            if (instruction.operand(i) instanceof Function function) {
                throw new InputException(
                        instruction.position(), "a shader cannot take the address of @" + function.name());
            }
        }
    }
}
