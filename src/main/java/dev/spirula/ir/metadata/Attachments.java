package dev.spirula.ir.metadata;

import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The metadata on an instruction or a global, such as {@code !dbg} or {@code !llvm.loop}: an immutable chain. */
public final class Attachments {
    public static final Attachments NONE = new Attachments("", null, null);

    /** The kind of a debug location. */
    public static final String DEBUG = "dbg";

    /** The kind of a loop's hints, such as whether to unroll it. */
    public static final String LOOP_HINTS = "llvm.loop";

    /** The kind of the alias scopes that an access does not touch. */
    public static final String NO_ALIAS = "noalias";

    /** The kind of HLSL's {@code [branch]} and {@code [flatten]}. */
    public static final String SELECTION_HINT = "hlsl.controlflow.hint";

    /** Spirula's own kind. It marks a stage's input or output that must stay in the interface even if unused. */
    public static final String PRESERVED = "spirula.preserved";

    /** Spirula's own kind. It names the storage buffer that holds a variable of a kernel on Vulkan. */
    public static final String HOME = "spirula.home";

    /** The kind by which a shader gives the id and the default of the specialization constant that is an array's length. */
    public static final String LENGTH = "spirula.length";

    /** Spirula's own kind. It gives the text of a shader's {@code printf}. */
    public static final String FORMAT = "spirula.format";

    /**
     * Spirula's own kind. It gives the specialization constant that is the size of a variable: its id, its default, and
     * how many bytes it counts in. The last two are 1 if missing. An array of resources is counted in descriptors.
     */
    public static final String SIZE_ID = "spirula.size.id";

    private final String kind;
    private final @Nullable MetadataNode node;
    private final @Nullable Attachments rest;

    private Attachments(String kind, @Nullable MetadataNode node, @Nullable Attachments rest) {
        this.kind = kind;
        this.node = node;
        this.rest = rest;
    }

    /** These attachments and one more, which hides any earlier one of its kind. */
    public Attachments with(String kind, MetadataNode node) {
        return new Attachments(kind, node, this);
    }

    public @Nullable MetadataNode get(String kind) {
        for (Attachments link = this; link.rest != null; link = link.rest) {
            if (link.kind.equals(kind)) {
                return link.node;
            }
        }
        return null;
    }

    /** Only the attachment of one kind, if there is one. */
    public Attachments only(String kind) {
        MetadataNode kept = get(kind);
        return kept == null ? NONE : NONE.with(kind, kept);
    }

    public Attachments without(String kind) {
        Attachments kept = NONE;
        for (Map.Entry<String, MetadataNode> entry : toMap().entrySet()) {
            kept = entry.getKey().equals(kind) ? kept : kept.with(entry.getKey(), entry.getValue());
        }
        return kept;
    }

    /** Every attachment, sorted by kind. */
    public Map<String, MetadataNode> toMap() {
        Map<String, MetadataNode> all = new TreeMap<>();
        for (Attachments link = this; link.rest != null; link = link.rest) {
            all.putIfAbsent(link.kind, Objects.requireNonNull(link.node));
        }
        return all;
    }
}
