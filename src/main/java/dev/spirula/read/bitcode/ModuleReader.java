package dev.spirula.read.bitcode;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.read.ReadingContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads all of a module but its function bodies, and finds where those lie. */
final class ModuleReader {
    private static final int VERSION = 1;
    private static final int TRIPLE = 2;
    private static final int DATA_LAYOUT = 3;

    // Metadata records that occur only at module level, and define no numbered entry.
    private static final int METADATA_NAME = 4;
    private static final int NAMED_METADATA = 10;
    private static final int GLOBAL_ATTACHMENTS = 36;

    /** The version since LLVM 5: operand numbers are relative, and names are in a string table. */
    private static final int SUPPORTED_VERSION = 2;

    /** A function, and where its body lies. */
    record Body(Function function, Extent extent) {}

    private final ModuleTables tables;
    private final BitRecord record = new BitRecord();
    private final GlobalsReader globals;
    private final List<Body> bodies = new ArrayList<>();
    private final Map<String, List<MetadataNode>> namedMetadata = new LinkedHashMap<>();
    private String triple = "";
    private String layout = "";

    ModuleReader(byte[] bytes, ReadingContext context) {
        tables = new ModuleTables(bytes, context);
        globals = new GlobalsReader(tables, record);
    }

    /** Names the global that is declared at {@code position}, or else the byte. Works also if {@link #read} failed. */
    String contextAt(int position) {
        String context = globals.contextAt(position);
        return context != null ? context : "at byte " + position / Byte.SIZE;
    }

    List<Body> bodies() {
        return bodies;
    }

    /** Safe to call for different bodies at the same time. */
    void readBody(Body body) {
        BodyReader.read(tables, body.function(), body.extent());
    }

    /** Returns the module, whose functions are still without their {@link #bodies}. */
    IrModule read(DataLayout.Chooser layoutChooser) {
        try {
            readFile();
        } catch (InputException e) {
            throw e.orAt(record.position());
        }
        IrModule module = new IrModule(tables.irTypes, tables.budget, triple, layoutChooser.choose(triple, layout));
        tables.layout = module.layout();
        globals.addTo(module);
        module.namedMetadata().putAll(namedMetadata);
        return module;
    }

    /** The names of a module's globals are in a table that follows it. */
    private void readFile() {
        BlockReader file = tables.stream.open(tables.stream.topLevel(), record);
        Extent module = find(file, Extent.MODULE);
        globals.readNames(tables.stream.open(find(file, Extent.STRING_TABLE), record));
        readModule(tables.stream.open(module, record));
    }

    private static Extent find(BlockReader file, int id) {
        while (file.next()) {
            Extent block = file.inner();
            if (block != null && block.id() == id) {
                return block;
            }
            if (block != null && block.id() == Extent.MODULE) {
                throw new InputException("the file holds several modules; split it with llvm-modextract");
            }
        }
        throw Malformed.bitcode("the module or its string table is missing");
    }

    private void readModule(BlockReader block) {
        List<Function> definitions = globals.definitions();
        while (block.next()) {
            Extent inner = block.inner();
            if (inner == null) {
                readRecord();
            } else if (inner.id() == Extent.FUNCTION) {
                bodies.add(new Body(Malformed.lookUp(definitions, bodies.size(), "function"), inner));
            } else if (inner.id() == Extent.METADATA) {
                readMetadata(tables.stream.open(inner, record));
            } else {
                tables.read(inner.id(), tables.stream.open(inner, record));
            }
        }
        if (bodies.size() < definitions.size()) {
            throw Malformed.bitcode("the body is missing")
                    .orAt(definitions.get(bodies.size()).position());
        }
    }

    private void readRecord() {
        switch (record.code()) {
            case VERSION -> {
                long version = record.next();
                if (version != SUPPORTED_VERSION) {
                    throw Malformed.unknown("version", version);
                }
            }
            case TRIPLE -> triple = record.restAsString();
            case DATA_LAYOUT -> {
                layout = record.restAsString();
                tables.allocaSpace = DataLayout.parse(layout).allocaSpace();
            }
            default -> globals.read();
        }
    }

    private void readMetadata(BlockReader block) {
        MetadataTable metadata = tables.metadata;
        String name = "";
        while (block.nextRecord()) {
            switch (record.code()) {
                case METADATA_NAME -> name = record.restAsString();
                case NAMED_METADATA -> {
                    List<MetadataNode> nodes = new ArrayList<>();
                    while (record.hasNext()) {
                        nodes.add(metadata.node(record.next()));
                    }
                    namedMetadata.put(name, nodes);
                }
                case GLOBAL_ATTACHMENTS -> {
                    GlobalValue global = globals.global(record.next());
                    global.setAttachments(tables.attach(global.attachments(), record, metadata));
                }
                default -> metadata.define(record, tables.stream, tables.values);
            }
        }
    }
}
