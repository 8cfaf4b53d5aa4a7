package dev.spirula.transform.logical.access;

import dev.spirula.ir.Budget;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.constant.AggregateConstant;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.FloatConstant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The initial contents of a static that has become an array of words. Undefined bytes are zero. */
final class UnitInitializer {
    private final DataLayout layout;
    private final Budget budget;
    private final Type words;

    /** Null while every byte is zero or undefined. */
    private @Nullable ByteBuffer bytes;

    private boolean anyDefined;

    UnitInitializer(Type words, IrModule module) {
        this.layout = module.layout();
        this.budget = module.budget();
        this.words = words;
    }

    /** {@code constant} must hold no address. */
    void put(Constant constant, long offset) {
        anyDefined |= !(constant instanceof UndefConstant);
        if (constant instanceof AggregateConstant) {
            for (int i = 0; i < constant.parts().size(); i++) {
                put(constant.member(i), offset + layout.offsetOf(constant.type(), i));
            }
        } else if (constant instanceof IntConstant integer) {
            put(integer.unsigned(), integer.type(), offset);
        } else if (constant instanceof FloatConstant real) {
            put(real.bits(), real.type(), offset);
        }
    }

    private void put(long bits, Type type, long offset) {
        if (bytes == null) {
            // A SPIR-V constant lists every element, even the zeros.
            long size = layout.allocSize(words);
            budget.payForParts(size);
            bytes = ByteBuffer.allocate(Math.toIntExact(size)).order(ByteOrder.LITTLE_ENDIAN);
        }
        for (int i = 0; i < layout.storeSize(type); i++) {
            bytes.put((int) offset + i, (byte) (bits >>> (i * Byte.SIZE)));
        }
    }

    Constant build() {
        if (bytes == null) {
            return anyDefined ? Constant.zero(words) : Constant.undef(words);
        }
        List<Constant> members = new ArrayList<>();
        while (bytes.hasRemaining()) {
            members.add(IntConstant.i32(bytes.getInt()));
        }
        return Constant.aggregate(words, members);
    }
}
