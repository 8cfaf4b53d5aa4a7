package dev.spirula.transform.logical.access;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.logical.root.Position;
import dev.spirula.transform.logical.root.Variable;
import java.util.HashMap;
import java.util.Map;

/** Local variables that hold a copy of something for the length of one access. */
final class Scratch {
    private final Builder entry;
    private final Map<Type, Variable> arrays = new HashMap<>();
    private final Map<Type, Variable> words = new HashMap<>();

    Scratch(IrModule module, Function function) {
        this.entry = new Builder(module, function);
    }

    /** A variable in which an array can be indexed. */
    Variable array(Type type) {
        return arrays.computeIfAbsent(type, this::allocate);
    }

    private Variable allocate(Type type) {
        return new Variable(entry.alloca(type, Integer.BYTES), type, null);
    }

    /** Copies a value to local words, which any access fits. Serves what cannot be retyped, such as a texel. */
    Memory holding(Value contents, Instruction origin, Builder builder) {
        long size = builder.layout().allocSize(contents.type());
        Type type = WordMemory.type(IntType.I32, size, AddressSpace.FUNCTION, builder.types());
        Memory memory = new WordMemory(words.computeIfAbsent(type, this::allocate), IntType.I32, origin, this, builder);
        memory.store(contents, Position.START);
        return memory;
    }

    void declare() {
        entry.prependToEntry();
    }
}
