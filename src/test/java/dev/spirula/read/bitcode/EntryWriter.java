package dev.spirula.read.bitcode;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** Writes entries as bitcode. It abbreviates only where it must, which is for a blob. */
public final class EntryWriter {
    private static final int MAGIC = 0xDEC0_4342;
    private static final int TOP_LEVEL_WIDTH = 2;
    private static final int INNER_WIDTH = 6;
    private static final int END_BLOCK = 0;
    private static final int INNER_BLOCK = 1;
    private static final int DEFINE_ABBREVIATION = 2;
    private static final int PLAIN_RECORD = 3;
    private static final int FIRST_ABBREVIATION = 4;
    private static final int BLOB = 5;

    private static final class OpenBlock {
        final int start;
        int nextAbbreviation = FIRST_ABBREVIATION;

        OpenBlock(int start) {
            this.start = start;
        }
    }

    private final BitSet bits = new BitSet();
    private final Deque<OpenBlock> blocks = new ArrayDeque<>();
    private int size;

    private EntryWriter() {}

    /** Each block must be closed, and each record must be in one. */
    public static byte[] write(List<Entry> entries) {
        EntryWriter writer = new EntryWriter();
        writer.fixed(MAGIC, Integer.SIZE);
        for (Entry entry : entries) {
            switch (entry) {
                case Entry.Open open -> writer.open(open.blockId());
                case Entry.Close unused -> writer.close();
                case Entry.Fields record when record.blob().length > 0 -> writer.withBlob(record);
                case Entry.Fields record -> writer.plain(record.fields());
            }
        }
        return Arrays.copyOf(writer.bits.toByteArray(), writer.size / Byte.SIZE);
    }

    private void open(int blockId) {
        fixed(INNER_BLOCK, blocks.isEmpty() ? TOP_LEVEL_WIDTH : INNER_WIDTH);
        variable(blockId, 8);
        variable(INNER_WIDTH, 4);
        align();
        size += Integer.SIZE;
        blocks.push(new OpenBlock(size));
    }

    private void close() {
        fixed(END_BLOCK, INNER_WIDTH);
        align();
        int start = blocks.pop().start;
        int end = size;
        size = start - Integer.SIZE;
        fixed((end - start) / Integer.SIZE, Integer.SIZE);
        size = end;
    }

    private void plain(long[] fields) {
        fixed(PLAIN_RECORD, INNER_WIDTH);
        variable(fields[0], 6);
        variable(fields.length - 1, 6);
        Arrays.stream(fields).skip(1).forEach(field -> variable(field, 6));
    }

    /** The abbreviation holds the fields as literals, and serves this record alone. */
    private void withBlob(Entry.Fields record) {
        fixed(DEFINE_ABBREVIATION, INNER_WIDTH);
        variable(record.fields().length + 1, 5);
        for (long field : record.fields()) {
            fixed(1, 1);
            variable(field, 8);
        }
        fixed(0, 1);
        fixed(BLOB, 3);
        fixed(blocks.element().nextAbbreviation++, INNER_WIDTH);
        variable(record.blob().length, 6);
        align();
        for (byte next : record.blob()) {
            fixed(next, Byte.SIZE);
        }
        align();
    }

    private void variable(long value, int width) {
        long rest = value;
        do {
            fixed(rest, width - 1);
            rest >>>= width - 1;
            fixed(rest == 0 ? 0 : 1, 1);
        } while (rest != 0);
    }

    private void fixed(long value, int width) {
        for (int bit = 0; bit < width; bit++, size++) {
            if ((value >>> bit & 1) != 0) {
                bits.set(size);
            }
        }
    }

    private void align() {
        size = Math.ceilDiv(size, Integer.SIZE) * Integer.SIZE;
    }
}
