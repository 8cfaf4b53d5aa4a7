package dev.spirula.read.text;

import dev.spirula.ir.CallingConvention;
import dev.spirula.ir.Function;
import dev.spirula.ir.InlineAssembly;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.metadata.MetadataOperand;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.read.Calls;
import dev.spirula.read.Inexpressible;
import dev.spirula.read.KeptGlobals;
import dev.spirula.read.text.token.Keyword;
import dev.spirula.read.text.token.Name;
import dev.spirula.read.text.token.Token;
import dev.spirula.read.text.token.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Parses a call with its attributes and operand bundles. */
final class CallParser {
    private final Calls calls;
    private final ModuleNames symbols;
    private final Tokens tokens;
    private final TypeParser types;
    private final AttributeParser attributes;
    private final MetadataParser metadata;
    private final Locals locals;
    private final List<Value> arguments = new ArrayList<>();
    private final List<Attributes> argumentAttributes = new ArrayList<>();

    CallParser(Parsers parsers, Function function, Locals locals) {
        this.calls = new Calls(function);
        this.symbols = parsers.symbols;
        this.tokens = parsers.tokens;
        this.types = parsers.types;
        this.attributes = parsers.attributes;
        this.metadata = parsers.metadata;
        this.locals = locals;
    }

    /** Null for a call of an {@code llvm.dbg} function, whose name is then the current token. */
    @Nullable
    Instruction parse() {
        int position = tokens.position();
        boolean isTail = tokens.accept(Keyword.TAIL) || tokens.accept(Keyword.MUSTTAIL);
        boolean marked = isTail || tokens.accept(Keyword.NOTAIL);
        // The tail-call markers also have the opcode CALL. Only 'call' itself is not a Keyword.
        if (marked && (tokens.word().opcode != Opcode.CALL || !tokens.at(Keyword.OTHER))) {
            throw tokens.expected("'call'");
        }
        tokens.next();
        int flags = OperationParser.flags(tokens, Opcode.CALL);
        CallingConvention convention = attributes.convention();
        Attributes resultAttributes = attributes.ofValue();
        PointerType calleeType = symbols.types.pointer(types.addressSpace(symbols.layout.programSpace()));
        Type written = types.type();
        if (tokens.at(Token.GLOBAL) && tokens.name().startsWith(KeptGlobals.DEBUG_PREFIX)) {
            return null;
        }

        String undeclared = undeclaredIntrinsic();
        Value callee = undeclared == null ? callee(calleeType) : null;
        parseArguments();
        AttributeList all = AttributeParser.list(attributes.ofFunction(), resultAttributes, argumentAttributes);
        Value token = tokens.at(Token.OPEN_BRACKET) ? bundles() : null;
        Detail.Call call = new Detail.Call(signature(written, callee), convention, all);

        Instruction instruction = callee != null
                ? calls.of(call, callee, arguments, token)
                : callUndeclared(Objects.requireNonNull(undeclared), calleeType, call, token, position);
        instruction.setFlags(instruction.flags() | flags | Calls.tailFlag(instruction, isTail));
        return instruction;
    }

    /** Takes the callee and returns its name, if it is an {@code llvm.} name with no declaration. */
    private @Nullable String undeclaredIntrinsic() {
        Name name = tokens.name();
        if (!tokens.at(Token.GLOBAL) || !name.startsWith(Intrinsic.PREFIX) || symbols.globals.get(name) != null) {
            return null;
        }
        String text = name.text();
        tokens.next();
        return text;
    }

    private Instruction callUndeclared(
            String name, PointerType type, Detail.Call call, @Nullable Value token, int position) {
        Intrinsic intrinsic = Intrinsic.named(name);
        if (intrinsic != null) {
            return calls.ofIntrinsic(intrinsic, call, arguments, token);
        }
        Instruction instruction =
                calls.of(call, new Function(name, type, call.signature(), position), arguments, token);
        symbols.implicit.add(instruction);
        return instruction;
    }

    private Value callee(PointerType type) {
        if (tokens.at(Token.GLOBAL)
                && symbols.globals.get(tokens.name()) instanceof Function named
                && named.type() == type) {
            tokens.next();
            return named;
        }
        return tokens.accept(Keyword.ASM) ? inlineAssembly(type) : locals.value(type);
    }

    private Value inlineAssembly(PointerType type) {
        boolean sideEffects = tokens.accept(Keyword.SIDEEFFECT);
        tokens.accept(Keyword.ALIGNSTACK);
        tokens.accept(Keyword.INTELDIALECT);
        tokens.accept(Keyword.UNWIND);
        String code = tokens.string();
        tokens.expect(Token.COMMA);
        return new InlineAssembly(type, code, tokens.string(), sideEffects);
    }

    private void parseArguments() {
        arguments.clear();
        argumentAttributes.clear();
        tokens.expect(Token.OPEN_PAREN);
        if (tokens.accept(Token.CLOSE_PAREN)) {
            return;
        }
        do {
            if (tokens.at(Token.ELLIPSIS)) {
                throw Inexpressible.OTHER_TARGET
                        .refuse("forwarding variable arguments")
                        .orAt(tokens.position());
            }
            Type type = types.valueType();
            argumentAttributes.add(attributes.ofValue());
            arguments.add(operand(type));
        } while (tokens.continuesUntil(Token.CLOSE_PAREN));
    }

    private Value operand(Type type) {
        return type == MarkerType.METADATA ? new MetadataOperand(metadata.metadata()) : locals.value(type);
    }

    /** Parses the operand bundles, and returns the convergence token if one is among them. */
    private @Nullable Value bundles() {
        Value token = null;
        tokens.next();
        do {
            boolean controlsConvergence = tokens.string().equals("convergencectrl");
            tokens.expect(Token.OPEN_PAREN);
            if (!tokens.accept(Token.CLOSE_PAREN)) {
                do {
                    Value operand = operand(types.valueType());
                    token = controlsConvergence ? operand : token;
                } while (tokens.continuesUntil(Token.CLOSE_PAREN));
            }
        } while (tokens.continuesUntil(Token.CLOSE_BRACKET));
        return token;
    }

    /** If only the result type is written, the arguments give the parameters. Usually the callee's signature fits. */
    private FunctionType signature(Type written, @Nullable Value callee) {
        if (written instanceof FunctionType signature) {
            return signature;
        }
        if (callee instanceof Function named && fitsExactly(named.signature(), written)) {
            return named.signature();
        }
        List<Type> parameters = new ArrayList<>();
        for (Value argument : arguments) {
            parameters.add(argument.type());
        }
        return types.signature(written, parameters, false);
    }

    private boolean fitsExactly(FunctionType signature, Type result) {
        List<Type> parameters = signature.parameters();
        boolean fits = signature.result() == result && !signature.isVariadic() && parameters.size() == arguments.size();
        for (int i = 0; fits && i < parameters.size(); i++) {
            fits = parameters.get(i) == arguments.get(i).type();
        }
        return fits;
    }
}
