package dev.spirula.transform.expand;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Branches;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Loop;
import dev.spirula.ir.operation.AccessMode;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Ordering;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** {@code llvm.mem{cpy,move,set}.element.unordered.atomic}: a loop with one atomic access for each element. */
final class ElementCopies {
    static final String MARK = ".element.unordered.atomic";

    private static final int ARGUMENTS = 4;

    private ElementCopies() {}

    static @Nullable Value expand(Instruction call, String name, Builder builder) {
        if (!isWellFormed(call)) {
            throw ExpandVariants.misfit(name);
        }
        long size = ((IntConstant) call.operand(3)).unsigned();
        if (Long.compareUnsigned(size, Long.BYTES) > 0) {
            throw new InputException("SPIR-V has no atomic access to elements of more than 8 bytes");
        }
        Value destination = call.operand(0);
        Value source = call.operand(1);
        Value length = builder.zextOrTrunc(call.operand(2), builder.addressType(destination.type()));
        Value count = builder.lshr(length, Long.numberOfTrailingZeros(size));

        Type element = builder.types().integer((int) size * Byte.SIZE);
        Detail access = AccessMode.atomic(size, Ordering.UNORDERED, "");
        Consumer<Value> copy = index -> {
            Value value = source.type() == IntType.I8
                    ? MemoryCopies.inEachByte(builder, source, element)
                    : builder.emit(Opcode.LOAD, element, access, builder.gep(element, source, index));
            builder.emit(Opcode.STORE, MarkerType.VOID, access, builder.gep(element, destination, index), value);
        };
        Runnable ascend = () -> Loop.over(builder, Constant.zero(count.type()), count, false, copy);
        Runnable descend = () -> Loop.over(builder, Constant.zero(count.type()), count, true, copy);
        if (name.startsWith("llvm.memmove")) {
            Branches.either(builder, isBelow(source, destination, builder), descend, ascend);
        } else {
            ascend.run();
        }
        return null;
    }

    /** The arguments are a destination, a source or a byte to fill with, a length in bytes, and an element's size. */
    private static boolean isWellFormed(Instruction call) {
        return call.argumentCount() == ARGUMENTS
                && call.operand(0).type() instanceof PointerType
                && (call.operand(1).type() instanceof PointerType
                        || call.operand(1).type() == IntType.I8)
                && call.operand(2).type() instanceof IntType
                && call.operand(3) instanceof IntConstant size
                && Long.bitCount(size.unsigned()) == 1;
    }

    private static Value isBelow(Value source, Value destination, Builder builder) {
        Type common = source.type() == destination.type()
                ? source.type()
                : builder.types().pointer(AddressSpace.GENERIC);
        Value from = builder.cast(Opcode.ADDRSPACE_CAST, source, common);
        return builder.compare(Predicate.ULT, from, builder.cast(Opcode.ADDRSPACE_CAST, destination, common));
    }
}
