package dev.spirula.read.text;

import dev.spirula.ir.metadata.Metadata;
import dev.spirula.read.text.token.Name;
import dev.spirula.read.text.token.NameTable;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The kinds of debug node, and the fields that text leaves out although they are not zero. */
final class DebugKinds {
    private static final String KINDS = """
            DIAssignID DIBasicType DICommonBlock DICompileUnit DICompositeType DIDerivedType DIEnumerator DIExpression \
            DIFile DIFixedPointType DIGenericSubrange DIGlobalVariable DIGlobalVariableExpression DIImportedEntity DILabel \
            DILexicalBlock DILexicalBlockFile DILocalVariable DILocation DIMacro DIMacroFile DIModule DINamespace \
            DIObjCProperty DIProperty DIStringType DISubprogram DISubrange DISubrangeType DISubroutineType \
            DITemplateTypeParameter DITemplateValueParameter GenericDINode""";

    private static final NameTable<String> BY_NAME = byName();

    private DebugKinds() {}

    private static NameTable<String> byName() {
        NameTable<String> table = new NameTable<>();
        for (String kind : KINDS.split(" ", -1)) {
            table.put(Name.of(kind), kind);
        }
        return table;
    }

    static @Nullable String find(Name name) {
        return BY_NAME.get(name);
    }

    static void addImpliedFields(String kind, List<String> names, List<Metadata> operands) {
        switch (kind) {
            case "DIBasicType", "DIFixedPointType" -> imply("tag", "DW_TAG_base_type", names, operands);
            case "DIStringType" -> imply("tag", "DW_TAG_string_type", names, operands);
            case "DITemplateValueParameter" -> imply("tag", "DW_TAG_template_value_parameter", names, operands);
            case "DIMacroFile" -> imply("type", "DW_MACINFO_start_file", names, operands);
            case "DICompileUnit" -> imply("splitDebugInlining", "true", names, operands);
            case "DIGlobalVariable" -> imply("isDefinition", "true", names, operands);
            case "DISubprogram" -> gatherSubprogramFlags(names, operands);
            default -> {}
        }
    }

    private static void imply(String field, String value, List<String> names, List<Metadata> operands) {
        if (!names.contains(field)) {
            names.add(field);
            operands.add(new Metadata.Numeral(valueOf(value)));
        }
    }

    /** Older text has a separate field for each bit of {@code spFlags}. */
    private static void gatherSubprogramFlags(List<String> names, List<Metadata> operands) {
        if (names.contains("spFlags")) {
            return;
        }
        imply("isDefinition", "true", names, operands);
        long flags = remove("virtuality", names, operands)
                | remove("isLocal", names, operands) * valueOf("DISPFlagLocalToUnit")
                | remove("isDefinition", names, operands) * valueOf("DISPFlagDefinition")
                | remove("isOptimized", names, operands) * valueOf("DISPFlagOptimized");
        names.add("spFlags");
        operands.add(new Metadata.Numeral(flags));
    }

    private static long remove(String field, List<String> names, List<Metadata> operands) {
        int index = names.indexOf(field);
        if (index < 0) {
            return 0;
        }
        names.remove(index);
        return operands.remove(index) instanceof Metadata.Numeral numeral ? numeral.value() : 0;
    }

    private static long valueOf(String name) {
        return Objects.requireNonNull(DebugNames.valueOf(name));
    }
}
