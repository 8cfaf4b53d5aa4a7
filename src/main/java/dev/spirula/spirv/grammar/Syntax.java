package dev.spirula.spirv.grammar;

import dev.spirula.spirv.grammar.OperandKind.Form;
import java.util.List;

/** A core or extended instruction as the grammar describes it. */
public final class Syntax {
    private final int opcode;
    private final String name;
    private final List<Operand> operands;
    private final boolean hasResultType;
    private final boolean hasResult;
    public final Feature feature;

    /** The fewest words after the first, if all of them are plain ids; otherwise -1. */
    private final int fewestIds;

    private final int mostIds;

    Syntax(int opcode, Row row, String prefix) {
        this.opcode = opcode;
        this.name = row.name();
        List<Operand> all = row.operands();
        this.hasResultType = !all.isEmpty() && all.get(0).kind().form() == Form.RESULT_TYPE;
        int result = hasResultType ? 1 : 0;
        this.hasResult = all.size() > result && all.get(result).kind().form() == Form.RESULT;
        this.operands = List.copyOf(all.subList(hasResult ? result + 1 : 0, all.size()));
        this.feature = row.feature(prefix.concat(name));

        int required = all.size() - operands.size();
        int most = all.size();
        boolean onlyIds = true;
        for (Operand operand : operands) {
            onlyIds &= operand.kind().form() == Form.ID;
            required += operand.quantifier() == Operand.Quantifier.ONE ? 1 : 0;
            most = operand.quantifier() == Operand.Quantifier.REPEATED ? Integer.MAX_VALUE : most;
        }
        this.fewestIds = onlyIds ? required : -1;
        this.mostIds = most;
    }

    /** The opcode, or the number within an extended set. */
    public int opcode() {
        return opcode;
    }

    /** The name without the prefix {@code Op}. */
    public String name() {
        return name;
    }

    /** The operands that follow the result type and the result. */
    public List<Operand> operands() {
        return operands;
    }

    public boolean hasResult() {
        return hasResult;
    }

    public boolean hasResultType() {
        return hasResultType;
    }

    /** The index of the word that holds the result, if there is one. */
    public int resultIndex() {
        return hasResultType ? 2 : 1;
    }

    /** The index of the word that holds the first of the {@link #operands}. */
    public int operandIndex() {
        return hasResult ? resultIndex() + 1 : 1;
    }

    /** Whether {@code count} words after the first make a complete instruction that has only ids. */
    public boolean isAllIds(int count) {
        return fewestIds >= 0 && count >= fewestIds && count <= mostIds;
    }
}
