package dev.spirula.ir.print;

import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** Spells metadata, numbering each node when it is first mentioned. */
final class MetadataText {
    // A debug node stores its scalar fields as numbers, but LLVM's parser wants true or false for these.
    private static final Set<String> TRUTH_FIELDS = Set.of(
            "debugInfoForProfiling",
            "defaulted",
            "exportSymbols",
            "isArtificial",
            "isDecl",
            "isDefinition",
            "isImplicitCode",
            "isLocal",
            "isOptimized",
            "isUnsigned",
            "keyInstructions",
            "rangesBaseAddress",
            "splitDebugInlining");
    private static final Set<String> SIGNED_FIELDS =
            Set.of("count", "factor", "lowerBound", "stride", "thisAdjustment", "upperBound", "value");
    private static final List<String> CHECKSUM_KINDS = List.of("CSK_MD5", "CSK_SHA1", "CSK_SHA256");

    private final ConstantText constants;
    private final UniqueNames<MetadataNode> nodes = new UniqueNames<>();

    MetadataText(ConstantText constants) {
        this.constants = constants;
    }

    String of(Metadata metadata) {
        if (metadata instanceof MetadataNode node) {
            return node.kind().equals("DIExpression") ? contents(node) : "!" + nodes.name(node, null);
        }
        if (metadata instanceof Metadata.Text text) {
            return "!" + Quoting.string(text.value());
        }
        if (metadata instanceof Metadata.OfConstant constant) {
            return constants.typed(constant.value());
        }
        return metadata instanceof Metadata.Numeral numeral ? Long.toUnsignedString(numeral.value()) : "null";
    }

    /** Each attachment with {@code separator} before it. */
    String attachments(Attachments attachments, String separator) {
        StringBuilder text = new StringBuilder();
        for (Map.Entry<String, MetadataNode> entry : attachments.toMap().entrySet()) {
            text.append(separator + Quoting.metadataName(entry.getKey()) + " " + of(entry.getValue()));
        }
        return text.toString();
    }

    String tuple(List<? extends Metadata> operands) {
        StringJoiner text = new StringJoiner(", ", "!{", "}");
        for (Metadata operand : operands) {
            text.add(of(operand));
        }
        return text.toString();
    }

    /** A line for each node that has been mentioned, and for those that they lead to. */
    String definitions() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < nodes.members().size(); i++) {
            MetadataNode node = nodes.members().get(i);
            text.append(of(node) + (node.contents().distinct() ? " = distinct " : " = ") + contents(node) + "\n");
        }
        return text.toString();
    }

    private String contents(MetadataNode node) {
        if (node.kind().isEmpty()) {
            return tuple(node.operands());
        }
        List<String> names = node.contents().fieldNames();
        StringJoiner text = new StringJoiner(", ", "!" + node.kind() + "(", ")");
        for (int i = 0; i < node.size(); i++) {
            if (names.isEmpty()) {
                text.add(of(node.operand(i)));
            } else if (!(node.operand(i) instanceof Metadata.Null) || isRequired(node, names.get(i))) {
                text.add(names.get(i) + ": " + field(node, names.get(i)));
            }
        }
        return text.toString();
    }

    /** Whether a null field must be printed. A macro's value is a string, for which LLVM refuses null. */
    private static boolean isRequired(MetadataNode node, String field) {
        return switch (field) {
            case "baseType", "scope", "type", "types" -> true;
            case "value" -> !node.kind().equals("DIMacro");
            default -> false;
        };
    }

    private String field(MetadataNode node, String name) {
        Metadata value = node.field(name);
        if (value instanceof Metadata.Text text) {
            return Quoting.string(text.value());
        }
        if (name.equals("operands") && value instanceof MetadataNode list) {
            return tuple(list.operands()).substring(1); // A GenericDINode lists them in bare braces.
        }
        if (!(value instanceof Metadata.Numeral(long number))) {
            return of(value);
        }
        if (TRUTH_FIELDS.contains(name)) {
            return Boolean.toString(number != 0);
        }
        if (name.equals("checksumkind") && number >= 1 && number <= CHECKSUM_KINDS.size()) {
            return CHECKSUM_KINDS.get((int) number - 1);
        }
        boolean unsigned = node.field("isUnsigned") instanceof Metadata.Numeral(long truth) && truth != 0;
        return SIGNED_FIELDS.contains(name) && !unsigned ? Long.toString(number) : of(value);
    }
}
