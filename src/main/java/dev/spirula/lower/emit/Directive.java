package dev.spirula.lower.emit;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.FloatConstant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.spirv.grammar.OperandCheck;
import java.util.ArrayList;
import java.util.List;

/** A decoration or an execution mode, with its operands as words. */
public record Directive(int number, int... operands) {
    /** The grammar's names for the two kinds. */
    public static final String DECORATION = "Decoration";

    public static final String EXECUTION_MODE = "ExecutionMode";

    /** Reads the operands of {@code node} from {@code start} on, and checks them against the grammar. */
    public static Directive parse(MetadataNode node, int start, String kind, int number, ModuleEmitter module) {
        List<Object> operands = new ArrayList<>();
        for (int i = start; i < node.size(); i++) {
            Metadata operand = node.operand(i);
            Constant constant = operand instanceof Metadata.OfConstant wrapped ? wrapped.value() : null;
            if (operand instanceof Metadata.Text text) {
                operands.add(text.value());
            } else if (constant instanceof IntConstant integer) {
                operands.add(integer.unsigned());
            } else if (constant instanceof FloatConstant real) {
                operands.add(real.bits());
            } else {
                String what = kind.equals(DECORATION) ? "a decoration" : "an execution mode";
                throw new InputException(
                        node.position(), "operand " + (i + 1) + " of " + what + " must be a number or a string");
            }
        }
        try {
            return new Directive(number, OperandCheck.words(kind, number, operands, module.constants()::i32));
        } catch (InputException e) {
            throw e.orAt(node.position());
        }
    }

    /** Takes {@code count} operands from the integers of an attachment. A missing one is 1. */
    public static Directive ofIntegers(int number, int count, MetadataNode node, String attachment) {
        int[] operands = new int[count];
        for (int i = 0; i < count; i++) {
            operands[i] = i < node.size() ? (int) node.integerAt(i, "!" + attachment) : 1;
        }
        return new Directive(number, operands);
    }

    public static boolean contains(List<Directive> directives, int number) {
        for (Directive directive : directives) {
            if (directive.number == number) {
                return true;
            }
        }
        return false;
    }

    /** Adds this directive unless the list has one with its number, so that stated ones override derived ones. */
    public void addUnlessStated(List<Directive> directives) {
        if (!contains(directives, number)) {
            directives.add(this);
        }
    }
}
