package dev.spirula.read.text;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import dev.spirula.read.ComputedGotos;
import dev.spirula.read.KeptGlobals;
import dev.spirula.read.text.token.FloatLiterals;
import dev.spirula.read.text.token.Name;
import dev.spirula.read.text.token.NameTable;
import dev.spirula.read.text.token.Token;
import dev.spirula.read.text.token.Tokens;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses constants, and checks each against the type that is written before it. */
final class ConstantParser implements OperandSource {
    private final ModuleNames symbols;
    private final Tokens tokens;
    private final TypeParser types;

    /** A cache of recent integers, so that most uses share an object. */
    private final @Nullable IntConstant[] recent;

    /** {@code cacheSize} is a power of two. */
    ConstantParser(ModuleNames symbols, Tokens tokens, TypeParser types, int cacheSize) {
        this.symbols = symbols;
        this.tokens = tokens;
        this.types = types;
        this.recent = new IntConstant[cacheSize];
    }

    @Override
    public Constant typedValue() {
        return value(types.valueType());
    }

    @Override
    public Constant value(Type type) {
        return switch (tokens.token()) {
            case INTEGER -> taking(integer(type));
            case FLOAT -> taking(real(type));
            case GLOBAL -> taking(global(type));
            case WORD -> word(type);
            case OPEN_BRACKET, OPEN_BRACE, OPEN_ANGLE -> compound(type);
            case LOCAL -> throw tokens.error(tokens.quoted() + " is not a constant");
            default -> throw mismatch(type);
        };
    }

    private Constant taking(Constant current) {
        tokens.next();
        return current;
    }

    private InputException mismatch(Type type) {
        return tokens.expected("a value of type " + type);
    }

    private void requireThat(boolean fits, Type type) {
        if (!fits) {
            throw mismatch(type);
        }
    }

    /** As in LLVM, a literal keeps only as many bits as its type has. */
    private Constant integer(Type type) {
        if (!(type instanceof IntType integer)) {
            throw mismatch(type);
        }
        return tokens.isShortInteger()
                ? integer(integer, tokens.shortInteger())
                : IntConstant.of(integer, tokens.bigInteger());
    }

    private IntConstant integer(IntType type, long value) {
        int bits = type.scalarBits();
        int slot = (Long.hashCode(value) + 13 * bits) & (recent.length - 1);
        IntConstant constant = recent[slot];
        if (constant == null || constant.type() != type || constant.signed() != value || bits > Long.SIZE) {
            constant = IntConstant.of(type, value);
            recent[slot] = constant;
        }
        return constant;
    }

    private Constant real(Type type) {
        if (!(type instanceof FloatType real)) {
            throw mismatch(type);
        }
        return FloatLiterals.parse(tokens, real);
    }

    private Constant global(Type type) {
        GlobalValue global = tokens.lookUp(symbols.globals);
        if (global.type() != type) {
            throw tokens.mistyped(global.type(), type);
        }
        if (global instanceof Function function && KeptGlobals.declaresInstruction(function)) {
            throw tokens.error(tokens.quoted() + " is an intrinsic, and can only be called");
        }
        return global;
    }

    private Constant word(Type type) {
        boolean holdsData = type != MarkerType.LABEL && type != MarkerType.METADATA;
        return switch (tokens.keyword()) {
            case TRUE -> takingIf(type == IntType.I1, IntConstant.TRUE, type);
            case FALSE -> takingIf(type == IntType.I1, IntConstant.FALSE, type);
            case NULL -> takingIf(type instanceof PointerType, Constant.zero(type), type);
            case NONE -> takingIf(type == MarkerType.TOKEN, Constant.zero(type), type);
            case ZEROINITIALIZER -> takingIf(holdsData, Constant.zero(type), type);
            case UNDEF -> takingIf(holdsData, Constant.undef(type), type);
            case POISON -> takingIf(holdsData, Constant.poison(type), type);
            case DSO_LOCAL_EQUIVALENT, NO_CFI -> {
                tokens.next();
                tokens.require(Token.GLOBAL);
                yield value(type);
            }
            case BLOCKADDRESS -> blockAddress(type);
            default -> compound(type);
        };
    }

