package dev.spirula.spirv.grammar;

import dev.spirula.diagnostic.InputException;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.grammar.Operand.Quantifier;
import dev.spirula.spirv.grammar.OperandKind.Form;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Checks a decoration or execution mode that the user wrote against the grammar, and encodes its operands. Each operand
 * is a {@link String}, an {@link Integer} or a {@link Long}; a float is given as its bits. Refusals have no position.
 */
public final class OperandCheck {
    private final Enumerant subject;
    private final List<?> operands;
    private final @Nullable IntUnaryOperator constants;
    private final Words words = new Words();
    private int next;

    private OperandCheck(Enumerant subject, List<?> operands, @Nullable IntUnaryOperator constants) {
        this.subject = subject;
        this.operands = operands;
        this.constants = constants;
    }

    /** The words that follow the enumerant {@code number} of a kind such as {@code Decoration}, which takes no id. */
    public static int[] words(String kind, int number, List<?> operands) {
        return words(kind, number, operands, null);
    }

    /** Also accepts id parameters, for which {@code constants} turns an integer into a constant's id. */
    public static int[] words(String kind, int number, List<?> operands, @Nullable IntUnaryOperator constants) {
        OperandCheck check = new OperandCheck(Grammar.require(kind, number), operands, constants);
        check.takeParameters(check.subject);
        if (check.next < operands.size()) {
            throw new InputException("too many operands for " + check.subject.feature.description + ": it takes "
                    + check.next + ", but has " + operands.size());
        }
        return check.words.toArray();
    }

    private void takeParameters(Enumerant enumerant) {
        for (Operand parameter : enumerant.parameters()) {
            if (parameter.quantifier() == Quantifier.ONE || next < operands.size()) {
                take(parameter.kind());
            }
            while (parameter.quantifier() == Quantifier.REPEATED && next < operands.size()) {
                take(parameter.kind());
            }
        }
    }

    private void take(OperandKind kind) {
        if (next == operands.size()) {
            throw new InputException(
                    "too few operands for " + subject.feature.description + ": a " + kind.name() + " is missing");
        }
        Object operand = operands.get(next++);
        if (kind.form() == Form.STRING) {
            if (!(operand instanceof String text)) {
                throw mustBe("a string");
            }
            words.addString(text);
        } else if (kind.isId()) {
            if (constants == null) {
                throw mustBe("an id, which cannot be written here");
            }
            words.add(constants.applyAsInt(word(operand)));
        } else {
            takeLiteral(kind, word(operand));
        }
    }

    private void takeLiteral(OperandKind kind, int word) {
        words.add(word);
        if (kind.form() == Form.VALUE) {
            takeParameters(kind.require(word));
        } else if (kind.form() == Form.MASK) {
            for (int rest = word; rest != 0; rest &= rest - 1) {
                takeParameters(kind.require(Integer.lowestOneBit(rest)));
            }
        }
    }

    private int word(Object operand) {
        if (!(operand instanceof Number number)) {
            throw mustBe("an integer");
        }
        long value = number.longValue();
        if (value != (int) value && value >>> Integer.SIZE != 0) {
            throw mustBe("an integer that fits in 32 bits");
        }
        return (int) value;
    }

    private InputException mustBe(String expected) {
        return new InputException("operand " + next + " of " + subject.feature.description + " must be " + expected);
    }
}
