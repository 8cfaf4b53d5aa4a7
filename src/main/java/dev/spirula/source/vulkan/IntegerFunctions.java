package dev.spirula.source.vulkan;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.OpenClStd;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The functions of {@code OpenCL.std} on integers, and those that choose bits and lanes. */
final class IntegerFunctions {
    private final Instruction call;
    private final Builder builder;
    private final Type type;
    private final Value x;
    private final boolean isSigned;

    IntegerFunctions(Instruction call, Builder builder) {
        this.call = call;
        this.builder = builder;
        this.type = call.type();
        this.x = call.operand(0);
        this.isSigned = call.spirv().operation().name().startsWith("ocl_s_");
    }

    /** Returns the call itself if it is of another function. */
    Value restate() {
        return switch (call.spirv().operation().number()) {
            case OpenClStd.clz -> builder.intrinsic(Intrinsic.CTLZ, type, x, IntConstant.FALSE);
            case OpenClStd.ctz -> builder.intrinsic(Intrinsic.CTTZ, type, x, IntConstant.FALSE);
            case OpenClStd.popcount -> builder.intrinsic(Intrinsic.CTPOP, type, x);
            case OpenClStd.rotate -> builder.intrinsic(Intrinsic.FSHL, type, x, x, y());
            case OpenClStd.s_abs -> builder.intrinsic(Intrinsic.ABS, type, x, IntConstant.FALSE);
            case OpenClStd.u_abs -> x;
            case OpenClStd.s_abs_diff, OpenClStd.u_abs_diff -> builder.sub(greater(x, y()), lesser(x, y()));
            case OpenClStd.s_max, OpenClStd.u_max -> greater(x, y());
            case OpenClStd.s_min, OpenClStd.u_min -> lesser(x, y());
            case OpenClStd.s_clamp, OpenClStd.u_clamp -> lesser(greater(x, y()), z());
            case OpenClStd.s_add_sat, OpenClStd.u_add_sat -> bySign(Intrinsic.SADD_SAT, Intrinsic.UADD_SAT, x, y());
            case OpenClStd.s_sub_sat, OpenClStd.u_sub_sat -> bySign(Intrinsic.SSUB_SAT, Intrinsic.USUB_SAT, x, y());
            case OpenClStd.s_hadd, OpenClStd.u_hadd -> builder.add(builder.and(x, y()), halfOfDifferingBits());
            case OpenClStd.s_rhadd, OpenClStd.u_rhadd -> builder.sub(builder.or(x, y()), halfOfDifferingBits());
            case OpenClStd.s_mul_hi, OpenClStd.u_mul_hi -> highProduct();
            case OpenClStd.s_mad_hi, OpenClStd.u_mad_hi -> builder.add(highProduct(), z());
            case OpenClStd.s_mad_sat, OpenClStd.u_mad_sat -> saturatedProductAndSum();
            case OpenClStd.s_mul24, OpenClStd.u_mul24 -> builder.mul(x, y());
            case OpenClStd.s_mad24, OpenClStd.u_mad24 -> builder.add(builder.mul(x, y()), z());
            case OpenClStd.s_upsample, OpenClStd.u_upsample ->
                builder.or(
                        builder.shl(builder.zextOrTrunc(x, type), x.type().scalarBits()),
                        builder.zextOrTrunc(y(), type));
            case OpenClStd.bitselect -> chosenBits();
            case OpenClStd.select ->
                builder.select(builder.compare(type.isVector() ? Predicate.SLT : Predicate.NE, z(), 0), y(), x);
            case OpenClStd.shuffle -> chosenLanes(x, y());
            case OpenClStd.shuffle2 ->
                chosenLanes(
                        builder.shuffle(
                                x, y(), IntStream.range(0, 2 * x.type().lanes()).toArray()),
                        z());
            default -> call;
        };
    }

    private Value y() {
        return call.operand(1);
    }

    private Value z() {
        return call.operand(2);
    }

    private Value bySign(Intrinsic signed, Intrinsic unsigned, Value left, Value right) {
        return builder.intrinsic(isSigned ? signed : unsigned, type, left, right);
    }

    private Value greater(Value left, Value right) {
        return bySign(Intrinsic.SMAX, Intrinsic.UMAX, left, right);
    }

    private Value lesser(Value left, Value right) {
        return bySign(Intrinsic.SMIN, Intrinsic.UMIN, left, right);
    }

    private Value highProduct() {
        return bySign(Intrinsic.SMUL_HIGH, Intrinsic.UMUL_HIGH, x, y());
    }

    private Value halfOfDifferingBits() {
        return builder.binary(isSigned ? Opcode.ASHR : Opcode.LSHR, builder.xor(x, y()), 1);
    }

    /** The sum is computed in two halves, so that it needs no wider integer of the device. */
    private Value saturatedProductAndSum() {
        int signBit = type.scalarBits() - 1;
        Value low = builder.add(builder.mul(x, y()), z());
        Value high = builder.add(highProduct(), builder.zextOrTrunc(builder.compare(Predicate.ULT, low, z()), type));
        if (!isSigned) {
            return builder.select(builder.compare(Predicate.EQ, high, 0), low, Constant.integer(type, -1));
        }
        high = builder.add(high, builder.ashr(z(), signBit));
        Value limit = builder.binary(Opcode.XOR, builder.ashr(high, signBit), ~(-1L << signBit));
        return builder.select(builder.compare(Predicate.EQ, high, builder.ashr(low, signBit)), low, limit);
    }

    private Value chosenBits() {
        Type bits = builder.types().bitsOf(type);
        Value first = builder.bitcast(x, bits);
        Value changed = builder.and(builder.xor(first, builder.bitcast(y(), bits)), builder.bitcast(z(), bits));
        return builder.bitcast(builder.xor(first, changed), type);
    }

    private Value chosenLanes(Value source, Value mask) {
        int last = source.type().lanes() - 1;
        List<Value> lanes = new ArrayList<>();
        for (int i = 0; i < type.lanes(); i++) {
            Value index = builder.extract(mask, i);
            lanes.add(
                    index instanceof IntConstant known
                            ? builder.extract(source, (int) known.unsigned() & last)
                            : builder.extractLane(source, builder.and(builder.zextOrTrunc(index, IntType.I32), last)));
        }
        return builder.compose(type, lanes);
    }
}
