package dev.spirula.ir;

import dev.spirula.ir.edit.Replacements;
import dev.spirula.ir.type.Type;

/** A forward reference to a value that is not yet built. Its creator removes it with {@link Replacements}. */
public final class Placeholder extends Local {
    public Placeholder(Function function, Type type) {
        super(function, type);
    }
}
