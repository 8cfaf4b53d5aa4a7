package dev.spirula.read;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.IrModule;
import java.util.Map;

/**
 * An input that has been read but for its function bodies, most of which a program may never need.
 *
 * @param module has every global. A function looks like a declaration until its body is read
 * @param bodies what reads the body of each defined function. Each runs at most once, and several may at a time
 */
public record Unit(IrModule module, Map<Function, Runnable> bodies) {
    /** Does nothing for a declaration. */
    public void readBody(Function function) {
        Runnable reader = bodies.get(function);
        if (reader != null) {
            reader.run();
        }
    }

    public boolean defines(GlobalValue global) {
        return !global.isDeclaration() || bodies.containsKey(global);
    }
}
