package dev.spirula.transform.optimize;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds one call to the {@code inlinedAt} chain of each debug location in an inlined body. */
final class InlinedLocations {
    private static final String LOCATION = "DILocation";
    private static final String INLINED_AT = "inlinedAt";

    /** The call's location, distinct so that two calls at one place stay apart; null if the call has none. */
    private final @Nullable MetadataNode site;

    private final Map<MetadataNode, MetadataNode> copies = new IdentityHashMap<>();

    InlinedLocations(Instruction call) {
        MetadataNode location = call.attachments().get(Attachments.DEBUG);
        this.site = location != null && location.kind().equals(LOCATION)
                ? copy(location, true, location.field(INLINED_AT))
                : null;
    }

    Attachments translate(Attachments attachments) {
        MetadataNode location = attachments.get(Attachments.DEBUG);
        return site == null || location == null
                ? attachments
                : attachments.with(Attachments.DEBUG, translate(location));
    }

    MetadataNode translate(MetadataNode location) {
        if (site == null) {
            return location;
        }
        // Map each node to the site until its copy is made, so that a cyclic chain ends.
        List<MetadataNode> uncopied = new ArrayList<>();
        Metadata link = location;
        while (link instanceof MetadataNode node
                && node.kind().equals(LOCATION)
                && copies.putIfAbsent(node, site) == null) {
            uncopied.add(node);
            link = node.field(INLINED_AT);
        }
        MetadataNode outer = link instanceof MetadataNode known ? copies.getOrDefault(known, site) : site;
        for (MetadataNode node : uncopied.reversed()) {
            outer = copy(node, node.contents().distinct(), outer);
            copies.put(node, outer);
        }
        return outer;
    }

    private static MetadataNode copy(MetadataNode location, boolean distinct, Metadata inlinedAt) {
        MetadataNode.Contents contents = new MetadataNode.Contents(
                LOCATION,
                distinct,
                List.of("line", "column", "scope", INLINED_AT),
                List.of(location.field("line"), location.field("column"), location.field("scope"), inlinedAt));
        return new MetadataNode(location.position(), () -> contents);
    }
}
