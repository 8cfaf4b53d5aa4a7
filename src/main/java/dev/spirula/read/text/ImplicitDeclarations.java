package dev.spirula.read.text;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The calls of {@code llvm.} names that have neither a declaration nor an {@link Intrinsic}. Each has a callee of its
 * own while bodies are parsed in parallel; afterwards those that are alike come to share one.
 */
final class ImplicitDeclarations {
    private final List<Instruction> calls = new ArrayList<>();

    synchronized void add(Instruction call) {
        calls.add(call);
    }

    /** Appends the declarations in the order of their names, as LLVM does. */
    synchronized void addTo(IrModule module) {
        if (calls.isEmpty()) {
            return;
        }
        calls.sort(Comparator.comparing((Instruction call) -> ((Function) call.callee()).name())
                .thenComparingInt(Instruction::position));
        Map<String, Map<Type, Function>> overloadsByName = new HashMap<>();
        for (Instruction call : calls) {
            Function own = (Function) call.callee();
            Map<Type, Function> overloads = overloadsByName.computeIfAbsent(own.name(), unused -> new HashMap<>());
            Function shared = overloads.get(own.signature());
            if (shared == null) {
                // A name without type suffixes may be called with several signatures.
                String name = overloads.isEmpty() ? own.name() : own.name() + "." + overloads.size();
                shared = new Function(name, (PointerType) own.type(), own.signature(), own.position());
                overloads.put(own.signature(), shared);
                module.functions().add(shared);
            }
            call.setOperand(call.argumentCount(), shared);
        }
    }
}