    private Constant blockAddress(Type type) {
        requireThat(type instanceof PointerType, type);
        tokens.next();
        tokens.expect(Token.OPEN_PAREN);
        tokens.require(Token.GLOBAL);
        NameTable<Integer> blocks = symbols.labels.of(tokens.name());
        if (blocks == null) {
            throw tokens.error(tokens.quoted() + " is not a function of this file");
        }
        tokens.next();
        tokens.expect(Token.COMMA);
        tokens.require(Token.LOCAL);
        Integer index = blocks.get(tokens.name());
        if (index == null) {
            throw tokens.error("no block of that function is labelled " + tokens.quoted());
        }
        if (index == 0) {
            throw tokens.error("the entry block has no address");
        }
        tokens.next();
        tokens.expect(Token.CLOSE_PAREN);
        return ComputedGotos.address(index, type);
    }

    private Constant takingIf(boolean fits, Constant current, Type type) {
        requireThat(fits, type);
        return taking(current);
    }

    private Constant compound(Type type) {
        int position = tokens.position();
        tokens.descend("constants");
        try {
            return switch (tokens.token()) {
                case OPEN_BRACKET -> array(type);
                case OPEN_BRACE -> struct(type, false);
                case OPEN_ANGLE -> type.isVector() ? members(type, Token.CLOSE_ANGLE) : packedStruct(type);
                default ->
                    switch (tokens.keyword()) {
                        case C -> string(type);
                        case SPLAT -> splat(type);
                        default -> expression(type);
                    };
            };
        } catch (InputException e) {
            throw e.orAt(position);
        } finally {
            tokens.ascend();
        }
    }

    /** As in LLVM, {@code []} is poison, which no program can tell from any other empty array. */
    private Constant array(Type type) {
        requireThat(type instanceof ArrayType, type);
        Constant array = members(type, Token.CLOSE_BRACKET);
        return type.memberCount() == 0 ? Constant.poison(type) : array;
    }

    private Constant packedStruct(Type type) {
        requireThat(type instanceof StructType struct && struct.isPacked(), type);
        tokens.next();
        tokens.require(Token.OPEN_BRACE);
        Constant struct = struct(type, true);
        tokens.expect(Token.CLOSE_ANGLE);
        return struct;
    }

    private Constant struct(Type type, boolean packed) {
        requireThat(type instanceof StructType struct && struct.isPacked() == packed && !struct.isOpaque(), type);
        return members(type, Token.CLOSE_BRACE);
    }

    private Constant members(Type type, Token close) {
        tokens.next();
        List<Constant> members = new ArrayList<>();
        if (!tokens.accept(close)) {
            do {
                boolean inRange = members.size() < type.memberCount();
                members.add(inRange ? member(type.member(members.size())) : typedValue());
            } while (tokens.continuesUntil(close));
        }
        requireCount(type, members.size());
        return Constant.aggregate(type, members);
    }

    private static void requireCount(Type type, int count) {
        if (count != type.memberCount()) {
            throw new InputException("this constant has " + count + (count == 1 ? " element" : " elements") + ", but "
                    + type + " has " + type.memberCount());
        }
    }

    private Constant member(Type expected) {
        int position = tokens.position();
        Type written = types.type();
        if (written != expected) {
            throw new InputException(position, "expected an element of type " + expected + ", found " + written);
        }
        return value(written);
    }

    private Constant string(Type type) {
        requireThat(type instanceof ArrayType array && array.element() == IntType.I8, type);
        tokens.next();
        tokens.require(Token.STRING);
        Name text = tokens.name();
        requireCount(type, text.length());
        List<Constant> members = new ArrayList<>(text.length());
        for (int i = 0; i < text.length(); i++) {
            members.add(integer(IntType.I8, text.byteAt(i)));
        }
        return taking(Constant.aggregate(type, members));
    }

    private Constant splat(Type type) {
        requireThat(type.isVector(), type);
        tokens.next();
        tokens.expect(Token.OPEN_PAREN);
        Constant lane = member(type.scalar());
        tokens.expect(Token.CLOSE_PAREN);
        symbols.budget.payForParts(type.lanes());
        return Constant.splat(type, lane);
    }

    private Constant expression(Type type) {
        Opcode opcode = tokens.word().opcode;
        if (opcode == null || !OperationParser.handles(opcode) || opcode == Opcode.FREEZE) {
            throw mismatch(type);
        }
        return ConstantFolder.fold(new OperationParser(symbols.types, tokens, types, this).expression(opcode, type));
    }
}
