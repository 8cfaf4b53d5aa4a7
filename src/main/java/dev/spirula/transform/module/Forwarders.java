package dev.spirula.transform.module;

import dev.spirula.ir.Block;
import dev.spirula.ir.Builder;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;

/** Builds functions that are only another name for one with the same signature. */
final class Forwarders {
    private Forwarders() {}

    /** Gives {@code forwarder}, which has no body, one that passes the call on to {@code callee}. */
    static void define(IrModule module, Function forwarder, Function callee) {
        Builder builder = new Builder(module, forwarder);
        builder.enter(new Block());
        Value result = builder.call(callee, forwarder.parameters().toArray(new Value[0]));
        builder.ret(result.type().isVoid() ? null : result);
    }
}
