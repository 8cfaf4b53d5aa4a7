package dev.spirula.read.bitcode;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.read.DenormalModes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The module's attribute lists, by number. A list is made of groups, each for the function, the result or a parameter. */
final class AttributeTable {
    private static final int FUNCTION_SLOT = -1;
    private static final int RESULT_SLOT = 0;

    /** Limits the size of the parameter list that one group can demand. */
    private static final int MAX_SLOT = 1 << 16;

    // How an attribute is encoded.
    private static final int KEYWORD = 0;
    private static final int INTEGER = 1;
    private static final int KEY = 3;
    private static final int KEY_AND_VALUE = 4;
    private static final int MISSING_TYPE = 5;
    private static final int TYPE = 6;
    private static final int RANGE = 7;
    private static final int RANGE_LIST = 8;

    // The attributes whose integer we keep or interpret.
    private static final int ALIGN = 1;
    private static final int DEREFERENCEABLE = 41;
    private static final int MEMORY = 86;
    private static final int CAPTURES = 102;
    private static final int DENORMAL_MODES = 106;

    /** {@code memory} has a bit for reading and one for writing in each kind of memory, below a version byte. */
    private static final long MEMORY_READS = 0x0055_5555_5555_5555L;

    private static final long MEMORY_WRITES = MEMORY_READS << 1;

    private record Group(int slot, Attributes attributes) {}

    private final TypeRecords types;
    private final Map<Long, Group> groups = new HashMap<>();
    private final List<AttributeList> lists = new ArrayList<>(List.of(AttributeList.NONE));

    AttributeTable(TypeRecords types) {
        this.types = types;
    }

    AttributeList get(long id) {
        return Malformed.lookUp(lists, id, "attribute list");
    }

    void readGroups(BlockReader block) {
        BitRecord record = block.record();
        while (block.nextRecord()) {
            long id = record.next();
            int slot = (int) record.next();
            if (slot < FUNCTION_SLOT || slot > MAX_SLOT) {
                throw new InputException("attributes are supported on the first " + MAX_SLOT + " parameters only");
            }
            groups.put(id, new Group(slot, readAttributes(record)));
        }
    }

    void readLists(BlockReader block) {
        while (block.nextRecord()) {
            lists.add(readList(block.record()));
        }
    }

    private AttributeList readList(BitRecord record) {
        Attributes function = Attributes.NONE;
        Attributes result = Attributes.NONE;
        List<Attributes> parameters = new ArrayList<>();
        while (record.hasNext()) {
            long id = record.next();
            Group group = groups.get(id);
            if (group == null) {
                throw Malformed.undefined("attribute group", id);
            }
            if (group.slot() == FUNCTION_SLOT) {
                function = group.attributes();
            } else if (group.slot() == RESULT_SLOT) {
                result = group.attributes();
            } else {
                while (parameters.size() < group.slot()) {
                    parameters.add(Attributes.NONE);
                }
                parameters.set(group.slot() - 1, group.attributes());
            }
        }
        return new AttributeList(function, result, List.copyOf(parameters));
    }

    private Attributes readAttributes(BitRecord record) {
        Attributes attributes = Attributes.NONE;
        Map<String, String> strings = new HashMap<>();
        while (record.hasNext()) {
            int encoding = (int) record.next();
            if (encoding == KEY || encoding == KEY_AND_VALUE) {
                strings.put(record.nextTerminatedString(), encoding == KEY ? "" : record.nextTerminatedString());
            } else {
                attributes = readKeyword(record, encoding, attributes);
            }
        }
        return strings.isEmpty() ? attributes : attributes.withStrings(strings);
    }

    private Attributes readKeyword(BitRecord record, int encoding, Attributes attributes) {
        int kind = (int) record.next();
        return switch (encoding) {
            case KEYWORD, MISSING_TYPE -> {
                Attribute keyword = keyword(kind);
                yield keyword == null ? attributes : attributes.with(keyword);
            }
            case INTEGER -> withInteger(attributes, kind, record.next());
            case TYPE -> {
                Attribute keyword = keywordWithType(kind);
                long type = record.next();
                yield keyword == null ? attributes : attributes.with(keyword).withPointee(types.get(type));
            }
            case RANGE, RANGE_LIST -> {
                long count = encoding == RANGE ? 1 : record.next();
                long bits = record.next();
                for (long i = 0; i < count; i++) {
                    record.skipRange(bits);
                }
                yield attributes;
            }
            default -> throw Malformed.unknown("attribute", encoding);
        };
    }

    private static Attributes withInteger(Attributes attributes, int kind, long value) {
        return switch (kind) {
            case ALIGN -> attributes.withAlignment(Encodings.checkAlignment(value));
            case DEREFERENCEABLE -> attributes.withDereferenceable(value);
            case DENORMAL_MODES -> DenormalModes.add(attributes, value);
            case CAPTURES -> value == 0 ? attributes.with(Attribute.NO_CAPTURE) : attributes;
            case MEMORY ->
                (value & MEMORY_WRITES) != 0
                        ? attributes
                        : attributes.with((value & MEMORY_READS) != 0 ? Attribute.READ_ONLY : Attribute.READ_NONE);
            default -> attributes;
        };
    }

    private static @Nullable Attribute keyword(int kind) {
        return switch (kind) {
            case 2 -> Attribute.ALWAYS_INLINE;
            case 9 -> Attribute.NO_ALIAS;
            case 10 -> Attribute.NO_BUILTIN;
            case 11 -> Attribute.NO_CAPTURE;
            case 14 -> Attribute.NO_INLINE;
            case 17 -> Attribute.NO_RETURN;
            case 20 -> Attribute.READ_NONE;
            case 21 -> Attribute.READ_ONLY;
            case 24 -> Attribute.SIGN_EXTEND;
            case 34 -> Attribute.ZERO_EXTEND;
            case 37 -> Attribute.OPTIMIZE_NONE;
            case 43 -> Attribute.CONVERGENT;
            default -> null;
        };
    }

    private static @Nullable Attribute keywordWithType(int kind) {
        return switch (kind) {
            case 3 -> Attribute.BY_VALUE;
            case 29 -> Attribute.STRUCT_RETURN;
            case 69 -> Attribute.BY_REFERENCE;
            case 77 -> Attribute.ELEMENT_TYPE;
            default -> null;
        };
    }
}
