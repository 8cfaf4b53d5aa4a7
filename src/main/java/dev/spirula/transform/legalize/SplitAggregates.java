package dev.spirula.transform.legalize;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.type.Type;
import java.util.List;

/**
 * Dissolves each aggregate that holds an illegal type or an empty array into its members, so that later steps meet only
 * scalars and vectors of illegal types. Legal members stay whole.
 *
 * <pre>
 * phi { i3, [0 x i8], [2 x float] }   becomes   phi i3; phi [2 x float]
 * </pre>
 */
final class SplitAggregates extends Splitter {
    SplitAggregates(Context context, Function function) {
        super(context, function);
    }

    @Override
    protected boolean dissolves(Type aggregate) {
        return !legal.isLegalValue(aggregate);
    }

    @Override
    protected List<Type> splitType(Type type) {
        return List.of(type);
    }

    @Override
    protected List<Value> splitConstant(Constant constant) {
        return List.of(constant);
    }

    @Override
    protected List<Value> compute(Instruction instruction, Builder builder) {
        return move(instruction, builder);
    }
}
