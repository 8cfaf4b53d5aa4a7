package dev.spirula.transform.optimize;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.OrderBlocks;

/** Copies functions and {@code byval} arguments. */
public final class Copies {
    private Copies() {}

    /** Adds an internal copy of a definition, without debug information. */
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

    /** Makes the copy that {@code byval} implies. The result has the type of {@code source}. */
    public static Value byValue(Builder builder, Value source, Type type, long alignment, Type sizeType) {
        Value copy = builder.alloca(type, Math.max(alignment, builder.layout().alignment(type)));
        Value size = Constant.integer(sizeType, builder.layout().allocSize(type));
        builder.intrinsic(Intrinsic.MEMCPY, MarkerType.VOID, copy, source, size, IntConstant.FALSE);
        return builder.cast(Opcode.ADDRSPACE_CAST, copy, source.type());
    }
}
