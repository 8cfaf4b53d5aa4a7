package dev.spirula.spirv.module;

import dev.spirula.spirv.Words;

/** A set of module-level ids in the order of their first use, each with the input position of that use. */
final class Uses {
    private static final int INITIAL_SLOTS = 32;
    private static final int HASH_MULTIPLIER = 0x9E3779B1;

    private final Words ids = new Words();
    private final Words positions = new Words();

    /** An open-addressed hash set that is at most half full; 0 marks a free slot. */
    private int[] slots = new int[INITIAL_SLOTS];

    void add(int id, int position) {
        int slot = slotOf(id);
        if (slots[slot] == 0) {
            slots[slot] = id;
            ids.add(id);
            positions.add(position);
            if (2 * size() > slots.length) {
                grow();
            }
        }
    }

    int size() {
        return ids.size();
    }

    int id(int index) {
        return ids.get(index);
    }

    int position(int index) {
        return positions.get(index);
    }

    private int slotOf(int id) {
        int mask = slots.length - 1;
        int slot = (id * HASH_MULTIPLIER) >>> Integer.numberOfLeadingZeros(mask);
        while (slots[slot] != 0 && slots[slot] != id) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        slots = new int[2 * slots.length];
        for (int i = 0; i < size(); i++) {
            slots[slotOf(id(i))] = id(i);
        }
    }
}
