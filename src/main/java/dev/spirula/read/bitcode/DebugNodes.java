package dev.spirula.read.bitcode;

import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import java.util.ArrayList;
import java.util.List;

/**
 * Decodes the record of a debug node into the kind and field names of the text format. As in text, most fields that are
 * zero or null are left out.
 */
final class DebugNodes {
    /** A code of our own, for the debug location record that follows an instruction. */
    static final int INSTRUCTION_LOCATION = -1;

    private static final int EXPRESSION = 29;

    /**
     * The kind, then each field in the record's order. {@code -} is a field that says nothing. A mark before a name
     * says how the field is stored; without one it is a plain number. See {@link #read}.
     */
    private static String layout(int code) {
        return switch (code) {
            case INSTRUCTION_LOCATION -> "DILocation line column !scope !inlinedAt isImplicitCode atomGroup atomRank";
            case 7 -> "DILocation ^ line column @scope !inlinedAt isImplicitCode atomGroup atomRank";
            case 12 -> "GenericDINode ^ tag - !header *operands";
            case 13 -> "DISubrange ^ #count #lowerBound #upperBound #stride";
            case 14 -> "DIEnumerator ^isUnsigned - !name ~value";
            case 15 ->
                "DIBasicType ^ tag !name 1size align encoding flags num_extra_inhabitants dataSize !file line !scope";
            case 16 -> "DIFile ^ $filename $directory checksumkind !checksum !source";
            case 17 ->
                "DIDerivedType ^ tag !name !file line !scope =baseType 1size align 1offset flags !extraData"
                        + " +dwarfAddressSpace !annotations";
            case 18 ->
                "DICompositeType ^ tag !name !file line !scope !baseType 2size align 2offset flags !elements"
                        + " runtimeLang !vtableHolder !templateParams !identifier !discriminator !dataLocation !associated"
                        + " !allocated #rank !annotations num_extra_inhabitants !specification - !bitStride";
            case 19 -> "DISubroutineType ^ flags =types cc";
            case 20 ->
                "DICompileUnit ^ %language !file !producer isOptimized !flags runtimeVersion !splitDebugFilename"
                        + " emissionKind !enums !retainedTypes - !globals !imports dwoId !macros splitDebugInlining"
                        + " debugInfoForProfiling nameTableKind rangesBaseAddress !sysroot !sdk sourceLanguageVersion";
            case 21 ->
                "DISubprogram ^ !scope !name !linkageName !file line !type scopeLine !containingType spFlags"
                        + " virtualIndex flags !unit !templateParams !declaration !retainedNodes thisAdjustment"
                        + " !thrownTypes !annotations !targetFuncName keyInstructions";
            case 22 -> "DILexicalBlock ^ !scope !file line column";
            case 23 -> "DILexicalBlockFile ^ !scope !file 0discriminator";
            case 24 -> "DINamespace ^exportSymbols =scope !name";
            case 25 -> "DITemplateTypeParameter ^ !name =type defaulted";
            case 26 -> "DITemplateValueParameter ^ tag !name !type defaulted =value";
            case 27 ->
                "DIGlobalVariable ^ !scope !name !linkageName !file line !type isLocal isDefinition !declaration"
                        + " !templateParams align !annotations";
            case 28 -> "DILocalVariable ^ !scope !name !file line !type arg flags align !annotations";
            case 30 -> "DIObjCProperty ^ !name !file line !setter !getter attributes !type";
            case 31 -> "DIImportedEntity ^ tag !scope !entity line !name !file !elements";
            case 32 -> "DIModule ^ !file =scope !name !configMacros !includePath !apinotes line isDecl";
            case 33 -> "DIMacro ^ type line !name !value";
            case 34 -> "DIMacroFile ^ type line !file !nodes";
            case 37 -> "DIGlobalVariableExpression ^ !var !expr";
            case 40 -> "DILabel ^isArtificial !scope !name !file line column";
            case 41 ->
                "DIStringType ^ tag !name !stringLength !stringLengthExpression !stringLocationExpression 1size"
                        + " align encoding";
            case 44 -> "DICommonBlock ^ =scope !declaration !name !file line";
            case 45 -> "DIGenericSubrange ^ !count !lowerBound !upperBound !stride";
            case 47 -> "DIAssignID ^";
            case 48 ->
                "DISubrangeType ^ !name !file line !scope 1size align flags !baseType !lowerBound !upperBound"
                        + " !stride !bias";
            case 49 -> "DIFixedPointType ^ tag !name 1size align encoding flags kind factor";
            default -> throw Malformed.unknown("metadata", code);
        };
    }

