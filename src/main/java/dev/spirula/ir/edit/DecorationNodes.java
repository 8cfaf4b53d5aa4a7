package dev.spirula.ir.edit;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and adds to the {@code !spirv.Decorations} of a global or an instruction. */
public final class DecorationNodes {
    public static final String KIND = "spirv.Decorations";

    private DecorationNodes() {}

    public static MetadataNode of(int position, int decoration) {
        return MetadataNode.tuple(position, List.of(number(decoration)));
    }

    public static MetadataNode of(int position, int decoration, int operand) {
        return MetadataNode.tuple(position, List.of(number(decoration), number(operand)));
    }

    public static MetadataNode of(int position, int decoration, String operand) {
        return MetadataNode.tuple(position, List.of(number(decoration), new Metadata.Text(operand)));
    }

    public static MetadataNode of(int position, int decoration, List<Metadata> operands) {
        List<Metadata> all = new ArrayList<>(List.of(number(decoration)));
        all.addAll(operands);
        return MetadataNode.tuple(position, all);
    }

    /** Like {@link #has}, for a decoration that takes an integer. Refuses the input if the integer is missing. */
    public static boolean states(Attachments attachments, int decoration) {
        return attachments != Attachments.NONE && operand(attachments, decoration) != null;
    }

    /** The first operand of a decoration, or null if the attachments do not have that decoration. */
    public static @Nullable Long operand(Attachments attachments, int decoration) {
        MetadataNode node = find(attachments, decoration);
        return node == null ? null : node.integerAt(1, "a decoration");
    }

    public static boolean has(Attachments attachments, int decoration) {
        return find(attachments, decoration) != null;
    }

    private static @Nullable MetadataNode find(Attachments attachments, int decoration) {
        for (MetadataNode node : all(attachments)) {
            if (numberOf(node) == decoration) {
                return node;
            }
        }
        return null;
    }

    public static List<MetadataNode> all(Attachments attachments) {
        MetadataNode list = attachments.get(KIND);
        List<MetadataNode> nodes = new ArrayList<>();
        for (int i = 0; list != null && i < list.size(); i++) {
            nodes.add(list.nodeAt(i, "a list of decorations"));
        }
        return nodes;
    }

    public static long numberOf(MetadataNode decoration) {
        return decoration.integerAt(0, "a decoration");
    }

    /** A new pointer to the same place, so that the decorations reach no other use of {@code pointer}. */
    public static Value decoratedCopy(Value pointer, Type pointee, List<MetadataNode> decorations, Builder builder) {
        if (decorations.isEmpty()) {
            return pointer;
        }
        Instruction copy = builder.gep(pointee, pointer, IntConstant.i32(0));
        copy.setAttachments(addAll(copy.attachments(), decorations));
        return copy;
    }

    public static Attachments addAll(Attachments attachments, List<MetadataNode> decorations) {
        Attachments all = attachments;
        for (MetadataNode decoration : decorations) {
            all = add(all, decoration);
        }
        return all;
    }

    public static Attachments add(Attachments attachments, MetadataNode decoration) {
        MetadataNode earlier = attachments.get(KIND);
        List<Metadata> all = new ArrayList<>(earlier == null ? List.of() : earlier.operands());
        all.add(decoration);
        return attachments.with(KIND, MetadataNode.tuple((earlier == null ? decoration : earlier).position(), all));
    }

    public static Attachments without(Attachments attachments, int decoration) {
        List<MetadataNode> kept = all(attachments);
        return kept.removeIf(node -> numberOf(node) == decoration)
                ? addAll(attachments.without(KIND), kept)
                : attachments;
    }

    private static Metadata number(int value) {
        return new Metadata.OfConstant(IntConstant.i32(value));
    }
}
