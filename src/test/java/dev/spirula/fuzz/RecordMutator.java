package dev.spirula.fuzz;

import dev.spirula.read.bitcode.Entry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Changes one record of bitcode. The stream around it stays whole, so the change reaches whatever reads that record. */
final class RecordMutator {
    private static final long[] EXTREMES = {
        0, 1, 2, 63, 64, 255, 4096, 65_536, 1 << 24, 1L << 31, 0xFFFF_FFFFL, 1L << 40, -1
    };

    /** The blocks of the module, constants, instructions, metadata and types, where most of the meaning is. */
    private static final List<Integer> FAVOURED_BLOCKS = List.of(8, 11, 11, 12, 12, 12, 12, 15, 17, 17);

    private final Random random;

    RecordMutator(Random random) {
        this.random = random;
    }

    List<Entry> mutate(List<Entry> original) {
        List<Entry> entries = new ArrayList<>(original);
        int place = pickRecord(entries, FAVOURED_BLOCKS.get(random.nextInt(FAVOURED_BLOCKS.size())));
        Entry.Fields record = (Entry.Fields) entries.get(place);
        switch (random.nextInt(16)) {
            case 0 -> entries.remove(place);
            case 1 -> entries.add(place, entries.get(pickRecord(entries, record.blockId())));
            case 2 -> entries.set(place, entries.get(pickRecord(entries, record.blockId())));
            case 3 -> entries.set(place, withFields(record, resized(record.fields())));
            default -> entries.set(place, changed(record));
        }
        return entries;
    }

    /** The index of a record, mostly of one in the given kind of block. */
    private int pickRecord(List<Entry> entries, int blockId) {
        for (int tries = random.nextInt(4) == 0 ? 0 : entries.size(); ; tries--) {
            int place = random.nextInt(entries.size());
            if (entries.get(place) instanceof Entry.Fields record && (tries <= 0 || record.blockId() == blockId)) {
                return place;
            }
        }
    }

    private long[] resized(long[] fields) {
        return Arrays.copyOf(fields, 1 + random.nextInt(fields.length + 2));
    }

    private Entry changed(Entry.Fields record) {
        if (record.blob().length > 0 && random.nextBoolean()) {
            byte[] blob = record.blob().clone();
            blob[random.nextInt(blob.length)] = blob[random.nextInt(blob.length)];
            return new Entry.Fields(record.blockId(), record.fields(), blob);
        }
        long[] fields = record.fields().clone();
        int place = random.nextInt(fields.length);
        fields[place] = switch (random.nextInt(5)) {
            case 0 -> EXTREMES[random.nextInt(EXTREMES.length)];
            case 1 -> fields[place] ^ 1L << random.nextInt(24);
            case 2 -> random.nextInt(24);
            default -> fields[place] + random.nextInt(-3, 4);
        };
        return withFields(record, fields);
    }

    private static Entry withFields(Entry.Fields record, long[] fields) {
        return new Entry.Fields(record.blockId(), fields, record.blob());
    }
}
