package dev.spirula.read.bitcode;

import dev.spirula.ir.Budget;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Types;
import dev.spirula.read.ReadingContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Everything at the module's level that a function's records refer to by number. */
final class ModuleTables {
    private static final DataLayout NO_LAYOUT = DataLayout.parse("");

    /** The scopes of a file that names none, as Zig's does. */
    private static final List<String> IMPLIED_SCOPES = List.of("singlethread", "");

    final Bitstream stream;
    final Budget budget;
    final Types irTypes;
    final TypeRecords types;
    final AttributeTable attributes;
    final ValueTable values = new ValueTable();
    final MetadataTable metadata = new MetadataTable();
    private final Map<Long, String> metadataKinds = new HashMap<>();
    private final List<String> bundleTags = new ArrayList<>();
    private final List<String> syncScopes = new ArrayList<>();

    /** The default address space of an {@code alloca}, from the stated data layout even if another is chosen. */
    int allocaSpace;

    /** The layout in force, once the bodies are read. It gives the alignments that Zig leaves out. */
    DataLayout layout = NO_LAYOUT;

    ModuleTables(byte[] bytes, ReadingContext context) {
        stream = new Bitstream(bytes, context.base());
        budget = context.budget();
        irTypes = context.types();
        types = new TypeRecords(irTypes, context.spaces());
        attributes = new AttributeTable(types);
    }

    String bundleTag(long id) {
        return Malformed.lookUp(bundleTags, id, "operand bundle");
    }

    String syncScope(long id) {
        return Malformed.lookUp(syncScopes.isEmpty() ? IMPLIED_SCOPES : syncScopes, id, "synchronization scope");
    }

    /** Reads a block that fills one of these tables, and ignores any other. */
    void read(int id, BlockReader block) {
        switch (id) {
            case Extent.BLOCK_INFO -> stream.readBlockInfo(block);
            case Extent.TYPES -> types.read(block);
            case Extent.ATTRIBUTE_GROUPS -> attributes.readGroups(block);
            case Extent.ATTRIBUTE_LISTS -> attributes.readLists(block);
            case Extent.CONSTANTS -> ConstantsReader.read(block, this, values);
            case Extent.METADATA_KINDS -> readMetadataKinds(block);
            case Extent.BUNDLE_TAGS -> readNames(block, bundleTags);
            case Extent.SYNC_SCOPES -> readNames(block, syncScopes);
            default -> {}
        }
    }

    /** Adds the rest of {@code record} to {@code attachments}: pairs of a kind and a number in {@code nodes}. */
    Attachments attach(Attachments attachments, BitRecord record, MetadataTable nodes) {
        Attachments all = attachments;
        while (record.hasNext()) {
            all = all.with(metadataKind(record.next()), nodes.node(record.next()));
        }
        return all;
    }

    String metadataKind(long id) {
        String kind = metadataKinds.get(id);
        if (kind == null) {
            throw Malformed.undefined("metadata kind", id);
        }
        return kind;
    }

    private void readMetadataKinds(BlockReader block) {
        while (block.nextRecord()) {
            metadataKinds.put(block.record().next(), block.record().restAsString());
        }
    }

    private static void readNames(BlockReader block, List<String> names) {
        while (block.nextRecord()) {
            names.add(block.record().restAsString());
        }
    }
}