    private final long[] fields;
    private final MetadataTable table;
    private final int position;
    private final List<String> names = new ArrayList<>();
    private final List<Metadata> operands = new ArrayList<>();
    private boolean distinct;

    private DebugNodes(long[] fields, MetadataTable table, int position) {
        this.fields = fields;
        this.table = table;
        this.position = position;
    }

    static MetadataNode.Contents decode(int code, long[] fields, MetadataTable table, int position) {
        if (code == EXPRESSION) {
            return expression(fields);
        }
        String[] layout = layout(code).split(" ", -1);
        DebugNodes node = new DebugNodes(fields, table, position);
        // Each version of LLVM appends fields, so the record may be shorter or longer than the layout.
        for (int i = 0; i < Math.min(fields.length, layout.length - 1); i++) {
            if (!layout[i + 1].equals("-")) {
                node.read(layout[i + 1], i);
            }
        }
        return new MetadataNode.Contents(layout[0], node.distinct, node.names, node.operands);
    }

    private static MetadataNode.Contents expression(long[] fields) {
        List<Metadata> elements = new ArrayList<>();
        for (int i = 1; i < fields.length; i++) {
            elements.add(new Metadata.Numeral(fields[i]));
        }
        return new MetadataNode.Contents("DIExpression", false, List.of(), elements);
    }

    private void read(String markedName, int index) {
        long field = fields[index];
        char mark = markedName.charAt(0);
        String name = markedName.substring(1);
        switch (mark) {
            // The header: whether the node is distinct, then a truth value if a name follows.
            case '^' -> {
                distinct = headerBit(0);
                addNumber(name, !name.isEmpty() && headerBit(1) ? 1 : 0);
            }
            // Metadata: '!' may be null, '@' may not, and '*' is a list up to the record's end.
            case '!' -> add(name, table.operand(field));
            case '@' -> add(name, table.get(field));
            case '*' -> add(name, MetadataNode.tuple(position, table.operands(fields, index)));
            // Metadata ('=') or a string ('$') that text states even when it is null.
            case '=' -> addAlways(name, table.operand(field));
            case '$' -> addAlways(name, field == 0 ? new Metadata.Text("") : table.operand(field));
            // Metadata that text writes as a signed number if it is a constant.
            case '#' -> add(name, unwrap(table.operand(field)));
            // A number until LLVM 21, and since then metadata, as this bit of the header tells.
            case '1', '2' -> addSize(name, field, headerBit(mark - '0'));
            // A number that text states even when it is zero.
            case '0' -> add(name, new Metadata.Numeral(field));
            // A number plus one, so that zero differs from none.
            case '+' -> add(name, field == 0 ? Metadata.NULL : new Metadata.Numeral(field - 1));
            // An enumerator's value.
            case '~' -> add(name, new Metadata.Numeral(enumeratorValue(field)));
            // A language, whose top bit marks the names of DWARF 6.
            case '%' -> addNumber(field < 0 ? "sourceLanguageName" : name, field & Long.MAX_VALUE);
            default -> addNumber(markedName, field);
        }
    }

    /** Sign-extends the value from the width in field 1, unless the header marks it unsigned. */
    private long enumeratorValue(long field) {
        int spare = headerBit(1) ? 0 : Long.SIZE - Math.clamp(fields[1], 1, Long.SIZE);
        return BitRecord.signed(field) << spare >> spare;
    }

    private boolean headerBit(int bit) {
        return (fields[0] >>> bit & 1) != 0;
    }

    private void addSize(String name, long field, boolean isMetadata) {
        Metadata size = isMetadata ? unwrap(table.operand(field)) : new Metadata.Numeral(field);
        if (size instanceof Metadata.Numeral number) {
            addNumber(name, number.value());
        } else {
            add(name, size);
        }
    }

    private static Metadata unwrap(Metadata metadata) {
        return metadata instanceof Metadata.OfConstant constant && constant.value() instanceof IntConstant integer
                ? new Metadata.Numeral(integer.signed())
                : metadata;
    }

    private void addNumber(String name, long value) {
        if (value != 0) {
            add(name, new Metadata.Numeral(value));
        }
    }

    private void add(String name, Metadata value) {
        if (!(value instanceof Metadata.Null)) {
            addAlways(name, value);
        }
    }

    private void addAlways(String name, Metadata value) {
        names.add(name);
        operands.add(value);
    }
}
