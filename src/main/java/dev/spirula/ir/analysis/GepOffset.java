package dev.spirula.ir.analysis;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Operation;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * The bytes that a {@code getelementptr} adds to its base: a constant, and a stride for each index that is not a
 * plain number.
 *
 * @param selected the type that the last index selects
 */
public record GepOffset(long constant, List<Step> steps, Type selected) {
    /** {@code index} counts values of {@code type} that lie {@code stride} bytes apart. */
    public record Step(Value index, Type type, long stride) {}

    public static GepOffset of(Operation gep, DataLayout layout) {
        long constant = 0;
        List<Step> steps = new ArrayList<>(0);
        Type type = gep.sourceType();
        for (int i = 1; i < gep.operandCount(); i++) {
            Value index = gep.operand(i);
            if (i > 1 && type instanceof StructType) {
                Value lane = index.type().isVector() ? ((Constant) index).member(0) : index;
                int member = (int) ((IntConstant) lane).unsigned();
                constant += layout.offsetOf(type, member);
                type = type.member(member);
                continue;
            }
            // The first index steps over the source type itself.
            long stride = i == 1 ? layout.allocSize(type) : layout.offsetOf(type, 1);
            type = i == 1 ? type : type.member(0);
            if (index instanceof IntConstant known) {
                constant += known.signed() * stride;
            } else {
                steps.add(new Step(index, type, stride));
            }
        }
        return new GepOffset(constant, steps, type);
    }
}
