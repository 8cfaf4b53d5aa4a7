package dev.spirula.read.bitcode;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** An item of a bitstream, for tests that take bitcode apart, change it and {@linkplain EntryWriter write} it again. */
public sealed interface Entry {
    record Open(int blockId) implements Entry {}

    record Close() implements Entry {}

    /** A record. Its code is the first of its {@code fields}. */
    record Fields(int blockId, long[] fields, byte[] blob) implements Entry {}

    /** The entries of well-formed bitcode, with abbreviations resolved. */
    static List<Entry> read(byte[] bitcode) {
        List<Entry> entries = new ArrayList<>();
        Bitstream stream = new Bitstream(bitcode, 0);
        BlockReader top = stream.open(stream.topLevel(), new BitRecord());
        while (entries.stream().noneMatch(new Open(Extent.STRING_TABLE)::equals)) {
            top.next();
            readEntry(bitcode, stream, Extent.TOP_LEVEL, top, entries);
        }
        return entries;
    }

    private static void readEntry(
            byte[] bitcode, Bitstream stream, int blockId, BlockReader block, List<Entry> entries) {
        Extent inner = block.inner();
        if (inner == null) {
            BitRecord record = block.record();
            long[] fields = new long[1 + record.remaining()];
            Arrays.setAll(fields, i -> i == 0 ? record.code() : record.next());
            entries.add(new Fields(blockId, fields, Arrays.copyOfRange(bitcode, record.blobStart(), record.blobEnd())));
        } else if (inner.id() == Extent.BLOCK_INFO) {
            stream.readBlockInfo(stream.open(inner, new BitRecord()));
        } else {
            entries.add(new Open(inner.id()));
            for (BlockReader contents = stream.open(inner, new BitRecord()); contents.next(); ) {
                readEntry(bitcode, stream, inner.id(), contents, entries);
            }
            entries.add(new Close());
        }
    }
}
