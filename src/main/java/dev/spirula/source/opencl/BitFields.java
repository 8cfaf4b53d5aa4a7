package dev.spirula.source.opencl;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.source.builtin.BuiltinCall;
import dev.spirula.spirv.Op;

/** The bit fields of {@code cl_khr_extended_bit_ops}. Where the target lacks the instructions, they are shifts and masks. */
public final class BitFields {
    private final BuiltinCall call;
    private final Builder builder;

    public BitFields(BuiltinCall call) {
        this.call = call;
        this.builder = call.builder;
    }

    public Value build(int opcode) {
        // Vulkan has these instructions for 32 bits only.
        if (call.allows(opcode) && (!call.target.runsOnVulkan() || call.type.scalarBits() == Integer.SIZE)) {
            return call.result(opcode, call.arguments());
        }
        // An offset of the whole width goes with an empty field, so any offset will do there.
        Value offset = builder.and(inEachLane(call.count() - 2), call.type.scalarBits() - 1);
        Value mask = lowBits(inEachLane(call.count() - 1));
        if (opcode == Op.BitFieldInsert) {
            Value placed = builder.shl(mask, offset);
            Value field = builder.and(builder.shl(call.argument(1), offset), placed);
            return builder.or(builder.and(call.argument(0), builder.not(placed)), field);
        }
        Value field = builder.and(builder.lshr(call.argument(0), offset), mask);
        if (opcode == Op.BitFieldUExtract) {
            return field;
        }
        // Flipping the field's top bit and then subtracting that bit extends it.
        Value top = builder.xor(mask, builder.lshr(mask, 1));
        return builder.sub(builder.xor(field, top), top);
    }

    /** The count may be the whole width, which is too far for one shift. */
    private Value lowBits(Value count) {
        Value half = builder.lshr(count, 1);
        return builder.not(builder.shl(builder.shl(Constant.integer(call.type, -1), half), builder.sub(count, half)));
    }

    private Value inEachLane(int argument) {
        return call.splat(call.type, builder.zextOrTrunc(call.argument(argument), call.type.scalar()));
    }
}
