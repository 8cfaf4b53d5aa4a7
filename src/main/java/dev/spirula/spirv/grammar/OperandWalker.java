package dev.spirula.spirv.grammar;

import dev.spirula.diagnostic.InputException;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.grammar.Operand.Quantifier;
import dev.spirula.spirv.grammar.OperandKind.Form;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the operands of an instruction by the grammar, and tells a subclass what each word is. */
public abstract class OperandWalker {
    private int[] words = {};
    private int start;
    private int next;
    private int end;

    /** The word at {@code index} is an id. */
    protected abstract void id(int index, Form form);

    /** The words from {@code index} to before {@code limit} are an integer, a float, a string or a typed number. */
    protected abstract void literal(int index, int limit, Form form);

    /** An enumerant, or a bit of a mask; {@code continuesMask} if it shares its word with the one before. */
    protected abstract void enumerant(Enumerant enumerant, boolean continuesMask);

    /** The operation of an {@code OpExtInst} or {@code OpSpecConstantOp}. */
    protected abstract void operation(Syntax operation);

    /** The width in bits of an integer value. */
    protected abstract int widthOf(int value);

    /** The set that an id imports, or null if the grammar does not cover it. */
    protected abstract @Nullable InstructionSet setOf(int id);

    /** Walks what follows the result type and the result in the instruction from {@code start} to before {@code end}. */
    protected final void walkOperands(Syntax syntax, int[] words, int start, int end) {
        this.words = words;
        this.start = start;
        this.end = end;
        next = start + syntax.operandIndex();
        walk(syntax.operands());
        if (next < end) {
            throw malformed("many");
        }
    }

    private void walk(List<Operand> operands) {
        for (int i = 0; i < operands.size(); i++) {
            Operand operand = operands.get(i);
            if (operand.quantifier() == Quantifier.ONE || next < end) {
                walk(operand.kind());
            }
            while (operand.quantifier() == Quantifier.REPEATED && next < end) {
                walk(operand.kind());
            }
        }
    }

    private void walk(OperandKind kind) {
        Form form = kind.form();
        switch (form) {
            case RESULT_TYPE, RESULT, ID, SCOPE_ID, SEMANTICS_ID -> id(take(1), form);
            case INTEGER, FLOAT -> takeLiteral(1, form);
            case STRING -> takeLiteral(stringLength(), form);
            case TYPED_NUMBER -> takeLiteral(Math.max(1, end - next), form);
            case EXTENDED_INSTRUCTION -> walkExtended();
            case OPERATION -> walkOperation(Grammar.require(words[take(1)]));
            case NUMBER_AND_ID -> {
                takeLiteral(Math.ceilDiv(widthOf(words[start + 1]), Integer.SIZE), Form.TYPED_NUMBER);
                id(take(1), Form.ID);
            }
            case ID_AND_INTEGER -> {
                id(take(1), Form.ID);
                takeLiteral(1, Form.INTEGER);
            }
            case ID_AND_ID -> {
                id(take(1), Form.ID);
                id(take(1), Form.ID);
            }
            case VALUE -> walkValue(kind.require(words[take(1)]));
            case MASK -> walkMask(kind, words[take(1)]);
        }
    }

    private void walkValue(Enumerant enumerant) {
        enumerant(enumerant, false);
        walk(enumerant.parameters());
    }

    private void walkMask(OperandKind kind, int mask) {
        if (Integer.bitCount(mask) <= 1) {
            walkValue(kind.require(mask));
            return;
        }
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            enumerant(kind.require(Integer.lowestOneBit(rest)), rest != mask);
        }
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            walk(kind.require(Integer.lowestOneBit(rest)).parameters());
        }
    }

    private void walkExtended() {
        InstructionSet set = setOf(words[next - 1]);
        if (set == null) {
            takeLiteral(1, Form.INTEGER);
            return;
        }
        int number = words[take(1)];
        Syntax operation = Grammar.extended(set, number);
        if (operation == null) {
            throw Grammar.unknown(set.importName() + " instruction", number);
        }
        walkOperation(operation);
        if (next < end) {
            throw malformed("many");
        }
    }

    private void walkOperation(Syntax operation) {
        operation(operation);
        walk(operation.operands());
    }

    /** A string ends with the first word whose highest byte is zero. */
    private int stringLength() {
        int last = next;
        while (last < end && words[last] >>> (Integer.SIZE - Byte.SIZE) != 0) {
            last++;
        }
        return last + 1 - next;
    }

    private void takeLiteral(int count, Form form) {
        int index = take(count);
        literal(index, index + count, form);
    }

    /** Consumes words and returns the index of the first. */
    private int take(int count) {
        if (next + count > end) {
            throw malformed("few");
        }
        next += count;
        return next - count;
    }

    private InputException malformed(String amount) {
        String name = Grammar.require(Encoding.opcode(words[start])).name();
        return new InputException("too " + amount + " operands for Op" + name);
    }
}
