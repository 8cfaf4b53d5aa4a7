package dev.spirula.transform.optimize;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.metadata.DebugRecord;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.optimize.Places.Place;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The parts of a function's allocas that can live in SSA values. An alloca qualifies if it does not escape, and any two
 * of its accesses either cover the same bytes as the same kind of value, or have no byte in common.
 */
final class Slots {
    /** The bytes at one offset of one alloca. */
    static final class Slot {
        final Type type;

        /** Whether a debugger will look for a source variable here, so that the stores have to stay. */
        final boolean isWatched;

        /** The loads and stores, in the function's order. */
        final List<Instruction> accesses = new ArrayList<>();

        /** What the slot holds at the point that the renaming has reached. */
        Value current;

        Slot(Type type, boolean isWatched) {
            this.type = type;
            this.isWatched = isWatched;
            this.current = Constant.undef(type);
        }
    }

    private final DataLayout layout;
    private final Map<Value, TreeMap<Long, Slot>> byAlloca = new LinkedHashMap<>();
    private final Set<Value> rejected = new HashSet<>();
    private final Set<Value> watched = new HashSet<>();

    private Slots(DataLayout layout) {
        this.layout = layout;
    }

    static List<Slot> find(DataLayout layout, Function function) {
        Places places = new Places(layout, function);
        Slots slots = new Slots(layout);
        slots.findWatched(function);
        for (Instruction access : places.accesses()) {
            Place place = places.accessedBy(access);
            if (place.variable() instanceof Instruction alloca
                    && !places.escaped().contains(alloca)) {
                slots.add(place, access);
            }
        }
        return slots.promotable();
    }

    /** A variable that holds pointers or handles must be promoted, so a debugger cannot watch it. */
    private void findWatched(Function function) {
        Handles handles = new Handles();
        for (DebugRecord record : function.debugRecords()) {
            if (record.isAddress()
                    && record.value() instanceof Instruction alloca
                    && alloca.opcode() == Opcode.ALLOCA
                    && !handles.holdsReference(alloca.allocation().type())) {
                watched.add(alloca);
            }
        }
    }

    private void add(Place place, Instruction access) {
        Type type = access.accessedType();
        Slot slot = byAlloca.computeIfAbsent(place.variable(), alloca -> new TreeMap<>())
                .computeIfAbsent(place.offset(), offset -> new Slot(type, watched.contains(place.variable())));
        slot.accesses.add(access);
        if (type != slot.type && !canBitcast(type, slot.type)) {
            rejected.add(place.variable());
        }
    }

    private boolean canBitcast(Type from, Type to) {
        return from.scalarBits() > 0 && to.scalarBits() > 0 && layout.bits(from) == layout.bits(to);
    }

    private List<Slot> promotable() {
        List<Slot> all = new ArrayList<>();
        byAlloca.forEach((alloca, slots) -> {
            if (!rejected.contains(alloca) && !overlap(slots)) {
                all.addAll(slots.values());
            }
        });
        all.removeIf(slot -> slot.isWatched && isOnlyStoredTo(slot));
        return all;
    }

    private static boolean isOnlyStoredTo(Slot slot) {
        return slot.accesses.stream().allMatch(access -> access.opcode() == Opcode.STORE);
    }

    private boolean overlap(SortedMap<Long, Slot> slots) {
        long end = Long.MIN_VALUE;
        for (Map.Entry<Long, Slot> slot : slots.entrySet()) {
            if (slot.getKey() < end) {
                return true;
            }
            end = slot.getKey() + layout.storeSize(slot.getValue().type);
        }
        return false;
    }
}
