package dev.spirula.transform.logical.access;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Loop;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import dev.spirula.transform.expand.atomic.PlainAtomics;
import dev.spirula.transform.logical.root.Position;
import dev.spirula.transform.logical.root.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Loads and stores values of any type in one root. A value that the subclass cannot move whole is split into parts. */
abstract class Memory {
    /** In bytes. A longer array that cannot move whole is moved by a loop, through a local variable. */
    private static final long LONG_ARRAY = 1024;

    final Builder builder;
    final DataLayout layout;
    private final Scratch scratch;
    private final int flags;

    /** {@code origin} is the access that is being built. If it is volatile, so is each part. */
    Memory(Instruction origin, Scratch scratch, Builder builder) {
        this.scratch = scratch;
        this.builder = builder;
        this.layout = builder.layout();
        this.flags = origin.flags() & Flags.VOLATILE;
    }

    abstract @Nullable Value loadWhole(Type type, Position position);

    abstract boolean storeWhole(Value value, Position position);

    /** The type whose members are the parts of {@code type}: itself, or two halves of a scalar; null under 32 bits. */
    static @Nullable Type inParts(Type type, Types types) {
        if (type.isAggregate() || type.isVector()) {
            return type;
        }
        return type.scalarBits() >= Integer.SIZE ? types.vector(types.integer(type.scalarBits() / 2), 2) : null;
    }

    static boolean isLongArray(Type type, DataLayout layout) {
        return type instanceof ArrayType && layout.allocSize(type) > LONG_ARRAY;
    }

    final Value load(Type type, Position position) {
        if (layout.allocSize(type) == 0) {
            return Constant.zero(type);
        }
        Value whole = loadWhole(type, position);
        if (whole != null) {
            return whole;
        }
        if (isLongArray(type, layout)) {
            Variable copy = scratch.array(type);
            forEachElement(type, index -> {
                Value element = load(type.member(0), position.element(type, index, layout));
                builder.store(copy.chain(List.of(index), builder), element, 1);
            });
            return builder.load(type, copy.pointer(), 1);
        }
        Type composite = Objects.requireNonNull(inParts(type, builder.types()));
        List<Value> parts = new ArrayList<>();
        for (int i = 0; i < composite.memberCount(); i++) {
            parts.add(load(composite.member(i), position.plus(layout.offsetOf(composite, i))));
        }
        return builder.bitcast(builder.compose(composite, parts), type);
    }

    final void store(Value value, Position position) {
        if (layout.allocSize(value.type()) == 0 || storeWhole(value, position)) {
            return;
        }
        Type type = value.type();
        if (isLongArray(type, layout)) {
            Variable copy = scratch.array(type);
            builder.store(copy.pointer(), value, 1);
            forEachElement(type, index -> {
                Value element = builder.load(type.member(0), copy.chain(List.of(index), builder), 1);
                store(element, position.element(type, index, layout));
            });
            return;
        }
        Value composite = builder.bitcast(value, Objects.requireNonNull(inParts(type, builder.types())));
        for (int i = 0; i < composite.type().memberCount(); i++) {
            store(builder.extract(composite, i), position.plus(layout.offsetOf(composite.type(), i)));
        }
    }

    private void forEachElement(Type array, Consumer<Value> body) {
        if (layout.allocSize(array) > Integer.MAX_VALUE) {
            throw new InputException("a shader cannot move " + array + ": its offsets have 32 bits");
        }
        Loop.over(builder, IntConstant.i32(0), IntConstant.i32((int) array.memberCount()), false, body);
    }

    /** Does {@code access} with plain loads and stores, even if it is atomic, and returns its result. */
    final Value perform(Instruction access, Position position) {
        if (access.opcode() == Opcode.STORE) {
            store(access.operand(1), position);
            return Constant.poison(access.type());
        }
        Value old = load(access.accessedType(), position);
        if (access.opcode() == Opcode.CMPXCHG) {
            Value matches = builder.compare(Predicate.EQ, old, access.operand(1));
            store(builder.select(matches, access.operand(2), old), position);
            return builder.compose(access.type(), List.of(old, matches));
        }
        if (access.opcode() == Opcode.ATOMIC_RMW) {
            store(PlainAtomics.update(builder, access.access().operation(), old, access.operand(1)), position);
        }
        return old;
    }

    final Value read(Type type, Value pointer) {
        Instruction load = builder.load(type, pointer, 1);
        load.setFlags(flags);
        return load;
    }

    final void write(Value pointer, Value value) {
        builder.store(pointer, value, 1).setFlags(flags);
    }
}
