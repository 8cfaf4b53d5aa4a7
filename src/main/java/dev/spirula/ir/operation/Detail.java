package dev.spirula.ir.operation;

import dev.spirula.diagnostic.InputException;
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
                Detail.IntrinsicCall,
                Detail.Spirv {
    record SourceType(Type type) implements Detail {}

    /** In a shuffle's mask, {@link #POISON} selects no lane. */
    record Indices(int[] values) implements Detail {
        public static final int POISON = -1;

        /** Converts the mask operand of a shuffle; null unless it is a plain constant vector of {@code i32}. */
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
                // Clamping keeps a huge index out of range, so that the verifier refuses it.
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

    /**
     * The SPIR-V instruction that an {@link Opcode#SPIRV} stands for.
     *
     * @param literals a bit for each operand that is written as a number, and not as the id of a constant
     * @param pointee what the input says that a pointer points to, where the signature leaves that open
     * @param origin the name of the builtin that the program called, for messages
     */
    record Spirv(
            SpirvOperation operation,
            long literals,
            @Nullable Type pointee,
            String origin) implements Detail {
        /** Only a repeated operand can come after the 63rd, so the last bit serves for them all. */
        public static long literalBit(int operand) {
            return 1L << Math.min(operand, Long.SIZE - 1);
        }

        public boolean isLiteral(int operand) {
            return (literals & literalBit(operand)) != 0;
        }

        public InputException refusal(String problem) {
            return new InputException(origin + " " + problem);
        }
    }
}
