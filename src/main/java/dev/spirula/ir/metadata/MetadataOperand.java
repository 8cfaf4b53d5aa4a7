package dev.spirula.ir.metadata;

import dev.spirula.ir.Value;
import dev.spirula.ir.type.MarkerType;
import org.jspecify.annotations.Nullable;

/** Metadata passed to an intrinsic, such as the rounding mode of a constrained operation. */
public final class MetadataOperand extends Value {
    private final Metadata metadata;

    public MetadataOperand(Metadata metadata) {
        super(MarkerType.METADATA);
        this.metadata = metadata;
    }

    /** The string that {@code value} passes as metadata; null if it is anything else. */
    public static @Nullable String textOf(Value value) {
        return value instanceof MetadataOperand operand && operand.metadata instanceof Metadata.Text text
                ? text.value()
                : null;
    }

    public Metadata metadata() {
        return metadata;
    }
}
