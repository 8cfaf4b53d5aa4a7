package dev.spirula.transform.pointer;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.AggregateConstant;
import dev.spirula.ir.Constant;
import dev.spirula.ir.DataLayout;
import dev.spirula.ir.FloatConstant;
import dev.spirula.ir.IntConstant;
import dev.spirula.ir.Type;
import dev.spirula.ir.UndefConstant;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The initial contents of a static that has become an array of words. Undefined bytes are zero. */
final class UnitInitializer {
    /** A SPIR-V constant lists every element, and far fewer than this already take long to compile. */
    private static final int MAX_BYTES = 1 << 28;

    private final DataLayout layout;
    private final Type words;

    /** Null while every byte is zero or undefined. */
    private @Nullable ByteBuffer bytes;

    private boolean anyDefined;

    UnitInitializer(Type words, DataLayout layout) {
        this.layout = layout;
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
            if (layout.allocSize(words) > MAX_BYTES) {
                throw new InputException("this initializer is too large for a shader");
            }
            bytes = ByteBuffer.allocate((int) layout.allocSize(words)).order(ByteOrder.LITTLE_ENDIAN);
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
