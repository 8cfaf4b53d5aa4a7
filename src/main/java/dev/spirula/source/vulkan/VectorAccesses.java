package dev.spirula.source.vulkan;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.FPRoundingMode;
import dev.spirula.spirv.OpenClStd;
import org.jspecify.annotations.Nullable;

/** {@code vload} and {@code vstore} in all their forms, as loads and stores that state their alignment. */
record VectorAccesses(Instruction call, Builder builder) {
    private static final int ROUNDING_OPERAND = 3;

    /** Returns the call itself if it is of another function. */
    @Nullable
    Value restate() {
        return switch (call.spirv().operation().number()) {
            case OpenClStd.vloadn -> load(call.type(), false);
            case OpenClStd.vload_half, OpenClStd.vload_halfn -> loadHalves(false);
            case OpenClStd.vloada_halfn -> loadHalves(true);
            case OpenClStd.vstoren -> store(call.operand(0), false);
            case OpenClStd.vstore_half, OpenClStd.vstore_half_r, OpenClStd.vstore_halfn, OpenClStd.vstore_halfn_r ->
                storeHalves(false);
            case OpenClStd.vstorea_halfn, OpenClStd.vstorea_halfn_r -> storeHalves(true);
            case OpenClStd.prefetch -> null;
            default -> call;
        };
    }

    private Value loadHalves(boolean isAligned) {
        return builder.cast(Opcode.FP_EXT, load(halvesLike(call), isAligned), call.type());
    }

    private Value storeHalves(boolean isAligned) {
        int rounding =
                call.argumentCount() > ROUNDING_OPERAND ? (int) call.immediate(ROUNDING_OPERAND) : FPRoundingMode.RTE;
        return store(Conversions.narrowed(call.operand(0), halvesLike(call.operand(0)), rounding, builder), isAligned);
    }

    private Type halvesLike(Value reals) {
        return builder.types().withScalar(reals.type(), FloatType.HALF);
    }

    private Value load(Type type, boolean isAligned) {
        return builder.load(type, address(0, type, isAligned), alignment(type, isAligned));
    }

    private Value store(Value value, boolean isAligned) {
        return builder.store(address(1, value.type(), isAligned), value, alignment(value.type(), isAligned));
    }

    /** The operand at {@code first} counts vectors, and the next is the pointer. */
    private Value address(int first, Type type, boolean isAligned) {
        return builder.gep(
                builder.types().array(type.scalar(), lanesApart(type, isAligned)),
                call.operand(first + 1),
                call.operand(first));
    }

    private static long alignment(Type type, boolean isAligned) {
        return (long) (isAligned ? lanesApart(type, true) : 1) * type.scalarBits() / Byte.SIZE;
    }

    /** In the aligned forms, three lanes take the room of four. */
    private static int lanesApart(Type type, boolean isAligned) {
        return isAligned && type.lanes() == 3 ? 4 : type.lanes();
    }
}
