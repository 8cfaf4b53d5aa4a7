package dev.spirula.transform.normalize;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.MarkerType;
import java.util.List;

/** Builds prologues: functions that set up memory, and that other functions call first. */
public final class Prologues {
    private Prologues() {}

    /** Adds an internal function with no parameters and no result, and returns a builder in its entry. */
    public static Builder define(IrModule module, String name, int position) {
        FunctionType signature = module.types().function(MarkerType.VOID, List.of(), false);
        Builder builder = new Builder(module, module.addInternalFunction(name, signature, position));
        builder.enter(new Block());
        return builder;
    }

    /** Has {@code caller} call {@code prologue} before all else, earlier prologues included. */
    public static void call(IrModule module, Function caller, Function prologue) {
        Builder builder = new Builder(module, caller);
        caller.entry().instructions().addFirst(builder.call(prologue));
        caller.setAttributes(caller.attributes().touchingMemory());
    }
}
