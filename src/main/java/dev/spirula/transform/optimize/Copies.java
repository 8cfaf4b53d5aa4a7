package dev.spirula.transform.optimize;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.transform.OrderBlocks;

/** Copies of whole functions. */
public final class Copies {
    private Copies() {}

    /** Adds a copy of a definition that only this module sees. It has no debug information. */
    public static Function internal(IrModule module, Function original) {
        Function copy =
                module.addInternalFunction(original.name() + ".copy", original.signature(), original.position());
        copy.setConvention(original.convention());
        copy.setAttributes(original.attributes());
        Builder builder = new Builder(module, copy);
        Instruction call = builder.call(original, copy.parameters().toArray(new Value[0]));
        builder.enter(new Block());
        builder.ret(new InlinedBody(call, original, builder).build());
        copy.debugRecords().clear();
        OrderBlocks.run(copy);
        return copy;
    }
}
