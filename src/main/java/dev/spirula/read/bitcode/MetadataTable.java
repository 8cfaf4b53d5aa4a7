package dev.spirula.read.bitcode;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Metadata by number. A function's table continues the module's. A node is decoded on first use, by which time
 * everything that it refers to is defined.
 */
final class MetadataTable {
    private static final int VALUE = 2;
    private static final int TUPLE = 3;
    private static final int DISTINCT_TUPLE = 5;
    private static final int STRINGS = 35;
    private static final int INDEX_OFFSET = 38;
    private static final int INDEX = 39;
    private static final int ARGUMENT_LIST = 46;

    private static final int STRING_LENGTH_WIDTH = 6;

    private final List<Metadata> inherited;
    private final List<Metadata> own = new ArrayList<>();

    /** The value numbers of the entries that wrap a parameter or an instruction. Such entries are null metadata. */
    private final Map<Long, Long> locals = new HashMap<>();

    /** The table of a module. */
    MetadataTable() {
        inherited = List.of();
    }

    /** The table of a function. */
    MetadataTable(MetadataTable module) {
        inherited = module.own;
    }

    Metadata get(long id) {
        if (id < 0 || id >= size()) {
            throw Malformed.undefined("metadata", id);
        }
        return id < inherited.size() ? inherited.get((int) id) : own.get((int) id - inherited.size());
    }

    /** What a node's operand refers to: a number plus one, or 0 for null. */
    Metadata operand(long field) {
        return field == 0 ? Metadata.NULL : get(field - 1);
    }

    MetadataNode node(long id) {
        if (get(id) instanceof MetadataNode node) {
            return node;
        }
        throw Malformed.bitcode("metadata " + id + " is not a node");
    }

    /** The value that an entry wraps, or null for other metadata. */
    @Nullable
    Value wrappedValue(long id, ValueTable values) {
        if (get(id) instanceof Metadata.OfConstant constant) {
            return constant.value();
        }
        Long local = locals.get(id);
        return local == null ? null : values.get(local);
    }

    /** Appends the entries that a record of a metadata block defines. */
    void define(BitRecord record, Bitstream stream, ValueTable values) {
        switch (record.code()) {
            case INDEX_OFFSET, INDEX -> {}
            case STRINGS -> defineStrings(record, stream);
            case VALUE -> defineValue(record, values);
            case ARGUMENT_LIST -> own.add(Metadata.NULL);
            default -> own.add(lazyNode(record.code(), record));
        }
    }

    /** The {@code DILocation} that a record among the instructions stands for. */
    MetadataNode location(BitRecord record) {
        return lazyNode(DebugNodes.INSTRUCTION_LOCATION, record);
    }

    private long size() {
        return (long) inherited.size() + own.size();
    }

    /** The blob holds the lengths as a bitstream, and then the characters. */
    private void defineStrings(BitRecord record, Bitstream stream) {
        long count = record.next();
        long offset = record.next();
        BitReader lengths = stream.bits(record.blobStart(), record.blobEnd());
        for (int i = lengths.checkCount(count); i > 0; i--) {
            long length = lengths.variable(STRING_LENGTH_WIDTH);
            own.add(new Metadata.Text(stream.text(record.blobStart(), record.blobEnd(), offset, length)));
            offset += length;
        }
    }

    private void defineValue(BitRecord record, ValueTable values) {
        record.skip(1); // The type.
        long id = record.next();
        if (values.find(id) instanceof Constant constant) {
            own.add(new Metadata.OfConstant(constant));
        } else {
            locals.put(size(), id);
            own.add(Metadata.NULL);
        }
    }

    private MetadataNode lazyNode(int code, BitRecord record) {
        int position = record.position();
        long[] fields = record.rest();
        return new MetadataNode(position, () -> decode(code, fields, position));
    }

    private MetadataNode.Contents decode(int code, long[] fields, int position) {
        try {
            return code == TUPLE || code == DISTINCT_TUPLE
                    ? MetadataNode.Contents.ofTuple(code == DISTINCT_TUPLE, operands(fields, 0))
                    : DebugNodes.decode(code, fields, this, position);
        } catch (InputException e) {
            throw e.orAt(position);
        }
    }

    /** The operands that the fields from {@code first} on refer to. */
    List<Metadata> operands(long[] fields, int first) {
        List<Metadata> operands = new ArrayList<>();
        for (int i = first; i < fields.length; i++) {
            operands.add(operand(fields[i]));
        }
        return operands;
    }
}
