package dev.spirula.read.text;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Limits;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import dev.spirula.read.Inexpressible;
import dev.spirula.read.text.token.Characters;
import dev.spirula.read.text.token.Keyword;
import dev.spirula.read.text.token.Name;
import dev.spirula.read.text.token.Token;
import dev.spirula.read.text.token.Tokens;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses types. */
final class TypeParser {
    private static final int MAX_ADDRESS_SPACE = (1 << PointerType.SPACE_BITS) - 1;
    private static final long MAX_TARGET_PARAMETER = 0xFFFF_FFFFL;

    private final ModuleNames symbols;
    private final Types types;
    private final Tokens tokens;

    /** A cache of recent vector and array types, which avoids most look-ups in the table that threads share. */
    private final @Nullable Type[] recent;

    private int lastByteType = InputException.NO_POSITION;

    /** {@code cacheSize} is a power of two. */
    TypeParser(ModuleNames symbols, Tokens tokens, int cacheSize) {
        this.symbols = symbols;
        this.types = symbols.types;
        this.tokens = tokens;
        this.recent = new Type[cacheSize];
    }

    /** The type of a value: neither void nor a signature. */
    Type valueType() {
        int position = tokens.position();
        Type type = type();
        if (type.isVoid() || type instanceof FunctionType) {
            throw new InputException(position, "no value can have type " + type);
        }
        return type;
    }

    Type type() {
        int position = tokens.position();
        try {
            Type type = tokens.word().type;
            if (type != null) {
                tokens.next();
            } else {
                type = compositeType();
            }
            return tokens.at(Token.OPEN_PAREN) || atPointerSuffix() ? withSuffixes(type) : type;
        } catch (InputException e) {
            throw e.orAt(position);
        }
    }

    /** Whether a byte type, which is read as an integer, has been written since {@code position}. */
    boolean sawByteTypeSince(int position) {
        return lastByteType >= position;
    }

    private boolean atPointerSuffix() {
        return tokens.at(Token.STAR) || tokens.at(Keyword.ADDRSPACE);
    }

    /** As in LLVM, the old spelling {@code i8 addrspace(1)*} stands for an opaque pointer. */
    private Type withSuffixes(Type base) {
        Type type = base;
        while (true) {
            if (tokens.accept(Token.OPEN_PAREN)) {
                type = signature(type);
            } else if (atPointerSuffix()) {
                type = types.pointer(addressSpace(0));
                tokens.expect(Token.STAR);
            } else {
                return type;
            }
        }
    }

    private Type compositeType() {
        if (tokens.accept(Keyword.PTR)) {
            Type pointer = types.pointer(addressSpace(0));
            if (tokens.at(Token.STAR)) {
                throw tokens.error("'ptr' takes no '*'");
            }
            return pointer;
        }
        tokens.descend("types");
        Type type = switch (tokens.token()) {
            case LOCAL -> namedType();
            case OPEN_BRACE -> types.struct(members(), false);
            case OPEN_BRACKET -> array();
            case OPEN_ANGLE -> vectorOrPackedStruct();
            default -> tokens.accept(Keyword.TARGET) ? targetType() : integer();
        };
        tokens.ascend();
        return type;
    }

    /** An optional {@code addrspace(N)}. */
    int addressSpace(int absent) {
        if (!tokens.accept(Keyword.ADDRSPACE)) {
            return absent;
        }
        tokens.expect(Token.OPEN_PAREN);
        int space = tokens.at(Token.STRING) ? symbolicSpace() : (int) tokens.unsigned(MAX_ADDRESS_SPACE);
        tokens.expect(Token.CLOSE_PAREN);
        return space;
    }

    private int symbolicSpace() {
        int space = switch (tokens.name().text()) {
            case "A" -> symbols.layout.allocaSpace();
            case "G" -> symbols.layout.globalSpace();
            case "P" -> symbols.layout.programSpace();
            default -> throw tokens.expected("a number, \"A\", \"G\" or \"P\"");
        };
        tokens.next();
        return space;
    }

    private Type integer() {
        Name name = tokens.name();
        if (!tokens.at(Token.WORD) || name.length() < 2 || !(name.startsWith("i") || name.startsWith("b"))) {
            throw tokens.expected("a type");
        }
        int bits = 0;
        for (int i = 1; i < name.length(); i++) {
            if (!Characters.isDigit(name.byteAt(i))) {
                throw tokens.expected("a type");
            }
            bits = Math.min(10 * bits + name.byteAt(i) - '0', Limits.INTEGER_BITS + 1);
        }
        if (name.startsWith("b")) {
            lastByteType = tokens.position();
        }
        tokens.next();
        return types.integer(bits);
    }

