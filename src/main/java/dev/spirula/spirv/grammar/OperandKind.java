package dev.spirula.spirv.grammar;

import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Scope;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A kind of operand in the grammar, such as {@code IdRef} or {@code StorageClass}. There is one object per kind. */
public final class OperandKind {
    /** How the words of an operand are read. */
    public enum Form {
        RESULT_TYPE,
        RESULT,
        ID,
        /** The id of an integer that holds a {@link Scope}. */
        SCOPE_ID,
        /** The id of an integer that holds {@link MemorySemantics}. */
        SEMANTICS_ID,
        INTEGER,
        FLOAT,
        STRING,
        /** A literal of the instruction's result type. */
        TYPED_NUMBER,
        /** The number of an extended instruction, followed by that instruction's operands. */
        EXTENDED_INSTRUCTION,
        /** An opcode, followed by that instruction's operands. */
        OPERATION,
        /** A case of a switch: a literal of the selector's type, and a label. */
        NUMBER_AND_ID,
        ID_AND_INTEGER,
        ID_AND_ID,
        /** An enumerant, followed by its parameters. */
        VALUE,
        /** A set of enumerants, followed by their parameters from the lowest bit up. */
        MASK
    }

    private static final Map<String, OperandKind> DECODED = new ConcurrentHashMap<>();

    public static final OperandKind CAPABILITY = named("Capability");

    private final String name;
    private final Form form;
    private final Table table;
    private final Map<Integer, Enumerant> enumerants = new ConcurrentHashMap<>();

    private OperandKind(String name) {
        this.name = name;
        this.form = formOf(name);
        this.table = EnumerantRows.of(name).amendedBy(Supplement.enumerants(name));
    }

    public static OperandKind named(String name) {
        OperandKind kind = DECODED.get(name);
        if (kind != null) {
            return kind;
        }
        OperandKind fresh = new OperandKind(name);
        OperandKind earlier = DECODED.putIfAbsent(name, fresh);
        return earlier == null ? fresh : earlier;
    }

    /** Decodes the enumerants of every kind known so far, and of the kinds of their parameters. */
    static void decodeAll() {
        for (int done = 0; done < DECODED.size(); ) {
            done = DECODED.size();
            List.copyOf(DECODED.values()).forEach(kind -> kind.table.forEachNumber(kind::enumerant));
        }
    }

    public String name() {
        return name;
    }

    public Form form() {
        return form;
    }

    /** Whether an operand of this kind is one word that holds an id. */
    public boolean isId() {
        return form.compareTo(Form.SEMANTICS_ID) <= 0;
    }

    /** The enumerant with this value; in a mask, that is one bit or zero. */
    public @Nullable Enumerant enumerant(int value) {
        Enumerant enumerant = enumerants.get(value);
        if (enumerant == null) {
            Row row = table.row(value);
            if (row != null) {
                enumerant = new Enumerant(this, value, row);
                enumerants.put(value, enumerant);
            }
        }
        return enumerant;
    }

    /** The enumerant with this value. An unknown value is an error in the input. */
    public Enumerant require(int value) {
        Enumerant enumerant = enumerant(value);
        if (enumerant == null) {
            throw Grammar.unknown(name, value);
        }
        return enumerant;
    }

    int numberOf(String enumerantName) {
        return table.numberOf(enumerantName);
    }

    private static Form formOf(String name) {
        return switch (name) {
            case "IdResultType" -> Form.RESULT_TYPE;
            case "IdResult" -> Form.RESULT;
            case "IdRef" -> Form.ID;
            case "IdScope" -> Form.SCOPE_ID;
            case "IdMemorySemantics" -> Form.SEMANTICS_ID;
            case "LiteralInteger" -> Form.INTEGER;
            case "LiteralFloat" -> Form.FLOAT;
            case "LiteralString" -> Form.STRING;
            case "LiteralContextDependentNumber" -> Form.TYPED_NUMBER;
            case "LiteralExtInstInteger" -> Form.EXTENDED_INSTRUCTION;
            case "LiteralSpecConstantOpInteger" -> Form.OPERATION;
            case "PairLiteralIntegerIdRef" -> Form.NUMBER_AND_ID;
            case "PairIdRefLiteralInteger" -> Form.ID_AND_INTEGER;
            case "PairIdRefIdRef" -> Form.ID_AND_ID;
            default -> EnumerantRows.isMask(name) ? Form.MASK : Form.VALUE;
        };
    }
}
