package dev.spirula.transform.optimize;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.target.Target;
import dev.spirula.transform.normalize.SpecialGlobals;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Removes the functions and variables that their linkage lets go, and that nothing kept refers to. Needs no aliases.
 */
public final class RemoveUnusedGlobals {
    private final Set<GlobalValue> unused = new HashSet<>();
    private final Set<Constant> visited = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<GlobalValue> unscanned = new ArrayDeque<>();

    private RemoveUnusedGlobals() {}

    public static void run(IrModule module) {
        removeIf(module, RemoveUnusedGlobals::isDiscardable);
    }

    /** The host reaches entry points, embedded bitcode and decorated variables, whatever their linkage. */
    private static boolean isDiscardable(GlobalValue global) {
        if (!global.linkage().isDiscardable()) {
            return false;
        }
        return global instanceof Function function
                ? !function.isKernel() && !Target.isShaderEntryPoint(function)
                : !SpecialGlobals.isEmbedded(global) && global.attachments().get(DecorationNodes.KIND) == null;
    }

    public static void removeIf(IrModule module, Predicate<GlobalValue> removable) {
        Set<GlobalValue> unused = unusedAmong(module, removable);
        if (!unused.isEmpty()) {
            module.functions().removeIf(unused::contains);
            module.variables().removeIf(unused::contains);
        }
    }

    /** The globals that may go, and that none which must stay refers to at any depth. */
    private static Set<GlobalValue> unusedAmong(IrModule module, Predicate<GlobalValue> removable) {
        RemoveUnusedGlobals pass = new RemoveUnusedGlobals();
        pass.classify(module.functions(), removable);
        pass.classify(module.variables(), removable);
        while (!pass.unused.isEmpty() && !pass.unscanned.isEmpty()) {
            pass.scan(pass.unscanned.pop());
        }
        return pass.unused;
    }

    private void classify(List<? extends GlobalValue> globals, Predicate<GlobalValue> removable) {
        for (GlobalValue global : globals) {
            (removable.test(global) ? unused : unscanned).add(global);
        }
    }

    private void scan(GlobalValue global) {
        if (global instanceof Function function) {
            function.forEachInstruction(this::markOperands);
        } else if (global instanceof GlobalVariable variable) {
            mark(variable.initializer());
        }
    }

    private void markOperands(Instruction instruction) {
        for (int i = 0; i < instruction.operandCount(); i++) {
            mark(instruction.operand(i));
        }
    }

    private void mark(@Nullable Value value) {
        if (value instanceof GlobalValue global) {
            if (unused.remove(global)) {
                unscanned.push(global);
            }
        } else if (value instanceof Constant constant && constant.isSymbolic() && visited.add(constant)) {
            for (Constant part : constant.parts()) {
                mark(part);
            }
        }
    }
}
