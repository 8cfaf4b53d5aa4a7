package dev.spirula.target;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.IrModule;

/** What a module may leave to another. */
public final class Imports {
    private Imports() {}

    /** The refusal of a variable or a function that no later link could supply. */
    public static InputException undefined(GlobalValue symbol, int position, IrModule module) {
        String fault = module.isWholeProgram()
                ? "is not defined in any input; add the file that defines it"
                : "is not defined, and Vulkan cannot link; add its IR with --link";
        return new InputException(
                position,
                "'@" + symbol.name() + "' " + fault
                        + ", or make the module a library with the triple's stage 'library'");
    }
}
