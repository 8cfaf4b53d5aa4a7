package dev.spirula.transform.logical.access;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.AtomicOperation;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.logical.root.Contents;
import dev.spirula.transform.logical.root.Offset;
import dev.spirula.transform.logical.root.Position;
import dev.spirula.transform.logical.root.RootAccess;
import dev.spirula.transform.logical.root.Span;
import dev.spirula.transform.logical.root.Variable;
import java.util.ArrayList;
import java.util.List;

/**
 * Builds one access to an image through a pointer. An image is read and written by whole texels, so a store to some
 * lanes first reads the others, as in HLSL. If the texel is a single integer, a partial store uses atomics instead.
 */
final class Texels {
    /** The number of channels of each image format, in the order of SPIR-V's enumerants. That of Unknown is 0. */
    private static final String CHANNELS = "044144223144221142211444122211444142221111";

    private final RootAccess access;
    private final Instruction instruction;
    private final Builder builder;
    private final Type texel;
    private final long texelSize;
    private final int laneSize;
    private final Value coordinates;

    /** Where in the texel the access is. */
    private final Position position;

    Texels(RootAccess access, Builder builder) {
        this.access = access;
        this.instruction = access.instruction();
        this.builder = builder;
        this.texel = Contents.texel(access.root().declared, builder.types());
        this.texelSize = builder.layout().allocSize(texel);
        this.laneSize = texel.scalarBits() / Byte.SIZE;
        Offset offset = access.position().offset();
        Value vector = access.address().coordinates();
        this.coordinates = vector != null ? vector : offset.quotient(texelSize, builder);
        Span span = access.span();
        Span inside = Span.of(0, texelSize - access.size(), Span.gcd(span.step(), texelSize), span.low());
        if (inside.isEmpty()) {
            throw new InputException("an access to an image must lie within one texel");
        }
        Value bytes = Offset.remainder(offset.build(builder), texelSize, builder);
        this.position = new Position(Offset.of(0, bytes, 1), inside);
    }

    Value build(Scratch scratch) {
        if (access.isSharedAtomic()) {
            return atomic();
        } else if (AtomicImages.isPartialStore(access)) {
            return storePart();
        }
        Type type = instruction.accessedType();
        boolean loads = instruction.opcode() == Opcode.LOAD;
        if (type.scalarBits() != texel.scalarBits() || position.span().granule(laneSize) != laneSize) {
            Memory copy = scratch.holding(read(), instruction, builder);
            Value result = copy.perform(instruction, position);
            return loads ? result : write(copy.load(texel, Position.START));
        }
        Type lanes = builder.types().withScalar(type, texel.scalar());
        return loads
                ? builder.bitcast(loadLanes(lanes), type)
                : storeLanes(builder.bitcast(instruction.operand(1), lanes));
    }

    private Value loadLanes(Type type) {
        Value whole = read();
        if (type == texel) {
            return whole;
        }
        List<Value> lanes = new ArrayList<>();
        for (int i = 0; i < type.lanes(); i++) {
            lanes.add(builder.extractLane(whole, lane(i)));
        }
        return type.isVector() ? builder.compose(type, lanes) : lanes.getFirst();
    }

    private Value storeLanes(Value value) {
        if (value.type() == texel) {
            return write(value);
        }
        Value whole = position.span().high() == 0 && coversTexel(value.type()) ? Constant.zero(texel) : read();
        for (int i = 0; i < value.type().lanes(); i++) {
            Value lane = value.type().isVector() ? builder.extract(value, i) : value;
            whole = builder.emit(Opcode.INSERT_ELEMENT, texel, null, whole, lane, lane(i));
        }
        return write(whole);
    }

    private Value lane(int distance) {
        return position.offset().plus((long) distance * laneSize).quotient(laneSize, builder);
    }

    /** Whether a store writes all channels, by the format or else by the dereferenceable size of the pointer. */
    private boolean coversTexel(Type stored) {
        int format = new ImageType(access.root().declared).format();
        if (format > 0 && format < CHANNELS.length()) {
            return stored.lanes() >= CHANNELS.charAt(format) - '0';
        }
        Instruction getPointer = access.address().texel();
        long promised =
                getPointer == null ? 0 : getPointer.callAttributes().result().dereferenceable();
        return builder.layout().allocSize(stored) >= (promised > 0 ? promised : texelSize);
    }

    private Value atomic() {
        if (position.span().high() != 0 || instruction.accessedType() != texel.scalar()) {
            throw new InputException("an atomic access to an image must be to its first channel, as " + texel.scalar());
        }
        return BuildAccesses.redirect(instruction, texelPointer(), builder);
    }

    /** Stores part of a texel with atomics, since another invocation may be writing its other bytes. */
    private Value storePart() {
        Type channel = texel.scalar();
        int bits = (int) access.size() * Byte.SIZE;
        Value part = builder.bitcast(instruction.operand(1), builder.types().integer(bits));
        Value shift = builder.zextOrTrunc(builder.mul(position.offset().build(builder), Byte.SIZE), channel);
        Value others = builder.not(builder.shl(Constant.integer(channel, (1L << bits) - 1), shift));
        Value pointer = texelPointer();
        WordMemory.modify(AtomicOperation.AND, pointer, others, builder);
        Value placed = builder.shl(builder.zextOrTrunc(part, channel), shift);
        return WordMemory.modify(AtomicOperation.OR, pointer, placed, builder);
    }

    private Value texelPointer() {
        Type type = builder.types().pointer(AddressSpace.STORAGE_BUFFER);
        return builder.intrinsic(
                Intrinsic.TEXEL_POINTER, type, Variable.of(access).chain(List.of(), builder), coordinates);
    }

    private Value read() {
        return withVolatility(builder.intrinsic(
                Intrinsic.LOAD_TYPED_BUFFER, texel, BuildAccesses.handle(access, builder), coordinates));
    }

    private Value write(Value whole) {
        Value handle = BuildAccesses.handle(access, builder);
        return withVolatility(
                builder.intrinsic(Intrinsic.STORE_TYPED_BUFFER, MarkerType.VOID, handle, coordinates, whole));
    }

    private Value withVolatility(Instruction call) {
        call.setFlags(instruction.flags() & Flags.VOLATILE);
        return call;
    }
}
