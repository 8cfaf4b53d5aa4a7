package dev.spirula.ir;

import dev.spirula.ir.edit.Replacements;
import dev.spirula.ir.type.Type;

/** Stands for a value that is used before it is made. Whoever makes one removes it with {@link Replacements}. */
public final class Placeholder extends Local {
    public Placeholder(Function function, Type type) {
        super(function, type);
    }
}
