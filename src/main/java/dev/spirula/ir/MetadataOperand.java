package dev.spirula.ir;

/** Metadata passed to an intrinsic, such as the rounding mode of a constrained operation. */
public final class MetadataOperand extends Value {
    private final Metadata metadata;

    public MetadataOperand(Metadata metadata) {
        super(MarkerType.METADATA);
        this.metadata = metadata;
    }

    public Metadata metadata() {
        return metadata;
    }
}
