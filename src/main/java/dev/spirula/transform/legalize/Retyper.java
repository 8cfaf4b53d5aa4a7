package dev.spirula.transform.legalize;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Splitter} in which each value stays one value, and vectors keep their length. */
abstract class Retyper extends Splitter {
    Retyper(Context context, Function function) {
        super(context, function);
    }

    /** The type that stands for {@code scalar}, which may be itself. */
    abstract Type retype(Type scalar);

    /** A constant that is not a vector, in its new type. */
    abstract Constant retype(Constant scalar, Type type);

    /** The new result of an instruction that looks inside its values, or null for one that only moves them. */
    abstract @Nullable Value convert(Instruction instruction, Builder builder);

    @Override
    protected final List<Type> splitType(Type type) {
        return List.of(newType(type));
    }

    final Type newType(Type type) {
        return types.withScalar(type, retype(type.scalar()));
    }

    @Override
    protected final List<Value> splitConstant(Constant constant) {
        Type type = newType(constant.type());
        if (!type.isVector()) {
            return List.of(retype(constant, type));
        }
        List<Constant> lanes = new ArrayList<>();
        for (int i = 0; i < type.lanes(); i++) {
            lanes.add(retype(constant.member(i), type.scalar()));
        }
        return List.of(Constant.aggregate(type, lanes));
    }

    @Override
    protected final List<Value> compute(Instruction instruction, Builder builder) {
        Value converted = convert(instruction, builder);
        if (converted != null) {
            return List.of(converted);
        }
        return switch (instruction.opcode()) {
            case LOAD, STORE, SWITCH, BITCAST, EXTRACT_ELEMENT, INSERT_ELEMENT, SHUFFLE ->
                partByPart(instruction, builder);
            default ->
                instruction.isSpirv(SpirvOperation.Kind.GROUP_MOVE)
                        ? partByPart(instruction, builder)
                        : move(instruction, builder);
        };
    }
}
