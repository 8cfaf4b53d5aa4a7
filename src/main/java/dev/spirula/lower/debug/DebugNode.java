package dev.spirula.lower.debug;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A forgiving view of a debug node. A field that is absent, or of the wrong shape, reads as zero, as empty, or as
 * {@link #ABSENT}.
 */
final class DebugNode {
    static final DebugNode ABSENT = new DebugNode(MetadataNode.tuple(InputException.NO_POSITION, List.of()));

    /** Longer lists and strings are cut, so that they fit in an instruction with its other operands. */
    private static final int MAX_LENGTH = 32_000;

    /** Bounds the search of enclosing scopes, which malformed input may make cyclic. */
    private static final int MAX_NESTING = 64;

    private final MetadataNode node;

    private DebugNode(MetadataNode node) {
        this.node = node;
    }

    static DebugNode of(@Nullable Metadata metadata) {
        return metadata instanceof MetadataNode node ? new DebugNode(node) : ABSENT;
    }

    static DebugNode attachedTo(Attachments attachments) {
        return of(attachments.get(Attachments.DEBUG));
    }

    /** A key for caches. Bitcode merges equal nodes and text may not, so identity must not affect the output. */
    MetadataNode identity() {
        return node;
    }

    String kind() {
        return node.kind();
    }

    boolean is(String kind) {
        return node.kind().equals(kind);
    }

    boolean isDistinct() {
        return node.contents().distinct();
    }

    boolean has(String field) {
        return !(node.field(field) instanceof Metadata.Null);
    }

    DebugNode node(String field) {
        return of(node.field(field));
    }

    /** The members of a tuple; a null one is {@link #ABSENT}. */
    List<DebugNode> list(String field) {
        List<DebugNode> members = new ArrayList<>();
        if (node.field(field) instanceof MetadataNode tuple && tuple.kind().isEmpty()) {
            for (int i = 0; i < Math.min(tuple.size(), MAX_LENGTH); i++) {
                members.add(of(tuple.operand(i)));
            }
        }
        return members;
    }

    String text(String field) {
        String text = node.field(field) instanceof Metadata.Text value ? value.value() : "";
        return text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH) : text;
    }

    long number(String field) {
        Metadata value = node.field(field);
        if (value instanceof Metadata.OfConstant constant && constant.value() instanceof IntConstant integer) {
            return integer.signed();
        }
        return value instanceof Metadata.Numeral numeral ? numeral.value() : 0;
    }

    /** A line, size or count. One that does not fit in a word reads as 0, which means unknown. */
    int word(String field) {
        long number = number(field);
        return number >>> Integer.SIZE == 0 ? (int) number : 0;
    }

    boolean hasFlag(int flag) {
        return (number("flags") & flag) != 0;
    }

    /** The nearest scope of a kind around this node, or {@link #ABSENT}. */
    DebugNode enclosing(String kind) {
        DebugNode scope = node("scope");
        for (int i = 0; i < MAX_NESTING && scope != ABSENT && !scope.is(kind); i++) {
            scope = scope.node("scope");
        }
        return scope.is(kind) ? scope : ABSENT;
    }

    /** The file of a location or a declaration. */
    DebugNode file() {
        return (is("DILocation") ? node("scope") : this).node("file");
    }

    /** A file's name, after its directory unless it is absolute. */
    String path() {
        String name = text("filename");
        String directory = text("directory");
        boolean absolute = name.startsWith("/") || name.startsWith("\\") || name.startsWith(":", 1);
        if (absolute || directory.isEmpty() || directory.equals(".")) {
            return name;
        }
        return directory + (directory.endsWith("/") ? "" : "/") + name;
    }
}
