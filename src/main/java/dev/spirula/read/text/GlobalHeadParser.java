package dev.spirula.read.text;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Alias;
import dev.spirula.ir.CallingConvention;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.Visibility;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.read.Inexpressible;
import dev.spirula.read.text.outline.Entity;
import dev.spirula.read.text.token.Keyword;
import dev.spirula.read.text.token.Name;
import dev.spirula.read.text.token.Token;
import dev.spirula.read.text.token.Tokens;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses a variable, an alias or a function as far as its name and type, and enters it in the module's symbols. */
final class GlobalHeadParser {
    /** The words that all globals may begin with. {@code linkage} is null if none is stated. */
    private record Prefix(@Nullable Linkage linkage, Visibility visibility) {}

    private final ModuleNames symbols;
    private final Tokens tokens;
    private final TypeParser types;
    private final AttributeParser attributes;
    private final MetadataParser metadata;

    GlobalHeadParser(Parsers parsers) {
        this.symbols = parsers.symbols;
        this.tokens = parsers.tokens;
        this.types = parsers.types;
        this.attributes = parsers.attributes;
        this.metadata = parsers.metadata;
    }

    GlobalHead parse(Entity entity) {
        tokens.seek(entity.start());
        GlobalHead head =
                entity.kind() == Entity.Kind.FUNCTION ? function(entity.start()) : variableOrAlias(entity.start());
        if (head.global() instanceof GlobalVariable && head.isDefinition() && head.rest() == entity.end()) {
            throw new InputException("a variable needs an initializer unless it is 'external'");
        }
        return head;
    }

    private Name newName() {
        tokens.require(Token.GLOBAL);
        if (symbols.globals.get(tokens.name()) != null) {
            throw tokens.redefined();
        }
        Name name = tokens.name().copy();
        symbols.globals.claimNumber(name, tokens.position());
        tokens.next();
        return name;
    }

    private void enter(Name name, GlobalValue global, Prefix prefix) {
        global.setLinkage(prefix.linkage() != null ? prefix.linkage() : Linkage.EXTERNAL);
        global.setVisibility(prefix.visibility());
        symbols.globals.put(name, global);
    }

    private Prefix prefix() {
        Linkage linkage = tokens.word().linkage;
        if (linkage != null) {
            tokens.next();
        }
        acceptEither(Keyword.DSO_LOCAL, Keyword.DSO_PREEMPTABLE);
        Visibility visibility = Visibility.DEFAULT;
        if (tokens.accept(Keyword.HIDDEN)) {
            visibility = Visibility.HIDDEN;
        } else if (tokens.accept(Keyword.PROTECTED)) {
            visibility = Visibility.PROTECTED;
        } else {
            tokens.accept(Keyword.DEFAULT);
        }
        acceptEither(Keyword.DLLIMPORT, Keyword.DLLEXPORT);
        return new Prefix(linkage, visibility);
    }

    private void acceptEither(Keyword first, Keyword second) {
        if (!tokens.accept(first)) {
            tokens.accept(second);
        }
    }

    private GlobalHead variableOrAlias(int position) {
        Name name = newName();
        tokens.expect(Token.EQUALS);
        Prefix prefix = prefix();
        boolean threadLocal = tokens.accept(Keyword.THREAD_LOCAL);
        if (threadLocal && tokens.at(Token.OPEN_PAREN)) {
            tokens.skipParenthesized();
        }
        acceptEither(Keyword.UNNAMED_ADDR, Keyword.LOCAL_UNNAMED_ADDR);
        if (tokens.at(Keyword.IFUNC)) {
            throw tokens.unsupported(Inexpressible.LOAD_TIME_RESOLUTION);
        }
        return tokens.accept(Keyword.ALIAS)
                ? alias(name, prefix, position)
                : variable(name, prefix, threadLocal, position);
    }

