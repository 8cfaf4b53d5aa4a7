package dev.spirula.read.bitcode;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Steps through the entries of one block: records, which it decodes, and inner blocks, which it passes over. */
final class BlockReader {
    private static final int END_BLOCK = 0;
    private static final int INNER_BLOCK = 1;
    private static final int DEFINE_ABBREVIATION = 2;
    private static final int PLAIN_RECORD = 3;
    private static final int FIRST_ABBREVIATION = 4;

    private static final int BLOCK_ID_WIDTH = 8;
    private static final int ENTRY_WIDTH_WIDTH = 4;

    /** LLVM needs a few dozen. The limit bounds the cost of copying the shared abbreviations for each block. */
    private static final int MAX_ABBREVIATIONS = 1024;

    private final BitReader bits;
    private final int width;
    private final BitRecord record;
    private List<Abbreviation> abbreviations;
    private @Nullable Extent inner;

    BlockReader(BitReader bits, int width, List<Abbreviation> abbreviations, BitRecord record) {
        this.bits = bits;
        this.width = width;
        this.abbreviations = abbreviations;
        this.record = record;
    }

    BitRecord record() {
        return record;
    }

    /** The current entry if it is a block, and null if it is a record. */
    @Nullable
    Extent inner() {
        return inner;
    }

    /** Moves to the next record or inner block; false at the end. */
    boolean next() {
        inner = null;
        while (true) {
            record.begin(bits.position());
            long entry = bits.fixed(width);
            if (entry >= FIRST_ABBREVIATION) {
                Malformed.lookUp(abbreviations, entry - FIRST_ABBREVIATION, "abbreviation")
                        .read(bits, record);
            } else if (entry == PLAIN_RECORD) {
                Abbreviation.readPlain(bits, record);
            } else if (entry == INNER_BLOCK) {
                inner = passBlock();
            } else if (entry == DEFINE_ABBREVIATION) {
                if (abbreviations.size() == MAX_ABBREVIATIONS) {
                    throw Malformed.bitcode("a block has more than " + MAX_ABBREVIATIONS + " abbreviations");
                }
                abbreviations.add(new Abbreviation(bits));
                continue;
            }
            return entry != END_BLOCK;
        }
    }

    /** Moves to the next record; false at the end. */
    boolean nextRecord() {
        while (next()) {
            if (inner == null) {
                return true;
            }
        }
        return false;
    }

    /** Adds further abbreviations to {@code list}, as BLOCKINFO does for other blocks. */
    void defineInto(List<Abbreviation> list) {
        abbreviations = list;
    }

    /** Returns {@code count} if the rest of this block has room for that many records. */
    int checkRecordCount(long count) {
        bits.checkCount(bits.checkCount(count) * (long) width);
        return (int) count;
    }

    private Extent passBlock() {
        int id = (int) bits.variable(BLOCK_ID_WIDTH);
        long innerWidth = bits.variable(ENTRY_WIDTH_WIDTH);
        if (innerWidth < 1 || innerWidth > BitReader.MAX_WIDTH) {
            throw Malformed.bitcode("a block's header is invalid");
        }
        long length = bits.alignedWord() * Integer.BYTES;
        int start = bits.skipBytes(length);
        return new Extent(id, (int) innerWidth, start, start + (int) length);
    }
}
