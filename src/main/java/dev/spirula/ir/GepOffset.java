package dev.spirula.ir;

import java.util.ArrayList;
import java.util.List;

/**
 * The bytes that a {@code getelementptr} on scalars adds to its base: a constant, and a stride for each index that is
 * not constant.
 *
 * @param selected the type that the last index selects
 */
public record GepOffset(long constant, List<Step> steps, Type selected) {
    public record Step(Value index, long stride) {}

    public static GepOffset of(Operation gep, DataLayout layout) {
        long constant = 0;
        List<Step> steps = new ArrayList<>(0);
        Type type = gep.sourceType();
        for (int i = 1; i < gep.operandCount(); i++) {
            Value index = gep.operand(i);
            if (i > 1 && type instanceof StructType) {
                int member = (int) ((IntConstant) index).unsigned();
                constant += layout.offsetOf(type, member);
                type = type.member(member);
                continue;
            }
            // The first index steps over the source type itself.
            type = i == 1 ? type : type.member(0);
            if (index instanceof IntConstant known) {
                constant += known.signed() * layout.allocSize(type);
            } else {
                steps.add(new Step(index, layout.allocSize(type)));
            }
        }
        return new GepOffset(constant, steps, type);
    }
}
