package dev.spirula.transform.normalize;

import dev.spirula.ir.Block;
import dev.spirula.ir.CallingConvention;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.type.PointerType;

/** Builds functions that only call another with the same signature. */
public final class Forwarders {
    private static final String BODY = ".body";

    private Forwarders() {}

    /** Whether {@code function} has lost its body to {@link #splitOffBody}, which is done for its callers' sake. */
    public static boolean wasSplit(Function function) {
        return function.anyInstruction(call -> {
            Function callee = call.calledFunction();
            return callee != null && callee.name().equals(function.name() + BODY);
        });
    }

    static void define(IrModule module, Function forwarder, Function callee) {
        Builder builder = new Builder(module, forwarder);
        builder.enter(new Block());
        Value result = builder.call(callee, forwarder.parameters().toArray(new Value[0]));
        builder.ret(result.type().isVoid() ? null : result);
    }

    /** Moves the body of {@code function} to a new internal one, which it then calls. Returns the new one. */
    public static Function splitOffBody(IrModule module, Function function) {
        Function body = new Function(
                function.name() + BODY, (PointerType) function.type(), function.signature(), function.position());
        body.setLinkage(Linkage.INTERNAL);
        body.setConvention(CallingConvention.SPIR_FUNC);
        body.setAttributes(function.attributes());
        body.setAttachments(function.attachments().only(Attachments.DEBUG));
        body.takeBodyOf(function);
        module.functions().add(body);
        define(module, function, body);
        return body;
    }
}
