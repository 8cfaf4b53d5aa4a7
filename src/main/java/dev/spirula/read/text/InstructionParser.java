package dev.spirula.read.text;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import dev.spirula.read.ComputedGotos;
import dev.spirula.read.text.token.Keyword;
import dev.spirula.read.text.token.Token;
import dev.spirula.read.text.token.Tokens;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses one instruction, from its opcode up to its attachments. */
final class InstructionParser {
    private final Function function;
    private final Tokens tokens;
    private final TypeParser types;
    private final Locals locals;
    private final OperationParser operations;
    private final MemoryParser memory;
    private final CallParser calls;
    private final ComputedGotos gotos;

    InstructionParser(Parsers parsers, Function function, Locals locals, ComputedGotos gotos) {
        this.function = function;
        this.tokens = parsers.tokens;
        this.types = parsers.types;
        this.locals = locals;
        this.gotos = gotos;
        this.operations = new OperationParser(parsers.symbols.types, tokens, types, locals);
        this.memory = new MemoryParser(parsers, function, locals);
        this.calls = new CallParser(parsers, function, locals);
    }

    /** Null for a call of an {@code llvm.dbg} function, which is parsed only up to its callee. */
    @Nullable
    Instruction parse() {
        Opcode opcode = tokens.word().opcode;
        if (opcode == null) {
            if (tokens.accept(Keyword.INDIRECTBR)) {
                return indirectBranch();
            }
            throw tokens.expected("an instruction");
        }
        if (OperationParser.handles(opcode)) {
            return operations.instruction(opcode, function);
        }
        if (opcode == Opcode.CALL) {
            return calls.parse();
        }
        tokens.next();
        return switch (opcode) {
            case RET -> returning();
            case BR -> branch();
            case SWITCH -> multiwayBranch();
            case UNREACHABLE -> terminator(opcode);
            case PHI -> phi();
            default -> memory.parse(opcode);
        };
    }

    /** Parses an {@code invoke} up to its labels. */
    Instruction invokedCall() {
        Instruction call = calls.parse();
        if (call == null) {
            throw tokens.error("this intrinsic cannot be invoked");
        }
        return call;
    }

    private Instruction terminator(Opcode opcode, Value... operands) {
        return new Instruction(function, opcode, MarkerType.VOID, null, operands);
    }

    private Instruction returning() {
        int position = tokens.position();
        Type type = types.type();
        if (type instanceof FunctionType) {
            throw new InputException(position, "no value can have type " + type);
        }
        return type.isVoid() ? terminator(Opcode.RET) : terminator(Opcode.RET, locals.value(type));
    }

    private Instruction branch() {
        Value first = locals.typedValue();
        return first instanceof Block
                ? terminator(Opcode.BR, first)
                : terminator(Opcode.BR, first, nextLabel(), nextLabel());
    }

    private Value nextLabel() {
        tokens.expect(Token.COMMA);
        return label();
    }

    private Block label() {
        if (tokens.word().type != MarkerType.LABEL) {
            throw tokens.expected("'label'");
        }
        tokens.next();
        tokens.require(Token.LOCAL);
        return (Block) locals.value(MarkerType.LABEL);
    }

    private Instruction multiwayBranch() {
        List<Value> operands = new ArrayList<>();
        operands.add(locals.typedValue());
        operands.add(nextLabel());
        tokens.expect(Token.OPEN_BRACKET);
        while (!tokens.accept(Token.CLOSE_BRACKET)) {
            int position = tokens.position();
            if (!(locals.typedValue() instanceof IntConstant value)) {
                throw new InputException(position, "a case must be an integer constant");
            }
            operands.add(value);
            operands.add(nextLabel());
        }
        return terminator(Opcode.SWITCH, operands.toArray(new Value[0]));
    }

    private Instruction indirectBranch() {
        Value address = locals.typedValue();
        tokens.expect(Token.COMMA);
        tokens.expect(Token.OPEN_BRACKET);
        List<Block> targets = new ArrayList<>();
        if (!tokens.accept(Token.CLOSE_BRACKET)) {
            do {
                targets.add(label());
            } while (tokens.continuesUntil(Token.CLOSE_BRACKET));
        }
        return gotos.branch(address, targets);
    }

    private Instruction phi() {
        int flags = OperationParser.flags(tokens, Opcode.PHI);
        Type type = types.valueType();
        List<Value> operands = new ArrayList<>();
        boolean more = tokens.at(Token.OPEN_BRACKET);
        while (more) {
            tokens.expect(Token.OPEN_BRACKET);
            operands.add(locals.value(type));
            tokens.expect(Token.COMMA);
            operands.add(locals.value(MarkerType.LABEL));
            tokens.expect(Token.CLOSE_BRACKET);
            more = tokens.continuesOperands();
        }
        Instruction phi =
                new Instruction(function, Opcode.PHI, type, null, operands.toArray(new Value[operands.size()]));
        phi.setFlags(flags);
        return phi;
    }
}
