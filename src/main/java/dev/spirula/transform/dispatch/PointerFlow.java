package dev.spirula.transform.dispatch;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.analysis.GepOffset;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.PointerType;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Spreads referents along copies, loads and stores, without regard to their order. A value keeps only a few referents,
 * and lets any more escape, so the work is linear.
 *
 * <p>A virtual table is the one thing that escapes in part. C++ cannot name its slots, so a pointer to a slot, or a
 * function loaded from one, is never put in an object. Hence a function of the table is reached only by a load at its
 * own distance from a pointer that escaped.
 */
final class PointerFlow {
    private static final int MAX_KNOWN = 16;

    /** Whatever is added to this escapes. */
    final Referents outside = new Referents();

    final FunctionSet escapedFunctions = new FunctionSet(false);

    private final IrModule module;
    private final ArrayDeque<Runnable> work = new ArrayDeque<>();
    private final Map<Value, TracedMemory> storages = new HashMap<>();
    private final Map<Function, Referent> callables = new HashMap<>();
    private final Map<Long, FunctionSet> slots = new HashMap<>();
    private final Set<Referent> escaped = new HashSet<>();
    private final Set<Constant> escapedConstants = new HashSet<>();

    PointerFlow(IrModule module) {
        this.module = module;
    }

    /** Has {@link #settle} run {@code task}. A queue stands in for recursion here. */
    void later(Runnable task) {
        work.add(task);
    }

    void settle() {
        while (!work.isEmpty()) {
            work.remove().run();
        }
    }

    /** The functions at this offset in the virtual tables that have escaped. */
    FunctionSet slot(long offset) {
        return slots.computeIfAbsent(offset, unused -> new FunctionSet(true));
    }

    // Values

    void add(Referents values, @Nullable Referent referent) {
        if (referent == null) {
            return;
        }
        if (values == outside) {
            escape(referent);
        } else if (referent instanceof Referent.Escaped more) {
            Referent.Escaped joined = values.unknown == null ? more : values.unknown.join(more);
            if (!joined.equals(values.unknown)) {
                values.unknown = joined;
                announce(values, joined);
            }
        } else if (!values.known.contains(referent)) {
            addKnown(values, referent);
        }
    }

    private void addKnown(Referents values, Referent referent) {
        if (values.known.size() < MAX_KNOWN) {
            values.known.add(referent);
            announce(values, referent);
        } else {
            forget(values, referent);
        }
    }

    private void forget(Referents values, Referent referent) {
        escape(referent);
        add(values, Referent.Escaped.UNCHANGED);
    }

    private void announce(Referents values, Referent referent) {
        for (Consumer<Referent> listener : values.listeners) {
            later(() -> listener.accept(referent));
        }
    }

    /** {@code listener} hears of each referent, present or future. */
    void listen(Referents values, Consumer<Referent> listener) {
        values.listeners.add(listener);
        for (Referent referent : values.known) {
            later(() -> listener.accept(referent));
        }
        Referent unknown = values.unknown;
        if (unknown != null) {
            later(() -> listener.accept(unknown));
        }
    }

    void copy(Referents from, Referents to) {
        listen(from, referent -> add(to, referent));
    }

    void move(Referents from, Referents to, long bytes, long stride) {
        listen(from, referent -> add(to, referent.moved(bytes, stride)));
    }

    /** A number that divides every distance that the variable indices of a {@code getelementptr} can add. */
    static long strideOf(GepOffset offset) {
        BigInteger stride = BigInteger.ZERO;
        for (GepOffset.Step step : offset.steps()) {
            stride = stride.gcd(BigInteger.valueOf(step.stride()));
        }
        return stride.longValue();
    }

    // Memory

    /** The first byte of an alloca or of a defined variable. */
    Referent.Inside startOf(Value owner) {
        return new Referent.Inside(storages.computeIfAbsent(owner, this::newStorage), 0, 0);
    }

    private TracedMemory newStorage(Value owner) {
        TracedMemory storage = new TracedMemory(owner, module.layout());
        for (Constant number : storage.computed) {
            later(() -> escapeAllIn(number));
            add(storage.stored, Referent.Escaped.UNCHANGED);
        }
        return storage;
    }

    void load(Referents pointer, long size, Referents result) {
        listen(pointer, referent -> {
            if (referent instanceof Referent.Inside place) {
                copy(contents(place.storage(), new TracedMemory.Window(place.offset(), place.stride(), size)), result);
            } else if (referent instanceof Referent.Escaped unknown) {
                add(result, unknown.loaded());
            }
        });
    }

    /** A relative virtual table is read as if it held pointers. Any other distance may lead anywhere. */
    void loadRelative(Referents slot, Referents result) {
        load(slot, Integer.BYTES, result);
        listen(slot, referent -> {
            if (referent instanceof Referent.Inside place && !place.storage().isVirtualTable()) {
                forget(result, referent);
            }
        });
    }

