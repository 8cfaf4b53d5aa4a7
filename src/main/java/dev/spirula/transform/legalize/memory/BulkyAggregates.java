package dev.spirula.transform.legalize.memory;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.legalize.Context;
import dev.spirula.transform.legalize.Splitter;
import dev.spirula.transform.legalize.StorageTypes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds large aggregates that are illegal in memory in their {@linkplain StorageTypes storage types}, since taking them
 * apart would make too much code. A member that is inserted or extracted changes type through a variable.
 *
 * <pre>
 * load [9000 x i24], ptr %p   becomes   load [9000 x i32], ptr %p
 * </pre>
 */
public final class BulkyAggregates extends Splitter {
    public BulkyAggregates(Context context, Function function) {
        super(context, function);
    }

    @Override
    protected boolean dissolves(Type aggregate) {
        return false;
    }

    @Override
    protected List<Type> splitType(Type type) {
        return List.of(legal.isBulky(type) ? context.storage().of(type) : type);
    }

    @Override
    protected List<Value> splitConstant(Constant constant) {
        return List.of(new StorageConstants(context).convert(constant));
    }

    @Override
    protected List<Value> compute(Instruction instruction, Builder builder) {
        return switch (instruction.opcode()) {
            case LOAD, STORE -> partByPart(instruction, builder);
            case EXTRACT_VALUE -> List.of(extract(instruction, builder));
            case INSERT_VALUE -> List.of(insert(instruction, builder));
            default -> move(instruction, builder);
        };
    }

    private Value extract(Instruction extract, Builder builder) {
        Type wanted = partTypes(extract.type()).getFirst();
        Detail path = storedPath(extract);
        if (path == null) {
            return Constant.zero(wanted);
        }
        Type stored = context.storage().of(extract.type());
        return reinterpret(builder.emit(Opcode.EXTRACT_VALUE, stored, path, part(extract, 0)), wanted, stored, builder);
    }

    private Value insert(Instruction insert, Builder builder) {
        Value whole = part(insert, 0);
        Detail path = storedPath(insert);
        if (path == null) {
            return whole;
        }
        Type stored = context.storage().of(insert.operand(1).type());
        Value member = reinterpret(part(insert, 1), stored, stored, builder);
        return builder.emit(Opcode.INSERT_VALUE, whole.type(), path, whole, member);
    }

    /** Null if the member takes no room. */
    private @Nullable Detail storedPath(Instruction instruction) {
        Type type = instruction.operand(0).type();
        int[] path = instruction.indices().clone();
        for (int i = 0; i < path.length; i++) {
            int member = path[i];
            path[i] = context.storage().place(type, member);
            if (path[i] == StorageTypes.ABSENT) {
                return null;
            }
            type = type.member(member);
        }
        return new Detail.Indices(path);
    }

    private Value reinterpret(Value value, Type type, Type stored, Builder builder) {
        if (value.type() == type) {
            return value;
        }
        long alignment = context.layout().alignment(stored);
        Value slot = builder.alloca(stored, alignment);
        builder.store(slot, value, alignment);
        return builder.load(type, slot, alignment);
    }
}
