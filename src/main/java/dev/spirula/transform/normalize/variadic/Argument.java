package dev.spirula.transform.normalize.variadic;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** An argument of a call. If it is {@code byval}, {@code value} points to the {@code type} that is passed. */
record Argument(Value value, Type type, long alignment, boolean isByValue) {
    static List<Argument> fixed(Instruction call, DataLayout layout) {
        return between(0, call.call().signature().parameters().size(), call, layout);
    }

    static List<Argument> variadic(Instruction call, DataLayout layout) {
        return between(call.call().signature().parameters().size(), call.argumentCount(), call, layout);
    }

    static Argument of(Value value, DataLayout layout) {
        return new Argument(value, value.type(), layout.alignment(value.type()), false);
    }

    private static List<Argument> between(int start, int end, Instruction call, DataLayout layout) {
        List<Argument> arguments = new ArrayList<>();
        for (int i = start; i < end; i++) {
            Attributes attributes = call.callAttributes().parameter(i);
            Type copied = attributes.has(Attribute.BY_VALUE) ? attributes.pointee() : null;
            if (copied == null) {
                arguments.add(of(call.operand(i), layout));
            } else {
                long alignment = attributes.alignment() != 0 ? attributes.alignment() : layout.alignment(copied);
                arguments.add(new Argument(call.operand(i), copied, alignment, true));
            }
        }
        return arguments;
    }

    /** A {@code byval} argument is copied as bytes, since its type's padding may be another member of a union. */
    void storeAt(Value address, long known, Builder builder) {
        if (!isByValue) {
            builder.store(address, value, known);
            return;
        }
        Value size = Constant.integer(
                builder.addressType(address.type()), builder.layout().allocSize(type));
        builder.intrinsic(Intrinsic.MEMCPY, MarkerType.VOID, address, value, size, IntConstant.FALSE);
    }

    /** Returns the address of a new copy. */
    Value copy(Builder builder) {
        Value copy = ArgumentArea.allocate(type, alignment, builder);
        storeAt(copy, alignment, builder);
        return copy;
    }
}