    void store(Referents pointer, Referents value) {
        listen(pointer, referent -> {
            if (referent instanceof Referent.Escaped) {
                copy(value, outside);
            } else if (referent instanceof Referent.Inside place
                    && !place.storage().isReadOnly()) {
                listen(value, stored -> put(place.storage(), stored));
            }
        });
    }

    /** The members of an object are not told apart, so what indexes the others would also index its virtual table. */
    private void put(TracedMemory storage, Referent referent) {
        boolean mayBeVirtual = referent instanceof Referent.Escaped
                || (referent instanceof Referent.Inside place && place.storage().isVirtualTable());
        if (mayBeVirtual && !storage.isRegister()) {
            forget(storage.stored, referent);
        } else {
            add(storage.stored, referent);
        }
    }

    private Referents contents(TracedMemory storage, TracedMemory.Window wanted) {
        if (storage.entries.isEmpty()) {
            return storage.stored;
        }
        return storage.windows.computeIfAbsent(storage.admit(wanted), window -> {
            Referents contents = new Referents();
            copy(storage.stored, contents);
            addEntries(contents, storage.entriesIn(window));
            return contents;
        });
    }

    /** The functions of a table count as one referent, however many they are. */
    private void addEntries(Referents contents, List<Constant> entries) {
        FunctionSet functions = new FunctionSet(false);
        for (Constant entry : entries) {
            Referent referent = referentOf(entry);
            if (referent instanceof Referent.Callable callable && entries.size() > 1) {
                callable.functions().members().forEach(functions::add);
            } else {
                add(contents, referent);
            }
        }
        if (!functions.members().isEmpty()) {
            add(contents, new Referent.Callable(functions));
        }
    }

    // Constants

    /** Null if no function can be reached from {@code pointer}. */
    @Nullable
    Referent referentOf(Constant pointer) {
        if (pointer instanceof Function function) {
            return callables.computeIfAbsent(function, PointerFlow::only);
        } else if (pointer instanceof GlobalVariable variable) {
            Constant initializer = variable.initializer();
            if (initializer == null || variable.isExternallyInitialized()) {
                later(() -> escapeAllIn(initializer));
                return Referent.Escaped.UNCHANGED;
            }
            return variable.isConstant() && !initializer.isSymbolic() ? null : startOf(variable);
        }
        return pointer instanceof ConstantExpression expression ? evaluate(expression) : null;
    }

    private static Referent only(Function function) {
        FunctionSet functions = new FunctionSet(false);
        functions.add(function);
        return new Referent.Callable(functions);
    }

    private @Nullable Referent evaluate(ConstantExpression pointer) {
        Constant first = pointer.operand(0);
        Long offset = pointer.opcode() == Opcode.GEP ? Addresses.constantOffset(pointer, module.layout()) : null;
        if (offset != null || pointer.opcode() == Opcode.ADDRSPACE_CAST) {
            Referent base = referentOf(first);
            return base == null || offset == null ? base : base.moved(offset, 0);
        }
        pointer.parts().forEach(this::escapeAllIn);
        return pointer.opcode() == Opcode.INT_TO_PTR && !first.isSymbolic() ? null : Referent.Escaped.COMPUTED;
    }

    // Escapes

    void escapeAllIn(@Nullable Constant constant) {
        if (constant == null || !constant.isSymbolic() || !escapedConstants.add(constant)) {
            return;
        }
        if (constant.type() instanceof PointerType) {
            add(outside, referentOf(constant));
        } else {
            constant.parts().forEach(this::escapeAllIn);
        }
    }

    private void escape(Referent referent) {
        if (referent instanceof Referent.Callable callable && escaped.add(referent)) {
            later(() -> callable.functions().members().forEach(escapedFunctions::add));
        } else if (referent instanceof Referent.Inside place) {
            if (place.storage().isVirtualTable() && place.stride() == 0) {
                if (escaped.add(place)) {
                    later(() -> escapeSlots(place.storage(), place.offset()));
                }
            } else if (escaped.add(new Referent.Inside(place.storage(), 0, 1))) {
                later(() -> escapeContents(place.storage()));
            }
        }
    }

    private void escapeContents(TracedMemory storage) {
        copy(contents(storage, TracedMemory.Window.WHOLE), outside);
        if (!storage.isReadOnly()) {
            add(storage.stored, Referent.Escaped.UNCHANGED);
        }
    }

    private void escapeSlots(TracedMemory table, long start) {
        module.budget().payForParts(table.entries.size());
        table.entries.forEach((offset, entry) -> {
            if (Addresses.withoutCasts(entry) instanceof Function function) {
                slot(offset - start).add(function);
                slot(Referent.Escaped.ANY).add(function);
            } else {
                escapeAllIn(entry);
            }
        });
    }
}
