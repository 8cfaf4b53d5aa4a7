package dev.spirula.transform.pointer;

import dev.spirula.ir.AddressSpace;
import dev.spirula.ir.Builder;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IntType;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Type;
import dev.spirula.ir.Value;
import java.util.HashMap;
import java.util.Map;

/** Local words that hold a copy of what cannot be retyped, such as a stage's input or a texel, for one access. */
final class Scratch {
    private final Builder entry;
    private final Map<Type, Variable> variables = new HashMap<>();

    Scratch(IrModule module, Function function) {
        this.entry = new Builder(module, function);
    }

    Memory holding(Value contents, Instruction origin, Builder builder) {
        long size = builder.layout().allocSize(contents.type());
        Type words = WordMemory.type(IntType.I32, size, AddressSpace.FUNCTION, builder.types());
        Variable variable = variables.computeIfAbsent(words, type -> new Variable(entry.alloca(type, Integer.BYTES), type, null));
        Memory memory = new WordMemory(variable, IntType.I32, origin, builder);
        memory.store(contents, Position.START);
        return memory;
    }

    /** Puts the variables that were needed at the start of the function. */
    void declare() {
        entry.function().entry().instructions().addAll(0, entry.block().instructions());
    }
}
