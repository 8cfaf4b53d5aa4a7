package dev.spirula.spirv.grammar;

/** An operand of an instruction, or a parameter of an enumerant, as the grammar describes it. */
public record Operand(OperandKind kind, Quantifier quantifier) {
    /** How often an operand occurs. */
    public enum Quantifier {
        ONE,
        OPTIONAL,
        REPEATED
    }
}
