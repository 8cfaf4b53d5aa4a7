package dev.spirula.transform.logical;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Refusals;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.analysis.CallGraph;
import dev.spirula.ir.type.Handles;
import dev.spirula.transform.optimize.Inliner;
import dev.spirula.transform.optimize.PromoteMemory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/**
 * Inlines calls and promotes allocas, so that each access of a shader names the variable or binding that it reaches, as
 * logical addressing requires. Also drops the functions that nothing can call.
 *
 * <pre>
 * define @set(ptr %p) { store 1, %p }   becomes   store 1, @v
 * call @set(@v)
 * </pre>
 */
public final class ExposeReferences {
    private ExposeReferences() {}

    public static void run(IrModule module, Workers workers) {

        List<Function> calleesFirst = keepReachable(module, true);
        workers.forEach(calleesFirst, function -> PromoteMemory.run(module, function));

        Handles handles = new Handles();
        Inliner inliner = new Inliner(module, handles);
        List<Function> outermost = new ArrayList<>();
        for (Function function : calleesFirst) {
            boolean changed = inliner.inlineCallsIn(function);
            if (inliner.inlines(function)) {
                if (changed) {
                    PromoteMemory.run(module, function);
                }
                inliner.finish(function);
            } else if (changed) {
                outermost.add(function);
            }
        }
        workers.forEach(outermost, function -> PromoteMemory.run(module, function));

        // Drop fully inlined functions first, so that their uses of globals do not block the forwarding.
        keepReachable(module, true);
        ForwardHandles.run(module, handles);
        if (!module.definitions(ExposeReferences::isConstructor).isEmpty()) {
            keepReachable(module, false);
        }
    }

    /** Drops the functions that can never run, and returns the other definitions, each after those that it calls. */
    private static List<Function> keepReachable(IrModule module, boolean withConstructors) {
        // Nothing calls a library's constructors, but only they tell which resources its globals stand for.
        List<Function> roots = new ArrayList<>(module.functions());
        roots.removeIf(function ->
                !function.isEntryPoint() && !function.isExported() && !(withConstructors && isConstructor(function)));
        List<Function> reached = new CallGraph().calleesFirst(roots);
        Refusals.forEach(reached, function -> function.forEachInstruction(ExposeReferences::checkTakesNoFunction));
        module.functions().retainAll(new HashSet<>(reached));
        List<Function> definitions = new ArrayList<>(reached);
        definitions.removeIf(Function::isDeclaration);
        return definitions;
    }

    private static boolean isConstructor(Function function) {
        return function.name().startsWith("_GLOBAL__sub_I_");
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
