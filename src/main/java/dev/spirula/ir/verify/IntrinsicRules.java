package dev.spirula.ir.verify;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Signature;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Type;

/** The rules for calls of known intrinsics and for SPIR-V operations: their signatures, and what a signature cannot say. */
final class IntrinsicRules {
    private static final int FLOAT_CLASSES = 10;

    private IntrinsicRules() {}

    static void check(Instruction call, DataLayout layout) {
        boolean isIntrinsic = call.opcode() == Opcode.INTRINSIC;
        Signature signature = isIntrinsic
                ? call.intrinsic().signature()
                : call.spirv().operation().signature();
        String mismatch = signature.mismatch(call, layout);
        if (mismatch != null) {
            throw new InputException(mismatch);
        } else if (isIntrinsic) {
            checkParticulars(call);
        }
    }

    private static void checkParticulars(Instruction call) {
        Type result = call.type();
        switch (call.intrinsic()) {
            case BSWAP ->
                Expect.that(
                        result.scalarBits() % Short.SIZE == 0, "the operand must be an even number of bytes", result);
            case SCMP, UCMP -> Expect.that(result.scalarBits() > 1, "the result must have two bits or more", result);
            case IS_FPCLASS -> Expect.that(call.immediate(1) >>> FLOAT_CLASSES == 0, "the mask names unknown classes");
            case FPTRUNC_ROUND, CONSTRAINED_FPTRUNC ->
                Expect.that(
                        result.scalarBits() < call.operand(0).type().scalarBits(),
                        "the result must be narrower than the argument",
                        result);
            case CONSTRAINED_FPEXT ->
                Expect.that(
                        result.scalarBits() > call.operand(0).type().scalarBits(),
                        "the result must be wider than the argument",
                        result);
            case CONVERT_TO_FP16, CONVERT_FROM_FP16 ->
                Expect.that(!result.isVector() && !call.operand(0).type().isVector(), "it takes no vectors");
            case STEP_VECTOR, BEFORE_FIRST -> Expect.that(result.isVector(), "the result must be a vector", result);
            case CTTZ_ELEMENTS -> {
                Type counted = call.operand(0).type();
                Expect.that(counted.isVector(), "the first argument must be a vector", counted);
            }
            case CROSS -> Expect.that(result.lanes() == 3, "the arguments must have three lanes", result);
            case REFRACT -> {
                Type ratio = call.operand(2).type();
                Expect.that(ratio.holdsFloats(), "the last argument must be floating-point", ratio);
            }
            case PACK_BYTES, PACK_SIGNED_BYTES, PACK_UNSIGNED_BYTES -> {
                Type packed = call.operand(0).type();
                Expect.that(packed.lanes() == Integer.BYTES, "the argument must have four lanes", packed);
            }
            case MASKED_LOAD, MASKED_GATHER, MASKED_EXPANDLOAD -> checkMask(result, call.operand(1));
            case MASKED_STORE, MASKED_SCATTER, MASKED_COMPRESSSTORE ->
                checkMask(call.operand(0).type(), call.operand(2));
            default -> {
                if (call.intrinsic().isReduction()) {
                    Type reduced = call.operand(call.argumentCount() - 1).type();
                    Expect.that(reduced.isVector(), "the last argument must be a vector", reduced);
                }
            }
        }
    }

    private static void checkMask(Type data, Value mask) {
        Expect.that(
                data.isVector() && data.hasShapeOf(mask.type()), "the data must be a vector as long as the mask", data);
    }
}
