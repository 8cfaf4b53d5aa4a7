package dev.spirula.source.vulkan;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Op;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ways in which a group can combine its values. */
enum Combination {
    ADD(Op.GroupIAdd, Op.GroupNonUniformIAdd),
    MUL(Op.GroupIMulKHR, Op.GroupNonUniformIMul),
    SMIN(Op.GroupSMin, Op.GroupNonUniformSMin),
    SMAX(Op.GroupSMax, Op.GroupNonUniformSMax),
    UMIN(Op.GroupUMin, Op.GroupNonUniformUMin),
    UMAX(Op.GroupUMax, Op.GroupNonUniformUMax),
    AND(Op.GroupBitwiseAndKHR, Op.GroupNonUniformBitwiseAnd),
    OR(Op.GroupBitwiseOrKHR, Op.GroupNonUniformBitwiseOr),
    XOR(Op.GroupBitwiseXorKHR, Op.GroupNonUniformBitwiseXor),
    LOGICAL_AND(Op.GroupLogicalAndKHR, Op.GroupNonUniformLogicalAnd),
    LOGICAL_OR(Op.GroupLogicalOrKHR, Op.GroupNonUniformLogicalOr),
    LOGICAL_XOR(Op.GroupLogicalXorKHR, Op.GroupNonUniformLogicalXor),
    FADD(Op.GroupFAdd, Op.GroupNonUniformFAdd),
    FMUL(Op.GroupFMulKHR, Op.GroupNonUniformFMul),
    FMIN(Op.GroupFMin, Op.GroupNonUniformFMin),
    FMAX(Op.GroupFMax, Op.GroupNonUniformFMax);

    private static final List<Combination> ALL = List.of(values());

    /** Vulkan's instruction. */
    final int inSubgroup;

    private final int inOpenCl;

    Combination(int inOpenCl, int inSubgroup) {
        this.inOpenCl = inOpenCl;
        this.inSubgroup = inSubgroup;
    }

    /** What one of OpenCL's instructions computes; null for any other opcode. */
    static @Nullable Combination of(int opcode) {
        for (Combination combination : ALL) {
            if (combination.inOpenCl == opcode) {
                return combination;
            }
        }
        return null;
    }

    /** The result for no values at all. */
    Constant identity(Type type) {
        long least = -1L << (type.scalarBits() - 1);
        return switch (this) {
            case ADD, UMAX, OR, XOR, LOGICAL_OR, LOGICAL_XOR, FADD -> Constant.zero(type);
            case UMIN, AND, LOGICAL_AND -> Constant.integer(type, -1);
            case MUL -> Constant.integer(type, 1);
            case SMIN -> Constant.integer(type, ~least);
            case SMAX -> Constant.integer(type, least);
            case FMUL -> Constant.real(type, 1);
            case FMIN -> Constant.real(type, Double.POSITIVE_INFINITY);
            case FMAX -> Constant.real(type, Double.NEGATIVE_INFINITY);
        };
    }

    Value apply(Value left, Value right, Builder builder) {
        return switch (this) {
            case ADD -> builder.add(left, right);
            case MUL -> builder.mul(left, right);
            case AND, LOGICAL_AND -> builder.and(left, right);
            case OR, LOGICAL_OR -> builder.or(left, right);
            case XOR, LOGICAL_XOR -> builder.xor(left, right);
            case FADD -> builder.binary(Opcode.FADD, left, right);
            case FMUL -> builder.binary(Opcode.FMUL, left, right);
            case SMIN -> builder.intrinsic(Intrinsic.SMIN, left.type(), left, right);
            case SMAX -> builder.intrinsic(Intrinsic.SMAX, left.type(), left, right);
            case UMIN -> builder.intrinsic(Intrinsic.UMIN, left.type(), left, right);
            case UMAX -> builder.intrinsic(Intrinsic.UMAX, left.type(), left, right);
            case FMIN -> builder.intrinsic(Intrinsic.MINNUM, left.type(), left, right);
            case FMAX -> builder.intrinsic(Intrinsic.MAXNUM, left.type(), left, right);
        };
    }
}