    private Type array() {
        tokens.next();
        long length = tokens.unsigned(Long.MAX_VALUE);
        tokens.expect(Keyword.X);
        Type element = type();
        tokens.expect(Token.CLOSE_BRACKET);
        return sequence(element, length, false);
    }

    private Type vectorOrPackedStruct() {
        tokens.next();
        Type type = tokens.at(Token.OPEN_BRACE) ? types.struct(members(), true) : vector();
        tokens.expect(Token.CLOSE_ANGLE);
        return type;
    }

    private Type vector() {
        if (tokens.at(Keyword.VSCALE)) {
            throw tokens.unsupported(Inexpressible.SCALABLE_VECTORS);
        }
        long lanes = tokens.unsigned(Long.MAX_VALUE);
        tokens.expect(Keyword.X);
        return sequence(type(), lanes, true);
    }

    private Type sequence(Type member, long length, boolean isVector) {
        int slot = (31 * member.id() + 2 * (int) length + (isVector ? 1 : 0)) & (recent.length - 1);
        Type type = recent[slot];
        if (type == null || type.isVector() != isVector || type.memberCount() != length || type.member(0) != member) {
            type = isVector ? types.vector(member, length) : types.array(member, length);
            recent[slot] = type;
        }
        return type;
    }

    private List<Type> members() {
        tokens.expect(Token.OPEN_BRACE);
        List<Type> members = new ArrayList<>();
        if (!tokens.accept(Token.CLOSE_BRACE)) {
            do {
                members.add(type());
            } while (tokens.continuesUntil(Token.CLOSE_BRACE));
        }
        return members;
    }

    private Type signature(Type result) {
        tokens.descend("types");
        List<Type> parameters = new ArrayList<>();
        boolean variadic = false;
        if (!tokens.at(Token.CLOSE_PAREN)) {
            do {
                variadic = tokens.accept(Token.ELLIPSIS);
                if (!variadic) {
                    parameters.add(valueType());
                }
            } while (!variadic && tokens.accept(Token.COMMA));
        }
        tokens.expect(Token.CLOSE_PAREN);
        tokens.ascend();
        return signature(result, parameters, variadic);
    }

    FunctionType signature(Type result, List<Type> parameters, boolean variadic) {
        if (result instanceof FunctionType || result == MarkerType.LABEL || result == MarkerType.METADATA) {
            throw new InputException("a function cannot return " + result);
        }
        return types.function(result, parameters, variadic);
    }

    private Type targetType() {
        tokens.expect(Token.OPEN_PAREN);
        String name = tokens.string();
        List<Type> typeParameters = new ArrayList<>();
        List<Integer> intParameters = new ArrayList<>();
        while (tokens.continuesUntil(Token.CLOSE_PAREN)) {
            if (tokens.at(Token.INTEGER) || !intParameters.isEmpty()) {
                intParameters.add((int) tokens.unsigned(MAX_TARGET_PARAMETER));
            } else {
                typeParameters.add(type());
            }
        }
        return types.target(name, typeParameters, intParameters);
    }

    private Type namedType() {
        ModuleNames.NamedType named = tokens.lookUp(symbols.namedTypes);
        int use = tokens.position();
        tokens.next();
        if (named.type != null) {
            return named.type;
        }
        if (atPointerSuffix()) {
            // Pointers are opaque, so any pointee will do. This lets a structure point to itself.
            return IntType.I8;
        }
        if (named.started) {
            throw new InputException(use, "a type cannot contain itself");
        }
        int resume = tokens.position();
        Type type = define(named);
        tokens.seek(resume);
        return type;
    }

    /** Parses a named type's definition, unless an earlier use already did. */
    Type define(ModuleNames.NamedType named) {
        if (named.type == null) {
            named.started = true;
            tokens.seek(named.definition.start());
            String name = tokens.name().text();
            tokens.next();
            tokens.expect(Token.EQUALS);
            tokens.expect(Keyword.TYPE);
            try {
                named.type = definitionBody(name);
            } catch (InputException e) {
                throw e.orAt(named.definition.start());
            }
            named.definition.expectEnd(tokens);
        }
        return named.type;
    }

    private Type definitionBody(String name) {
        if (tokens.accept(Keyword.OPAQUE)) {
            return types.opaqueStruct(name);
        }
        int start = tokens.position();
        boolean packed = tokens.accept(Token.OPEN_ANGLE);
        if (!tokens.at(Token.OPEN_BRACE)) {
            tokens.seek(start);
            return type();
        }
        Type struct = types.definedStruct(name, members(), packed);
        if (packed) {
            tokens.expect(Token.CLOSE_ANGLE);
        }
        return struct;
    }
}
