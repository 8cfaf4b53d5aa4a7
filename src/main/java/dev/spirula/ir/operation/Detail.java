package dev.spirula.ir.operation;

import dev.spirula.ir.CallingConvention;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** The part of an operation that is not a value. Immutable, so operations may share one. */
public sealed interface Detail
        permits Predicate,
                AccessMode,
                Detail.SourceType,
                Detail.Indices,
                Detail.Allocation,
                Detail.Call,
                Detail.IntrinsicCall {
    record SourceType(Type type) implements Detail {}

    /** In a shuffle's mask, {@link #POISON} selects no lane. */
    record Indices(int[] values) implements Detail {
        public static final int POISON = -1;

        /** The mask that the input gives as a value; null unless that is a plain constant vector of {@code i32}. */
        public static @Nullable Indices ofMask(Value mask) {
            Type type = mask.type();
            if (!type.isVector()
                    || type.scalar() != IntType.I32
                    || !(mask instanceof Constant lanes)
                    || lanes.isSymbolic()) {
                return null;
            }
            int[] values = new int[type.lanes()];
            for (int i = 0; i < values.length; i++) {
                // An index that no int holds stays out of range, for the verifier to refuse.
                values[i] = lanes.member(i) instanceof IntConstant index
                        ? (int) Math.min(index.unsigned(), Integer.MAX_VALUE)
                        : POISON;
            }
            return new Indices(values);
        }
    }

    record Allocation(Type type, long alignment) implements Detail {}

    /** {@code signature} is the call's own, and may differ from the callee's. */
    record Call(FunctionType signature, CallingConvention convention, AttributeList attributes) implements Detail {}

    record IntrinsicCall(Intrinsic intrinsic, AttributeList attributes) implements Detail {}
}
