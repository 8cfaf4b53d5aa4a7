package dev.spirula.read.text;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import dev.spirula.read.text.token.Keyword;
import dev.spirula.read.text.token.Token;
import dev.spirula.read.text.token.Tokens;
import dev.spirula.read.text.token.Vocabulary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses the operations that may be instructions or constant expressions, and works out their result types. */
final class OperationParser {
    private final Types types;
    private final Tokens tokens;
    private final TypeParser typeParser;
    private final OperandSource source;

    private Opcode opcode = Opcode.UNREACHABLE;
    private Type type = MarkerType.VOID;
    private Value[] operands = {};
    private @Nullable Detail detail;
    private int flags;
    private boolean isExpression;

    OperationParser(Types types, Tokens tokens, TypeParser typeParser, OperandSource source) {
        this.types = types;
        this.tokens = tokens;
        this.typeParser = typeParser;
        this.source = source;
    }

    static boolean handles(Opcode opcode) {
        return opcode.isBinary() || opcode.isCast() || (opcode.group() == Opcode.Group.OTHER && opcode != Opcode.PHI);
    }

    /** Takes the flags that may follow {@code opcode}. */
    static int flags(Tokens tokens, Opcode opcode) {
        int flags = Flags.NONE;
        for (int next = tokens.word().flags; next != Flags.NONE; next = tokens.word().flags) {
            if ((next & allowedFlags(opcode)) == 0) {
                throw tokens.error(tokens.quoted() + " does not apply to '" + opcode.keyword() + "'");
            }
            flags |= next;
            tokens.next();
        }
        return flags & ~Vocabulary.NO_UNSIGNED_SIGNED_WRAP;
    }

    private static int allowedFlags(Opcode opcode) {
        return switch (opcode) {
            case ADD, SUB, MUL, SHL, TRUNC -> Flags.NO_UNSIGNED_WRAP | Flags.NO_SIGNED_WRAP;
            case UDIV, SDIV, LSHR, ASHR -> Flags.EXACT;
            case OR -> Flags.DISJOINT;
            case ZEXT -> Flags.NON_NEGATIVE;
            case UI_TO_FP -> Flags.NON_NEGATIVE | Flags.FAST_MATH;
            case ICMP -> Flags.SAME_SIGN;
            case GEP -> Flags.IN_BOUNDS | Flags.NO_UNSIGNED_WRAP | Vocabulary.NO_UNSIGNED_SIGNED_WRAP;
            case FADD, FSUB, FMUL, FDIV, FREM, FNEG, FCMP, FP_TRUNC, FP_EXT, SI_TO_FP, SELECT, PHI, CALL ->
                Flags.FAST_MATH;
            default -> Flags.NONE;
        };
    }

    /** Parses an instruction from its opcode on. */
    Instruction instruction(Opcode written, Function function) {
        int position = tokens.position();
        begin(written);
        parseOperands(position);
        Instruction instruction = new Instruction(function, opcode, type, detail, operands);
        instruction.setFlags(flags);
        return instruction;
    }

    /** Parses a constant expression, which has parentheses, and a type before every operand. */
    ConstantExpression expression(Opcode written, Type expected) {
        int position = tokens.position();
        isExpression = true;
        begin(written);
        if (written == Opcode.GEP && tokens.accept(Keyword.INRANGE)) {
            tokens.skipParenthesized();
        }
        tokens.expect(Token.OPEN_PAREN);
        parseOperands(position);
        if (tokens.tookComma()) {
            throw tokens.expected("an index");
        }
        tokens.expect(Token.CLOSE_PAREN);
        if (type != expected) {
            throw new InputException("this expression has type " + type + ", but is used as " + expected);
        }
        List<Constant> constants = new ArrayList<>();
        for (Value operand : operands) {
            constants.add((Constant) operand);
        }
        return new ConstantExpression(opcode, type, constants, detail, flags);
    }

