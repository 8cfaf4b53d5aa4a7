package dev.spirula.read.bitcode;

/**
 * Where a block of the bitstream lies. A block states its length, so it can be passed over and read later.
 *
 * @param id what the block holds: one of the constants here, or something that the IR does not keep
 * @param width the number of bits that begin each entry
 * @param start the byte offset of the first entry
 */
record Extent(int id, int width, int start, int end) {
    static final int TOP_LEVEL = -1;
    static final int BLOCK_INFO = 0;
    static final int MODULE = 8;
    static final int ATTRIBUTE_LISTS = 9;
    static final int ATTRIBUTE_GROUPS = 10;
    static final int CONSTANTS = 11;
    static final int FUNCTION = 12;
    static final int VALUE_NAMES = 14;
    static final int METADATA = 15;
    static final int ATTACHMENTS = 16;
    static final int TYPES = 17;
    static final int BUNDLE_TAGS = 21;
    static final int METADATA_KINDS = 22;
    static final int STRING_TABLE = 23;
    static final int SYNC_SCOPES = 26;

    boolean contains(int position) {
        return position / Byte.SIZE >= start && position / Byte.SIZE < end;
    }
}
