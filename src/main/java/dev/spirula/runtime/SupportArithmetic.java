package dev.spirula.runtime;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Branches;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import java.util.List;

/** Builds the actions that compute with numbers, for one call. Later steps make their types legal. */
final class SupportArithmetic {
    private final RuntimeCall call;
    private final List<Value> arguments;
    private final Builder builder;

    SupportArithmetic(RuntimeCall call, List<Value> arguments, Builder builder) {
        this.call = call;
        this.arguments = arguments;
        this.builder = builder;
    }

    static void trapIf(Value condition, Builder builder) {
        Branches.when(builder, condition, () -> builder.intrinsic(Intrinsic.TRAP, MarkerType.VOID));
    }

    private Value first() {
        return arguments.getFirst();
    }

    private Value second() {
        return arguments.get(1);
    }

    Value operation() {
        Opcode opcode = call.row.opcode();
        return opcode.isCast()
                ? builder.cast(opcode, first(), call.result)
                : builder.binary(opcode, first(), builder.zextOrTrunc(second(), call.result));
    }

    Value intrinsic() {
        Intrinsic intrinsic = call.row.intrinsic();
        if (first().type() instanceof IntType) {
            return ofInteger(intrinsic, first());
        }
        // Not every driver converts a half with saturation.
        Value real = first().type() == FloatType.HALF ? builder.cast(Opcode.FP_EXT, first(), FloatType.FLOAT) : first();
        return builder.intrinsic(intrinsic, call.result, real);
    }

    /** The result has the row's width. No operand makes it poison. */
    private Value ofInteger(Intrinsic intrinsic, Value value) {
        Value result = intrinsic == Intrinsic.CTPOP || intrinsic == Intrinsic.BSWAP
                ? builder.intrinsic(intrinsic, value.type(), value)
                : builder.intrinsic(intrinsic, value.type(), value, IntConstant.FALSE);
        return builder.zextOrTrunc(result, call.result);
    }

    Value trapping() {
        return orTrap(call.row.intrinsic(), first(), second());
    }

    Value trappingNegate() {
        return orTrap(Intrinsic.SSUB_WITH_OVERFLOW, Constant.zero(call.result), first());
    }

    Value trappingAbs() {
        return builder.intrinsic(Intrinsic.SMAX, call.result, first(), trappingNegate());
    }

    private Value orTrap(Intrinsic intrinsic, Value left, Value right) {
        Value both = withOverflow(intrinsic, left, right);
        trapIf(builder.extract(both, 1), builder);
        return builder.extract(both, 0);
    }

    /** Stores whether the product overflows, as an int. */
    Value reportingMultiply() {
        Value both = withOverflow(Intrinsic.SMUL_WITH_OVERFLOW, first(), second());
        builder.store(arguments.getLast(), builder.zextOrTrunc(builder.extract(both, 1), IntType.I32), Integer.BYTES);
        return builder.extract(both, 0);
    }

    private Value withOverflow(Intrinsic intrinsic, Value left, Value right) {
        Type both = builder.types().struct(List.of(call.result, IntType.I1), false);
        return builder.intrinsic(intrinsic, both, left, right);
    }

    Value divide() {
        Value quotient = quotient();
        return builder.compose(call.result, List.of(quotient, remainder(quotient)));
    }

    /** Stores the remainder, unless the pointer is null. */
    Value divideAndStore() {
        Value quotient = quotient();
        Value place = arguments.getLast();
        int alignment = Math.min(call.result.scalarBits() / Byte.SIZE, Long.BYTES);
        Branches.when(
                builder,
                builder.compare(Predicate.NE, place, Constant.zero(place.type())),
                () -> builder.store(place, remainder(quotient), alignment));
        return quotient;
    }

    private Value quotient() {
        return builder.binary(
                call.row.parameters().getFirst().isSigned() ? Opcode.SDIV : Opcode.UDIV, first(), second());
    }

    private Value remainder(Value quotient) {
        return builder.sub(first(), builder.mul(quotient, second()));
    }

    /** 0, 1 or 2 for less, equal or greater. */
    Value order() {
        return builder.add(builder.intrinsic(call.row.intrinsic(), call.result, first(), second()), 1);
    }

    Value parity() {
        return builder.and(ofInteger(Intrinsic.CTPOP, first()), 1);
    }

    /** Counts from 1, and is 0 if no bit is set. */
    Value firstSet() {
        Value index = builder.add(ofInteger(Intrinsic.CTTZ, first()), 1);
        return builder.select(builder.compare(Predicate.EQ, first(), 0), Constant.zero(call.result), index);
    }

    /** How many bits after the sign repeat it. */
    Value signBits() {
        Value magnitude =
                builder.xor(first(), builder.ashr(first(), first().type().scalarBits() - 1));
        return builder.add(ofInteger(Intrinsic.CTLZ, magnitude), -1);
    }
}
