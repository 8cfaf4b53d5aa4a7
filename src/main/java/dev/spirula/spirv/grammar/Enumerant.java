package dev.spirula.spirv.grammar;

import java.util.List;

/** One value of an operand kind, or one bit of a mask, as the grammar describes it. */
public final class Enumerant {
    private final int value;
    private final String name;
    private final List<Operand> parameters;
    public final Feature feature;

    Enumerant(OperandKind kind, int value, Row row) {
        this.value = value;
        this.name = row.name();
        this.parameters = row.operands();
        this.feature = row.feature(kind.name() + " " + name);
    }

    public int value() {
        return value;
    }

    public String name() {
        return name;
    }

    /** The operands that follow the enumerant. */
    public List<Operand> parameters() {
        return parameters;
    }

    /** Whether a parameter is an id, which calls for {@code OpDecorateId} or {@code OpExecutionModeId}. */
    public boolean takesIds() {
        for (Operand parameter : parameters) {
            if (parameter.kind().isId()) {
                return true;
            }
        }
        return false;
    }

    public boolean takesOnlyStrings() {
        for (Operand parameter : parameters) {
            if (parameter.kind().form() != OperandKind.Form.STRING) {
                return false;
            }
        }
        return !parameters.isEmpty();
    }
}
