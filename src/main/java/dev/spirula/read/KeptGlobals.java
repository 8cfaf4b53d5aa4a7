package dev.spirula.read;

import dev.spirula.ir.Alias;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;

/** Decides for both readers which of the input's globals the module keeps. */
public final class KeptGlobals {
    /** Calls of functions with this prefix are read as debug records. */
    public static final String DEBUG_PREFIX = "llvm.dbg.";

    private KeptGlobals() {}

    /** Adds {@code global} to the module's list of its kind, unless it only {@link #declaresInstruction}. */
    public static void list(GlobalValue global, IrModule module) {
        if (global instanceof GlobalVariable variable) {
            module.variables().add(variable);
        } else if (global instanceof Alias alias) {
            module.aliases().add(alias);
        } else if (global instanceof Function function && !declaresInstruction(function)) {
            module.functions().add(function);
        }
    }

    /** Whether the calls of {@code function} are read as intrinsics or debug records, which have no callee. */
    public static boolean declaresInstruction(Function function) {
        return function.intrinsic() != null || function.name().startsWith(DEBUG_PREFIX);
    }
}
