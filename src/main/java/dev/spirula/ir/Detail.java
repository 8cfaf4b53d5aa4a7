package dev.spirula.ir;

/** The part of an operation that is not a value. Immutable, so operations may share one. */
public sealed interface Detail
        permits Predicate,
                MemoryAccess,
                Detail.SourceType,
                Detail.Indices,
                Detail.Allocation,
                Detail.Call,
                Detail.IntrinsicCall {
    record SourceType(Type type) implements Detail {}

    /** In a shuffle's mask, {@link #POISON} selects no lane. */
    record Indices(int[] values) implements Detail {
        public static final int POISON = -1;
    }

    record Allocation(Type type, long alignment) implements Detail {}

    /** {@code signature} is the call's own, and may differ from the callee's. */
    record Call(FunctionType signature, CallingConvention convention, AttributeList attributes) implements Detail {}

    record IntrinsicCall(Intrinsic intrinsic, AttributeList attributes) implements Detail {}
}
