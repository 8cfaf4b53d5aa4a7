package dev.spirula.lower.builtin;

import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Op;
import org.jspecify.annotations.Nullable;

/**
 * The bit fields and reversal of {@code cl_khr_extended_bit_ops}. Without the instructions, they are shifts and masks.
 */
final class BitBuiltins {
    private final BuiltinCall call;
    private final FunctionEmitter out;
    private final Type type;
    private final int width;

    private BitBuiltins(BuiltinCall call) {
        this.call = call;
        this.out = call.out();
        this.type = call.type();
        this.width = type.scalarBits();
    }

    static @Nullable Builtin find(String name) {
        return switch (name) {
            case "bitfield_insert" -> row("I(IIkk)", Op.BitFieldInsert, call -> new BitBuiltins(call).insert());
            case "bitfield_extract_signed" ->
                row("I(Ikk)", Op.BitFieldSExtract, call -> new BitBuiltins(call).extractSigned());
            case "bitfield_extract_unsigned" ->
                row("I(Ikk)", Op.BitFieldUExtract, call -> new BitBuiltins(call).extractUnsigned());
            case "bit_reverse" -> row("I(I)", Op.BitReverse, call -> new BitBuiltins(call).reverse());
            default -> null;
        };
    }

    private static Builtin row(String signature, int opcode, Builtin.Body fallback) {
        return new Builtin(
                signature,
                call -> hasInstruction(call, opcode) ? call.result(opcode, call.ids()) : fallback.lower(call));
    }

    /** Vulkan has these instructions for 32 bits only. */
    private static boolean hasInstruction(BuiltinCall call, int opcode) {
        return call.allows(opcode)
                && (!call.out().target().isShader() || call.type().scalarBits() == Integer.SIZE);
    }

    private int insert() {
        int offset = distance(2);
        int mask = apply(Op.ShiftLeftLogical, lowBits(distance(3)), offset);
        int field = apply(Op.BitwiseAnd, apply(Op.ShiftLeftLogical, call.id(1), offset), mask);
        return apply(Op.BitwiseOr, apply(Op.BitwiseAnd, call.id(0), call.result(Op.Not, mask)), field);
    }

    private int extractUnsigned() {
        return field(lowBits(distance(2)));
    }

    /** Flipping the field's top bit and then subtracting that bit extends it. */
    private int extractSigned() {
        int mask = lowBits(distance(2));
        int top = apply(Op.BitwiseXor, mask, apply(Op.ShiftRightLogical, mask, constant(1)));
        return apply(Op.ISub, apply(Op.BitwiseXor, field(mask), top), top);
    }

    private int field(int mask) {
        return apply(Op.BitwiseAnd, apply(Op.ShiftRightLogical, call.id(0), distance(1)), mask);
    }

    /** Swaps the halves, then the halves of each half, and so on. */
    private int reverse() {
        int bits = call.id(0);
        long mask = -1L >>> (Long.SIZE - width);
        for (int step = width / 2; step > 0; step /= 2) {
            mask ^= mask << step;
            int low = apply(Op.BitwiseAnd, bits, constant(mask));
            int high = apply(Op.BitwiseAnd, apply(Op.ShiftRightLogical, bits, constant(step)), constant(mask));
            bits = apply(Op.BitwiseOr, apply(Op.ShiftLeftLogical, low, constant(step)), high);
        }
        return bits;
    }

    /** The count may be the whole width, which is too far for one shift. */
    private int lowBits(int count) {
        int half = apply(Op.ShiftRightLogical, count, constant(1));
        int high = apply(Op.ShiftLeftLogical, constant(-1), half);
        return call.result(Op.Not, apply(Op.ShiftLeftLogical, high, apply(Op.ISub, count, half)));
    }

    /** An offset or a count in each lane. An offset of the whole width goes with an empty field, so any will do. */
    private int distance(int index) {
        int distance = out.splat(type, out.resize(call.id(index), call.type(index), type.scalar()));
        boolean isCount = index == call.count() - 1;
        return isCount ? distance : apply(Op.BitwiseAnd, distance, constant(width - 1));
    }

    private int apply(int opcode, int left, int right) {
        return out.value(opcode, type, left, right);
    }

    private int constant(long value) {
        return out.integer(type, value);
    }
}