    private void begin(Opcode written) {
        tokens.next();
        opcode = written;
        flags = flags(tokens, written);
        detail = switch (written) {
            case ICMP -> tokens.expect(tokens.word().integerPredicate, "a predicate such as 'eq'");
            case FCMP -> tokens.expect(tokens.word().floatPredicate, "a predicate such as 'oeq'");
            default -> null;
        };
    }

    private void parseOperands(int position) {
        if (opcode == Opcode.GEP) {
            address();
            return;
        }
        Value first = source.typedValue();
        type = first.type();
        switch (opcode) {
            case EXTRACT_VALUE, INSERT_VALUE -> memberAccess(first);
            case FNEG, FREEZE -> operands = new Value[] {first};
            case ICMP, FCMP -> {
                operands = new Value[] {first, secondOfSameType()};
                type = types.withScalar(type, IntType.I1);
            }
            case SELECT -> {
                operands = new Value[] {first, nextOperand(), nextOperand()};
                type = operands[1].type();
            }
            case EXTRACT_ELEMENT -> {
                operands = new Value[] {first, nextOperand()};
                type = type.scalar();
            }
            case INSERT_ELEMENT -> operands = new Value[] {first, nextOperand(), nextOperand()};
            case SHUFFLE -> shuffle(first);
            default -> {
                if (opcode.isCast()) {
                    cast(first, position);
                } else if (opcode.isBinary()) {
                    operands = new Value[] {first, secondOfSameType()};
                } else {
                    throw new IllegalStateException("no parser for " + opcode);
                }
            }
        }
    }

    private Value nextOperand() {
        tokens.expect(Token.COMMA);
        return source.typedValue();
    }

    private Value secondOfSameType() {
        tokens.expect(Token.COMMA);
        return isExpression ? source.typedValue() : source.value(type);
    }

    private void cast(Value value, int position) {
        tokens.expect(Keyword.TO);
        type = typeParser.valueType();
        operands = new Value[] {value};
        // Byte types are read as integers, so a bitcast between bytes and a pointer becomes a conversion.
        if (opcode == Opcode.BITCAST && typeParser.sawByteTypeSince(position)) {
            if (type.holdsPointers()) {
                opcode = Opcode.INT_TO_PTR;
            } else if (value.type().holdsPointers()) {
                opcode = Opcode.PTR_TO_INT;
            }
        }
    }

    private void shuffle(Value first) {
        operands = new Value[] {first, nextOperand()};
        tokens.expect(Token.COMMA);
        int position = tokens.position();
        Detail.Indices mask = Detail.Indices.ofMask(source.typedValue());
        if (mask == null) {
            throw new InputException(position, "a shuffle's mask must be a constant vector of i32");
        }
        detail = mask;
        int lanes = mask.values().length;
        type = lanes == type.lanes() && type.isVector() ? type : types.vector(type.scalar(), lanes);
    }

    private void address() {
        detail = new Detail.SourceType(typeParser.type());
        List<Value> parts = new ArrayList<>(4);
        parts.add(nextOperand());
        type = parts.get(0).type();
        while (tokens.continuesOperands()) {
            if (isExpression) {
                tokens.accept(Keyword.INRANGE);
            }
            Value index = source.typedValue();
            parts.add(index);
            if (index.type().isVector() && !type.isVector()) {
                type = types.withScalar(index.type(), type);
            }
        }
        operands = parts.toArray(new Value[parts.size()]);
    }

    private void memberAccess(Value aggregate) {
        boolean inserts = opcode == Opcode.INSERT_VALUE;
        operands = inserts ? new Value[] {aggregate, nextOperand()} : new Value[] {aggregate};
        tokens.expect(Token.COMMA);
        int[] path = {};
        Type member = aggregate.type();
        do {
            int position = tokens.position();
            int index = (int) tokens.unsigned(Integer.MAX_VALUE);
            if (!member.isAggregate() || index >= member.memberCount()) {
                throw new InputException(position, member + " has no member " + index);
            }
            member = member.member(index);
            path = Arrays.copyOf(path, path.length + 1);
            path[path.length - 1] = index;
        } while (tokens.continuesOperands());
        detail = new Detail.Indices(path);
        type = inserts ? aggregate.type() : member;
    }
}
