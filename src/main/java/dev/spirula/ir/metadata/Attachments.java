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

    /** Spirula's own kind. It gives the specialization constant that is the size of a workgroup variable, in bytes. */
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
