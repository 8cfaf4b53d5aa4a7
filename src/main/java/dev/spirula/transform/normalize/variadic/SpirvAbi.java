package dev.spirula.transform.normalize.variadic;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * What clang expects on SPIR-V: the arguments are laid out like a structure, and a {@code va_list} is a {@code cursor}
 * that points to the next. A {@code byval} argument is there as a pointer to a copy.
 */
record SpirvAbi(PointerType cursor) implements VariadicAbi {
    @Override
    public Value pass(Instruction call, Builder builder) {
        DataLayout layout = builder.layout();
        List<Value> values = new ArrayList<>();
        for (Argument argument : Argument.variadic(call, layout)) {
            Value value = argument.value();
            values.add(
                    argument.isByValue()
                            ? builder.cast(Opcode.ADDRSPACE_CAST, argument.copy(builder), value.type())
                            : value);
        }
        if (values.isEmpty()) {
            return Constant.zero(cursor);
        }
        Type struct = builder.types().struct(values.stream().map(Value::type).toList(), false);
        Value buffer = ArgumentArea.allocate(struct, layout.alignment(struct), builder);
        for (int i = 0; i < values.size(); i++) {
            Value address = builder.addBytes(buffer, layout.offsetOf(struct, i));
            builder.store(address, values.get(i), layout.alignment(struct.member(i)));
        }
        return builder.cast(Opcode.ADDRSPACE_CAST, buffer, cursor);
    }

    @Override
    public void start(Value list, Value passed, Builder builder) {
        builder.store(list, passed, builder.layout().alignment(cursor));
    }

    @Override
    public void copy(Value list, Value source, Builder builder) {
        start(list, builder.load(cursor, source, builder.layout().alignment(cursor)), builder);
    }

    @Override
    public Value next(Value list, Type type, Builder builder) {
        long alignment = builder.layout().alignment(type);
        long size = builder.layout().allocSize(type);
        return builder.load(type, ArgumentArea.advance(list, cursor, alignment, size, builder), alignment);
    }
}
