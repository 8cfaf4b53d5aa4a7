package dev.spirula.transform.expand;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;

/** The intrinsics that give a vectorised loop its active lanes. No vector is scalable, so {@code vscale} is 1. */
final class LaneMasks extends Expansion {
    LaneMasks(Site site) {
        super(site);
    }

    Value expand() {
        return switch (call.intrinsic()) {
            // Subtracting the base from the limit avoids the overflow of adding a lane's number to the base.
            case ACTIVE_LANE_MASK -> firstLanes(builder, type, apply(Intrinsic.USUB_SAT, argument(1), argument(0)));
            case READ_AFTER_WRITE_MASK, WRITE_AFTER_READ_MASK -> independentLanes();
            case BEFORE_FIRST -> {
                Value count = builder.intrinsic(Intrinsic.CTTZ_ELEMENTS, IntType.I32, argument(0), IntConstant.FALSE);
                yield firstLanes(builder, type, count);
            }
            case VECTOR_MATCH -> matches();
            case CTTZ_ELEMENTS -> leadingZeroLanes();
            case VECTOR_LENGTH -> {
                Value count = atLeastWord(builder, argument(0));
                Value most = Constant.integer(count.type(), call.immediate(1));
                yield builder.zextOrTrunc(apply(Intrinsic.UMIN, count, most), type);
            }
            case VSCALE -> Constant.integer(type, 1);
            default -> throw notInFamily();
        };
    }

    /** A mask in the shape of {@code shape} whose first {@code count} lanes are set. */
    static Value firstLanes(Builder builder, Type shape, Value count) {
        Value wide = atLeastWord(builder, count);
        Type numbers = builder.types().withScalar(shape, wide.type());
        return builder.compare(
                Predicate.ULT, builder.intrinsic(Intrinsic.STEP_VECTOR, numbers), builder.splat(numbers, wide));
    }

    private static Value atLeastWord(Builder builder, Value count) {
        return count.type().scalarBits() < Integer.SIZE ? builder.zextOrTrunc(count, IntType.I32) : count;
    }

    /** A mask of as many lanes as fit between two pointers, or of all lanes if the accesses cannot conflict. */
    private Value independentLanes() {
        Value gap = builder.sub(address(argument(1)), address(argument(0)));
        Value distance = call.is(Intrinsic.READ_AFTER_WRITE_MASK) ? absolute(gap) : gap;
        Value count = builder.binary(Opcode.SDIV, distance, Math.max(1, call.immediate(2)));
        Value all = Constant.integer(IntType.I64, type.lanes());
        return firstLanes(builder, type, builder.select(builder.compare(Predicate.SLE, count, 0), all, count));
    }

    /** LLVM 22 passes pointers, and later versions integers. */
    private Value address(Value place) {
        if (place.type() instanceof PointerType) {
            return builder.cast(Opcode.PTR_TO_INT, place, IntType.I64);
        } else if (place.type() instanceof IntType) {
            return builder.zextOrTrunc(place, IntType.I64);
        }
        throw refusal("needs two addresses");
    }

    private Value matches() {
        Type haystack = argument(0).type();
        Value needles = argument(1);
        if (!needles.type().isVector() || needles.type().scalar() != haystack.scalar()) {
            throw refusal("needs two vectors with lanes of one type");
        }
        Value found = Constant.zero(type);
        for (int lane = 0; lane < needles.type().lanes(); lane++) {
            Value needle = builder.splat(haystack, builder.extract(needles, lane));
            found = builder.or(found, builder.compare(Predicate.EQ, argument(0), needle));
        }
        return builder.select(argument(2), found, Constant.zero(type));
    }

    private Value leadingZeroLanes() {
        int length = argument(0).type().lanes();
        Value count = Constant.integer(type, length);
        for (int lane = length - 1; lane >= 0; lane--) {
            Value set = builder.compare(Predicate.NE, builder.extract(argument(0), lane), 0);
            count = builder.select(set, Constant.integer(type, lane), count);
        }
        return count;
    }
}
