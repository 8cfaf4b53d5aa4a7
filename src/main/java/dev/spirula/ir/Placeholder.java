package dev.spirula.ir;

/** Stands for a value that is used before it is made. Whoever makes one removes it with {@link Replacements}. */
public final class Placeholder extends Local {
    public Placeholder(Function function, Type type) {
        super(function, type);
    }
}
