package dev.spirula.read.bitcode;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The bytes of one input, and the abbreviations that all blocks of a kind share. */
final class Bitstream {
    private static final int MAGIC = 0xDEC0_4342;
    private static final int WRAPPER_MAGIC = 0x0B17_C0DE;
    private static final int WRAPPER_FIELDS_BEFORE_OFFSET = 2;
    private static final int TOP_LEVEL_WIDTH = 2;
    private static final int SET_BLOCK_ID = 1;

    private final byte[] bytes;
    private final int base;
    private final Map<Integer, List<Abbreviation>> shared = new HashMap<>();

    /** {@code base} is the position of the first bit. */
    Bitstream(byte[] bytes, int base) {
        this.bytes = bytes;
        this.base = base;
    }

    static boolean hasMagic(byte[] bytes) {
        return hasWordAt(bytes, 0, MAGIC) || hasWordAt(bytes, 0, WRAPPER_MAGIC);
    }

    private static boolean hasWordAt(byte[] bytes, long offset, int word) {
        return offset + Integer.BYTES <= bytes.length && BitReader.wordAt(bytes, (int) offset) == word;
    }

    /** The outermost blocks, which a wrapper may surround with other data. */
    Extent topLevel() {
        long start = 0;
        long end = bytes.length;
        if (hasWordAt(bytes, 0, WRAPPER_MAGIC)) {
            BitReader header = bits(0, bytes.length);
            header.skipBytes(WRAPPER_FIELDS_BEFORE_OFFSET * Integer.BYTES);
            start = header.alignedWord();
            end = Math.min(end, start + header.alignedWord());
        }
        if (!hasWordAt(bytes, start, MAGIC)) {
            throw Malformed.bitcode("the magic number is missing");
        }
        return new Extent(Extent.TOP_LEVEL, TOP_LEVEL_WIDTH, (int) start + Integer.BYTES, (int) end);
    }

    BlockReader open(Extent block, BitRecord record) {
        List<Abbreviation> abbreviations = new ArrayList<>(shared.getOrDefault(block.id(), List.of()));
        return new BlockReader(bits(block.start(), block.end()), block.width(), abbreviations, record);
    }

    void readBlockInfo(BlockReader block) {
        BitRecord record = block.record();
        while (block.nextRecord()) {
            if (record.code() == SET_BLOCK_ID) {
                List<Abbreviation> abbreviations = new ArrayList<>();
                shared.put((int) record.next(), abbreviations);
                block.defineInto(abbreviations);
            }
        }
    }

    BitReader bits(int start, int end) {
        return new BitReader(bytes, start, end, base);
    }

    /** The text at {@code offset} in the blob that lies between {@code start} and {@code end}. */
    String text(int start, int end, long offset, long length) {
        if (offset < 0 || length < 0 || offset > end - start || length > end - start - offset) {
            throw Malformed.bitcode("a string lies outside its table");
        }
        return new String(bytes, start + (int) offset, (int) length, StandardCharsets.UTF_8);
    }
}
