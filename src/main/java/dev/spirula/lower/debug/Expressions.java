package dev.spirula.lower.debug;

import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.spirv.DebugInfo100;
import dev.spirula.spirv.Words;
import org.jspecify.annotations.Nullable;

/** Translates the DWARF expressions that compute a source variable from a value. */
final class Expressions {
    /** The operations that SPIR-V has, in its order. */
    private enum Operator {
        DEREF(0x06, 0),
        PLUS(0x22, 0),
        MINUS(0x1c, 0),
        PLUS_CONSTANT(0x23, 1),
        BIT_PIECE(0x9d, 2),
        SWAP(0x16, 0),
        DEREF_IN_SPACE(0x18, 0),
        STACK_VALUE(0x9f, 0),
        CONSTANT(0x10, 1),
        FRAGMENT(0x1000, 2);

        final int dwarfCode;
        final int operandCount;

        Operator(int dwarfCode, int operandCount) {
            this.dwarfCode = dwarfCode;
            this.operandCount = operandCount;
        }

        static @Nullable Operator of(long dwarfCode) {
            for (Operator operator : values()) {
                if (operator.dwarfCode == dwarfCode) {
                    return operator;
                }
            }
            return null;
        }
    }

    /** {@code DW_OP_lit0} to {@code DW_OP_lit31}. */
    private static final int FIRST_LITERAL = 0x30;

    private static final int LAST_LITERAL = 0x4f;

    /** Far longer than LLVM's expressions, and short enough for one instruction. */
    private static final int MAX_LENGTH = 1 << 14;

    private Expressions() {}

    /** The id of a {@code DebugExpression}, or 0 if SPIR-V cannot say it. */
    static int describe(DebugWriter writer, MetadataNode expression) {
        if (!expression.kind().equals("DIExpression") || expression.size() > MAX_LENGTH) {
            return 0;
        }
        Words operations = new Words();
        for (int next = 0; next < expression.size(); ) {
            long code = element(expression, next++);
            boolean isLiteral = code >= FIRST_LITERAL && code <= LAST_LITERAL;
            Operator operator = isLiteral ? Operator.CONSTANT : Operator.of(code);
            if (operator == null) {
                return 0;
            }
            Words operands = new Words().add(writer.number(operator.ordinal()));
            for (int i = 0; i < operator.operandCount; i++) {
                long operand = isLiteral ? code - FIRST_LITERAL : element(expression, next++);
                if (operand >>> Integer.SIZE != 0) {
                    return 0;
                }
                operands.add(writer.number((int) operand));
            }
            if (operator == Operator.CONSTANT && namesAddressSpace(expression, next)) {
                next += 2;
            } else {
                operations.add(writer.intern(DebugInfo100.DebugOperation, operands));
            }
        }
        return writer.intern(DebugInfo100.DebugExpression, operations);
    }

    /** Clang encodes an address space as a constant, a swap and an xderef. SPIR-V has it in the pointer's type. */
    private static boolean namesAddressSpace(MetadataNode expression, int index) {
        return element(expression, index) == Operator.SWAP.dwarfCode
                && element(expression, index + 1) == Operator.DEREF_IN_SPACE.dwarfCode;
    }

    /** A missing element is -1, which is neither an operation nor an operand that fits. */
    private static long element(MetadataNode expression, int index) {
        return expression.operand(index) instanceof Metadata.Numeral numeral ? numeral.value() : -1;
    }
}