    private GlobalHead variable(Name name, Prefix prefix, boolean threadLocal, int position) {
        PointerType type = symbols.types.pointer(types.addressSpace(0));
        boolean externallyInitialized = tokens.accept(Keyword.EXTERNALLY_INITIALIZED);
        boolean constant = tokens.accept(Keyword.CONSTANT);
        if (!constant && !tokens.accept(Keyword.GLOBAL)) {
            throw tokens.expected("'global' or 'constant'");
        }
        GlobalVariable variable = new GlobalVariable(name.text(), type, types.valueType(), position);
        variable.setConstant(constant);
        variable.setThreadLocal(threadLocal);
        variable.setExternallyInitialized(externallyInitialized);
        enter(name, variable, prefix);
        boolean isDeclaration = prefix.linkage() == Linkage.EXTERNAL || prefix.linkage() == Linkage.EXTERN_WEAK;
        return new GlobalHead(variable, tokens.position(), !isDeclaration, List.of());
    }

    private GlobalHead alias(Name name, Prefix prefix, int position) {
        Type valueType = types.type();
        tokens.expect(Token.COMMA);
        int aliasee = tokens.position();
        boolean isExpression = tokens.word().opcode != null;
        if (!((isExpression ? typeOfExpression() : types.type()) instanceof PointerType type)) {
            throw new InputException(aliasee, "an alias must stand for a pointer");
        }
        Alias alias = new Alias(name.text(), type, valueType, position);
        enter(name, alias, prefix);
        return new GlobalHead(alias, isExpression ? aliasee : tokens.position(), true, List.of());
    }

    /** No type is written before an aliasee that is an expression, and its operands cannot be resolved yet. */
    private Type typeOfExpression() {
        boolean isAddress = tokens.word().opcode == Opcode.GEP;
        tokens.next();
        OperationParser.flags(tokens, Opcode.GEP);
        if (tokens.accept(Keyword.INRANGE)) {
            tokens.skipParenthesized();
        }
        tokens.expect(Token.OPEN_PAREN);
        types.type();
        if (isAddress) {
            tokens.expect(Token.COMMA);
            return types.type();
        }
        while (!tokens.accept(Keyword.TO)) {
            if (tokens.at(Token.OPEN_PAREN)) {
                tokens.skipParenthesized();
            } else if (tokens.at(Token.CLOSE_PAREN) || tokens.at(Token.END)) {
                throw tokens.expected("'to'");
            } else {
                tokens.next();
            }
        }
        return types.type();
    }

    private GlobalHead function(int position) {
        boolean isDefinition = tokens.at(Keyword.DEFINE);
        tokens.next();
        Attachments attachments = Attachments.NONE;
        while (!isDefinition && tokens.at(Token.METADATA_NAME)) {
            attachments = metadata.attach(attachments);
        }
        Prefix prefix = prefix();
        CallingConvention convention = attributes.convention();
        Attributes resultAttributes = attributes.ofValue();
        Type result = types.type();
        Name name = newName();

        List<Attributes> parameterAttributes = new ArrayList<>();
        List<Integer> parameterNames = new ArrayList<>();
        FunctionType signature = parameters(result, parameterAttributes, parameterNames);
        acceptEither(Keyword.UNNAMED_ADDR, Keyword.LOCAL_UNNAMED_ADDR);
        PointerType type = symbols.types.pointer(types.addressSpace(symbols.layout.programSpace()));

        Function function = new Function(name.text(), type, signature, position);
        function.setConvention(convention);
        function.setAttributes(AttributeParser.list(attributes.ofFunction(), resultAttributes, parameterAttributes));
        function.setAttachments(attachments);
        if (isDefinition && name.startsWith(Intrinsic.PREFIX)) {
            throw new InputException("an intrinsic cannot be defined");
        }
        enter(name, function, prefix);
        return new GlobalHead(function, tokens.position(), isDefinition, parameterNames);
    }

    private FunctionType parameters(Type result, List<Attributes> parameterAttributes, List<Integer> parameterNames) {
        List<Type> parameters = new ArrayList<>();
        tokens.expect(Token.OPEN_PAREN);
        boolean more = !tokens.accept(Token.CLOSE_PAREN);
        while (more && !tokens.accept(Token.ELLIPSIS)) {
            if (tokens.word().type == MarkerType.LABEL) {
                throw tokens.error("a parameter cannot be a label");
            }
            parameters.add(types.valueType());
            parameterAttributes.add(attributes.ofValue());
            parameterNames.add(tokens.position());
            tokens.accept(Token.LOCAL);
            more = tokens.continuesUntil(Token.CLOSE_PAREN);
        }
        if (more) {
            tokens.expect(Token.CLOSE_PAREN);
        }
        return types.signature(result, parameters, more);
    }
}
