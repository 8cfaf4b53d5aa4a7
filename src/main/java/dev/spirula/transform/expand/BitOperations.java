package dev.spirula.transform.expand;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.AggregateConstant;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Loop;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.IntType;
import dev.spirula.target.Target;
import java.math.BigInteger;
import java.util.Collections;

/** Counts and rearranges bits. An integer of a width that the target lacks is cut into chunks that it has. */
final class BitOperations extends Expansion {
    private final Value value;
    private final int width;
    private final int chunkWidth;
    private final int chunkCount;

    BitOperations(Site site) {
        super(site);
        value = argument(0);
        width = type.scalarBits();
        chunkWidth = target.runsOnVulkan() ? Integer.SIZE : Math.min(roundedWidth(width), Long.SIZE);
        chunkCount = Math.ceilDiv(width, chunkWidth);
    }

    Value expand() {
        boolean oneChunk = width == chunkWidth;
        return switch (call.intrinsic()) {
            case CTPOP -> population();
            case CTLZ ->
                oneChunk
                        ? builder.sub(Constant.integer(type, width - 1), apply(Intrinsic.HIGHEST_BIT, value))
                        : leadingZeros();
            case CTTZ -> oneChunk ? atMostWidth(apply(Intrinsic.LOWEST_BIT, value)) : trailingZeros();
            case BITREVERSE -> oneChunk ? reverseGroups(1) : reverseChunks();
            case BSWAP -> {
                if (width % Short.SIZE != 0) {
                    throw refusal("needs an even number of bytes");
                }
                yield Target.isCoreNumber(type) && width <= chunkWidth ? reverseGroups(Byte.SIZE) : reverseChunks();
            }
            case FSHL -> funnelShift(true);
            case FSHR -> funnelShift(false);
            case CLMUL -> carrylessProduct();
            case PEXT, PDEP -> moveSelectedBits(call.is(Intrinsic.PEXT));
            case HIGHEST_BIT, LOWEST_BIT -> throw refusal("exists only on i32 in shaders");
            default -> throw notInFamily();
        };
    }

    /** The top chunk is padded with zeros. */
    private Value chunk(int index) {
        return resize(builder.lshr(value, (long) index * chunkWidth), chunkWidth, false);
    }

    private Value population() {
        Value count = apply(Intrinsic.CTPOP, chunk(0));
        for (int i = 1; i < chunkCount; i++) {
            count = builder.add(count, apply(Intrinsic.CTPOP, chunk(i)));
        }
        return builder.zextOrTrunc(count, type);
    }

    private Value leadingZeros() {
        Value count = countLeadingZeros(chunk(0));
        for (int i = 1; i < chunkCount; i++) {
            count = zerosFrom(chunk(i), count);
        }
        return builder.zextOrTrunc(builder.add(count, width - chunkCount * chunkWidth), type);
    }

    private Value trailingZeros() {
        Value count = apply(Intrinsic.CTTZ, chunk(chunkCount - 1), IntConstant.FALSE);
        for (int i = chunkCount - 2; i >= 0; i--) {
            count = zerosFrom(chunk(i), count);
        }
        return builder.zextOrTrunc(atMostWidth(count), type);
    }

    /** Counts the zeros at one end of {@code chunk}. If it is all zeros, the {@code beyond} past it count too. */
    private Value zerosFrom(Value chunk, Value beyond) {
        Value empty = builder.compare(Predicate.EQ, chunk, 0);
        return builder.select(
                empty, builder.add(beyond, chunkWidth), apply(call.intrinsic(), chunk, IntConstant.FALSE));
    }

    private Value atMostWidth(Value count) {
        return apply(Intrinsic.UMIN, count, Constant.integer(count.type(), width));
    }

    /** Swaps the halves, then the halves of each half, down to groups of {@code least} bits. */
    private Value reverseGroups(int least) {
        Value result = builder.or(builder.lshr(value, width / 2), builder.shl(value, width / 2));
        for (int group = width / 4; group >= least; group /= 2) {
            long everyOther = Long.divideUnsigned(-1L, (1L << group) + 1);
            Value down = builder.and(builder.lshr(result, group), everyOther);
            result = builder.or(down, builder.shl(builder.and(result, everyOther), group));
        }
        return result;
    }

    private Value reverseChunks() {
        Value result = reversedChunk(0);
        for (int i = 1; i < chunkCount; i++) {
            result = builder.or(result, reversedChunk(i));
        }
        return result;
    }

    private Value reversedChunk(int index) {
        int place = width - (index + 1) * chunkWidth;
        Value withoutPadding = builder.lshr(apply(call.intrinsic(), chunk(index)), Math.max(0, -place));
        return builder.shl(builder.zextOrTrunc(withoutPadding, type), Math.max(0, place));
    }

    private Value funnelShift(boolean toLeft) {
        Value high = value;
        Value low = argument(1);
        int known = width == 1 ? 0 : uniformAmount(argument(2));
        if (known == 0) {
            return toLeft ? high : low;
        }
        if (known > 0) {
            int leftwards = toLeft ? known : width - known;
            return builder.or(builder.shl(high, leftwards), builder.lshr(low, width - leftwards));
        }
        Value amount = Integer.bitCount(width) == 1
                ? builder.and(argument(2), width - 1)
                : builder.binary(Opcode.UREM, argument(2), width);
        // The other operand is shifted in two steps, since a shift by the whole width is poison.
        Value rest = builder.sub(Constant.integer(type, width - 1), amount);
        return toLeft
                ? builder.or(builder.shl(high, amount), builder.lshr(builder.lshr(low, 1), rest))
                : builder.or(builder.shl(builder.shl(high, 1), rest), builder.lshr(low, amount));
    }

    /** The constant in every lane of {@code amount}, modulo the width; -1 if there is no such constant. */
    private int uniformAmount(Value amount) {
        Value lane = amount;
        if (amount instanceof AggregateConstant lanes
                && Collections.frequency(lanes.parts(), lanes.member(0)) == type.lanes()) {
            lane = lanes.member(0);
        }
        if (!(lane instanceof IntConstant constant)) {
            return -1;
        }
        return width <= Long.SIZE
                ? (int) Long.remainderUnsigned(constant.unsigned(), width)
                : constant.toUnsignedBig().mod(BigInteger.valueOf(width)).intValue();
    }

    /** {@code pext} and {@code pdep}: round n copies between the mask's nth set bit and the nth lowest bit. */
    private Value moveSelectedBits(boolean gathers) {
        Loop loop = new Loop(builder);
        Instruction mask = loop.variable(argument(1));
        Instruction low = loop.variable(Constant.integer(type, 1));
        Instruction moved = loop.variable(Constant.zero(type));
        Value selected = builder.and(mask, builder.negate(mask));
        Value isSet = builder.compare(Predicate.NE, builder.and(value, gathers ? selected : low), 0);
        Value result = loop.next(moved, builder.select(isSet, builder.or(moved, gathers ? low : selected), moved));
        loop.next(low, builder.add(low, low));
        loop.repeatWhile(builder.intrinsic(Intrinsic.ANY, IntType.I1, loop.next(mask, builder.xor(mask, selected))));
        return result;
    }

    private Value carrylessProduct() {
        Value product = Constant.zero(type);
        for (int bit = 0; bit < width; bit++) {
            Value selected = builder.negate(builder.and(builder.lshr(argument(1), bit), 1));
            product = builder.xor(product, builder.and(selected, builder.shl(value, bit)));
        }
        return product;
    }
}
