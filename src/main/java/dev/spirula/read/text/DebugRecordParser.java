package dev.spirula.read.text;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.DebugRecord;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.read.KeptGlobals;
import dev.spirula.read.text.token.Name;
import dev.spirula.read.text.token.Token;
import dev.spirula.read.text.token.Tokens;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Parses {@code #dbg_} records and the {@code llvm.dbg} calls that they replaced. Only those that give a variable one
 * value or address become {@link DebugRecord}s.
 */
final class DebugRecordParser {
    private static final Name ARGUMENT_LIST = Name.of("DIArgList");
    private static final List<String> KINDS = List.of("declare", "value", "declare_value", "assign", "label");

    /** The variable, the expression and the location. */
    private static final int NODES_IN_RECORD = 3;

    /** A record whose value may still be a placeholder, and whose instruction may be yet to come. */
    private record Pending(boolean isAddress, Value value, List<MetadataNode> nodes) {}

    private final Function function;
    private final Tokens tokens;
    private final MetadataParser metadata;
    private final AttributeParser attributes;
    private final Locals locals;
    private final List<Pending> records = new ArrayList<>();
    private final List<Instruction> anchors = new ArrayList<>();

    DebugRecordParser(Parsers parsers, Function function, Locals locals) {
        this.function = function;
        this.tokens = parsers.tokens;
        this.metadata = parsers.metadata;
        this.attributes = parsers.attributes;
        this.locals = locals;
    }

    void parseRecord() {
        String kind = tokens.name().startsWith("dbg_") ? tokens.name().text().substring("dbg_".length()) : "";
        if (!KINDS.contains(kind)) {
            throw tokens.expected("a debug record such as '#dbg_value'");
        }
        List<MetadataNode> nodes = new ArrayList<>();
        Value value = operands(nodes, false);
        if (isKept(kind) && nodes.size() != NODES_IN_RECORD) {
            throw new InputException("a debug record needs a value, a variable, an expression and a location");
        }
        keep(kind, value, nodes);
    }

    /** Parses a call from its callee on. */
    void parseCall() {
        String kind = tokens.name().text().substring(KeptGlobals.DEBUG_PREFIX.length());
        List<MetadataNode> nodes = new ArrayList<>();
        Value value = operands(nodes, true);
        attributes.ofFunction();
        MetadataNode location =
                tokens.accept(Token.COMMA) ? metadata.attachAll().get(Attachments.DEBUG) : null;
        if (location != null) {
            nodes.add(location);
            keep(kind, value, nodes);
        }
    }

    private static boolean isKept(String kind) {
        return isAddress(kind) || kind.equals("value");
    }

    private static boolean isAddress(String kind) {
        return kind.equals("declare") || kind.equals("addr");
    }

    private void keep(String kind, @Nullable Value value, List<MetadataNode> nodes) {
        if (isKept(kind) && value != null && nodes.size() == NODES_IN_RECORD) {
            records.add(new Pending(isAddress(kind), value, nodes));
        }
    }

    /** Returns the first operand if it is a value, and collects the nodes that follow it. */
    private @Nullable Value operands(List<MetadataNode> nodes, boolean inCall) {
        tokens.next();
        tokens.expect(Token.OPEN_PAREN);
        skipMetadataType(inCall);
        Value first = valueOrMetadata();
        while (tokens.continuesUntil(Token.CLOSE_PAREN)) {
            skipMetadataType(inCall);
            if (metadata.atMetadata()) {
                nodes.add(metadata.node());
            } else {
                locals.typedValue();
            }
        }
        return first;
    }

    private void skipMetadataType(boolean inCall) {
        if (inCall && tokens.word().type == MarkerType.METADATA) {
            tokens.next();
        }
    }

    private @Nullable Value valueOrMetadata() {
        if (!metadata.atMetadata()) {
            return locals.typedValue();
        }
        if (tokens.at(Token.METADATA_NAME) && tokens.name().matches(ARGUMENT_LIST)) {
            tokens.next();
            tokens.expect(Token.OPEN_PAREN);
            if (!tokens.accept(Token.CLOSE_PAREN)) {
                do {
                    locals.typedValue();
                } while (tokens.continuesUntil(Token.CLOSE_PAREN));
            }
        } else {
            metadata.metadata();
        }
        return null;
    }

    /** Places the records that were parsed since the last instruction before {@code instruction}. */
    void anchorAt(Instruction instruction) {
        while (anchors.size() < records.size()) {
            anchors.add(instruction);
        }
    }

    /** Hands the records to the function, once all its values are defined. */
    void finish() {
        for (int i = 0; i < records.size(); i++) {
            Pending record = records.get(i);
            List<MetadataNode> nodes = record.nodes();
            Value value = locals.resolve(record.value());
            function.debugRecords()
                    .add(new DebugRecord(
                            record.isAddress(), value, nodes.get(0), nodes.get(1), nodes.get(2), anchors.get(i)));
        }
    }
}
