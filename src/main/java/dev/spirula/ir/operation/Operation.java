package dev.spirula.ir.operation;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.type.Type;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What instructions and constant expressions share. {@link Opcode} lists each one's operands and detail. */
public sealed interface Operation permits Instruction, ConstantExpression {
    Opcode opcode();

    Type type();

    int operandCount();

    Value operand(int index);

    @Nullable
    Detail detail();

    /** A set of {@link Flags}. */
    int flags();

    /** Whether any of {@code mask}'s {@link Flags} is set. */
    default boolean has(int mask) {
        return (flags() & mask) != 0;
    }

    default Predicate predicate() {
        return (Predicate) Objects.requireNonNull(detail());
    }

    /** The type that a {@code getelementptr} steps over. */
    default Type sourceType() {
        return ((Detail.SourceType) Objects.requireNonNull(detail())).type();
    }

    /** The path of an {@code extractvalue} or {@code insertvalue}, or the mask of a shuffle. Not to be changed. */
    default int[] indices() {
        return ((Detail.Indices) Objects.requireNonNull(detail())).values();
    }
}
