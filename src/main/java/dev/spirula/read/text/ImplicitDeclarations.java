package dev.spirula.read.text;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The calls of {@code llvm.} functions that are neither declared nor a known {@link Intrinsic}. While bodies are parsed
 * in parallel, each call has its own callee. Callees of one name and signature are merged afterwards.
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
