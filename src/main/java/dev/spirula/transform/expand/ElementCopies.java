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
import org.jspecify.annotations.Nullable;

/** {@code llvm.mem{cpy,move,set}.element.unordered.atomic}: a loop with one atomic access for each element. */
final class ElementCopies {
    static final String MARK = ".element.unordered.atomic";

    private static final int ARGUMENTS = 4;

    private final Builder builder;
    private final Value destination;

    /** A pointer, or the byte to fill with. */
    private final Value source;

    private final int size;

    private ElementCopies(Instruction call, Builder builder) {
        this.builder = builder;
        this.destination = call.operand(0);
        this.source = call.operand(1);
        this.size = (int) call.immediate(3);
    }

    static @Nullable Value expand(Instruction call, String name, Builder builder) {
        if (!isWellFormed(call)) {
            throw ExpandVariants.misfit(name);
        }
        long size = ((IntConstant) call.operand(3)).unsigned();
        if (Long.compareUnsigned(size, Long.BYTES) > 0) {
            throw new InputException("SPIR-V has no atomic access to elements of more than 8 bytes");
        }
        ElementCopies copy = new ElementCopies(call, builder);
        Value length = builder.zextOrTrunc(
                call.operand(2), builder.addressType(call.operand(0).type()));
        Value count = builder.lshr(length, Long.numberOfTrailingZeros(size));
        if (name.startsWith("llvm.memmove")) {
            Branches.either(builder, copy.isSourceBelow(), () -> copy.loop(count, true), () -> copy.loop(count, false));
        } else {
            copy.loop(count, false);
        }
        return null;
    }

    /** The arguments are a destination, a source, a length in bytes, and the size of an element. */
    private static boolean isWellFormed(Instruction call) {
        return call.argumentCount() == ARGUMENTS
                && call.operand(0).type() instanceof PointerType
                && (call.operand(1).type() instanceof PointerType
                        || call.operand(1).type() == IntType.I8)
                && call.operand(2).type() instanceof IntType
                && call.operand(3) instanceof IntConstant size
                && Long.bitCount(size.unsigned()) == 1;
    }

    private Value isSourceBelow() {
        Type common = source.type() == destination.type()
                ? source.type()
                : builder.types().pointer(AddressSpace.GENERIC);
        Value from = builder.cast(Opcode.ADDRSPACE_CAST, source, common);
        return builder.compare(Predicate.ULT, from, builder.cast(Opcode.ADDRSPACE_CAST, destination, common));
    }

    private void loop(Value count, boolean descending) {
        Type element = builder.types().integer(size * Byte.SIZE);
        Detail access = AccessMode.atomic(size, Ordering.UNORDERED, "");
        Loop.over(builder, Constant.zero(count.type()), count, descending, index -> {
            Value value = source.type() == IntType.I8
                    ? MemoryCopies.inEachByte(builder, source, element)
                    : builder.emit(Opcode.LOAD, element, access, builder.gep(element, source, index));
            builder.emit(Opcode.STORE, MarkerType.VOID, access, builder.gep(element, destination, index), value);
        });
    }
}
