package dev.spirula.lower.shader;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.GroupOperation;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;

/** Lowers the operations on a wave, which is SPIR-V's subgroup, and on a quad of four invocations within it. */
public final class Waves {
    private static final int BALLOT_WORDS = 4;

    /** The directions of {@code OpGroupNonUniformQuadSwap}. */
    private static final int HORIZONTAL = 0;

    private static final int VERTICAL = 1;
    private static final int DIAGONAL = 2;

    private final FunctionEmitter out;
    private final Instruction call;
    private final Type type;
    private final int scope;

    private Waves(FunctionEmitter out, Instruction call) {
        this.out = out;
        this.call = call;
        this.type = call.type();
        this.scope = out.i32(Scope.Subgroup);
    }

    public static int lower(FunctionEmitter out, Instruction call) {
        return new Waves(out, call).lower();
    }

    private int lower() {
        return switch (call.intrinsic()) {
            case WAVE_IS_FIRST_LANE -> out.value(Op.GroupNonUniformElect, type, scope);
            case WAVE_ALL -> out.value(Op.GroupNonUniformAll, type, scope, value());
            case WAVE_ANY -> out.value(Op.GroupNonUniformAny, type, scope, value());
            case WAVE_ALL_EQUAL -> allEqual();
            case WAVE_BALLOT -> ballot();
            case WAVE_COUNT_BITS -> countBits(GroupOperation.Reduce);
            case WAVE_PREFIX_COUNT_BITS -> countBits(GroupOperation.ExclusiveScan);
            case WAVE_READ_LANE -> out.value(Op.GroupNonUniformShuffle, type, scope, value(), out.id(call.operand(1)));
            case QUAD_READ_X -> swap(HORIZONTAL);
            case QUAD_READ_Y -> swap(VERTICAL);
            case QUAD_READ_DIAGONAL -> swap(DIAGONAL);
            case WAVE_PREFIX_SUM, WAVE_PREFIX_PRODUCT -> combine(GroupOperation.ExclusiveScan);
            default -> combine(GroupOperation.Reduce);
        };
    }

    private int value() {
        return out.id(call.operand(0));
    }

    private int ballot() {
        return out.value(Op.GroupNonUniformBallot, out.irTypes().vector(IntType.I32, BALLOT_WORDS), scope, value());
    }

    private int countBits(int operation) {
        return out.value(Op.GroupNonUniformBallotBitCount, type, scope, operation, ballot());
    }

    private int swap(int direction) {
        return out.value(Op.GroupNonUniformQuadSwap, type, scope, value(), out.i32(direction));
    }

    /** SPIR-V gives one answer for a whole vector, and HLSL one for each lane. */
    private int allEqual() {
        if (!type.isVector()) {
            return out.value(Op.GroupNonUniformAllEqual, type, scope, value());
        }
        int[] answers = new int[type.lanes()];
        for (int i = 0; i < answers.length; i++) {
            int lane = out.value(Op.CompositeExtract, call.operand(0).type().scalar(), value(), i);
            answers[i] = out.value(Op.GroupNonUniformAllEqual, IntType.I1, scope, lane);
        }
        return out.value(Op.CompositeConstruct, type, answers);
    }

    private int combine(int operation) {
        if (type.holdsBools()) {
            return out.value(onBools(), type, scope, operation, value());
        }
        return out.value(type.holdsFloats() ? onFloats() : onIntegers(), type, scope, operation, value());
    }

    private int onIntegers() {
        return switch (call.intrinsic()) {
            case WAVE_SUM, WAVE_PREFIX_SUM -> Op.GroupNonUniformIAdd;
            case WAVE_PRODUCT, WAVE_PREFIX_PRODUCT -> Op.GroupNonUniformIMul;
            case WAVE_MIN -> Op.GroupNonUniformSMin;
            case WAVE_MAX -> Op.GroupNonUniformSMax;
            case WAVE_UMIN -> Op.GroupNonUniformUMin;
            case WAVE_UMAX -> Op.GroupNonUniformUMax;
            case WAVE_AND -> Op.GroupNonUniformBitwiseAnd;
            case WAVE_OR -> Op.GroupNonUniformBitwiseOr;
            default -> Op.GroupNonUniformBitwiseXor;
        };
    }

    private int onFloats() {
        return switch (call.intrinsic()) {
            case WAVE_SUM, WAVE_PREFIX_SUM -> Op.GroupNonUniformFAdd;
            case WAVE_PRODUCT, WAVE_PREFIX_PRODUCT -> Op.GroupNonUniformFMul;
            case WAVE_MIN, WAVE_UMIN -> Op.GroupNonUniformFMin;
            default -> Op.GroupNonUniformFMax;
        };
    }

    /** Read as signed, true is -1. */
    private int onBools() {
        return switch (call.intrinsic()) {
            case WAVE_SUM, WAVE_PREFIX_SUM, WAVE_XOR -> Op.GroupNonUniformLogicalXor;
            case WAVE_OR, WAVE_MIN, WAVE_UMAX -> Op.GroupNonUniformLogicalOr;
            default -> Op.GroupNonUniformLogicalAnd;
        };
    }
}
