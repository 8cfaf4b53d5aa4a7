package dev.spirula.transform.logical.access;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.expand.atomic.SharedAtomic;
import dev.spirula.transform.logical.root.Offset;
import dev.spirula.transform.logical.root.Position;
import dev.spirula.transform.logical.root.Root;
import dev.spirula.transform.logical.root.RootAccess;
import dev.spirula.transform.logical.root.Span;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Accesses memory that has no type of its own: a kernel's buffer, or a device address. A number or a vector moves whole if
 * it is aligned to its size, and in parts otherwise. No access touches a byte that the program does not, since the buffer
 * may end there, or another work-item may own it.
 */
final class AlignedMemory extends Memory {
    private final RootAccess access;

    AlignedMemory(RootAccess access, Scratch scratch, Builder builder) {
        super(access.instruction(), scratch, builder);
        this.access = access;
    }

    @Override
    @Nullable
    Value loadWhole(Type type, Position position) {
        if (isAligned(type, position)) {
            return read(type, pointerTo(type, position));
        }
        return isShort(type) ? builder.bitcast(load(twoBytes(), position), type) : null;
    }

    @Override
    boolean storeWhole(Value value, Position position) {
        if (isAligned(value.type(), position)) {
            write(pointerTo(value.type(), position), value);
            return true;
        } else if (isShort(value.type())) {
            store(builder.bitcast(value, twoBytes()), position);
        }
        return isShort(value.type());
    }

    private boolean isAligned(Type type, Position position) {
        if (type instanceof TargetType) {
            throw new InputException("on Vulkan, " + type + " cannot be kept in global memory");
        }
        long size = layout.allocSize(type);
        return !type.isAggregate()
                && Long.bitCount(size) == 1
                && position.span().granule(size) == size;
    }

    /** Whether {@link Memory#inParts} does not split {@code type}, though it has several bytes. */
    private static boolean isShort(Type type) {
        return !type.isVector() && type.scalarBits() == Short.SIZE;
    }

    private Type twoBytes() {
        return builder.types().vector(IntType.I8, Short.BYTES);
    }

    /** Floats are exchanged as integers, which needs no feature. A narrow integer is a field of the word around it. */
    Value atomic() {
        Instruction atomic = access.instruction();
        Position position = access.position();
        Type type = atomic.accessedType();
        if (access.size() >= Integer.BYTES) {
            IntType cell = builder.types().integer((int) access.size() * Byte.SIZE);
            boolean isArithmetic = atomic.opcode() == Opcode.ATOMIC_RMW
                    && atomic.access().operation().isFloat();
            return type == cell || isArithmetic
                    ? BuildAccesses.redirect(atomic, pointerTo(type, position), builder)
                    : SharedAtomic.inCell(atomic, pointerTo(cell, position), cell, Constant.zero(cell), builder);
        }
        Value address = isOnDevice()
                ? builder.zextOrTrunc(bits(), IntType.I32)
                : position.offset().build(builder);
        Value start = builder.and(address, Integer.BYTES - 1);
        Position word = new Position(position.offset().plus(Offset.of(0, start, -1)), Span.ANYWHERE);
        return SharedAtomic.inCell(
                atomic, pointerTo(IntType.I32, word), IntType.I32, builder.mul(start, Byte.SIZE), builder);
    }

    private boolean isOnDevice() {
        return access.root().kind == Root.Kind.DEVICE;
    }

    private Value bits() {
        return Objects.requireNonNull(access.address().bits());
    }

    Value pointerTo(Type type, Position position) {
        Offset offset = position.offset();
        if (isOnDevice()) {
            Value address = offset.isConstant()
                    ? builder.add(bits(), offset.constant())
                    : builder.add(bits(), builder.sextOrTrunc(offset.build(builder), IntType.I64));
            return builder.intrinsic(
                    Intrinsic.DEVICE_POINTER,
                    builder.types().pointer(AddressSpace.DEVICE_ADDRESS),
                    address,
                    Constant.poison(type),
                    IntConstant.FALSE);
        }
        Type block = builder.types().struct(List.of(builder.types().array(type, 0)), true);
        Value view = access.root().views.of(block, (GlobalVariable) Objects.requireNonNull(access.root().variable));
        Value zero = IntConstant.i32(0);
        return builder.gep(block, view, zero, zero, offset.quotient(layout.allocSize(type), builder));
    }
}
