package dev.spirula.read.text;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.AccessMode;
import dev.spirula.ir.operation.AtomicOperation;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Ordering;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import dev.spirula.read.text.token.Keyword;
import dev.spirula.read.text.token.Token;
import dev.spirula.read.text.token.Tokens;
import java.util.List;

/** Parses the instructions that touch memory, and supplies the alignments that text leaves out. */
final class MemoryParser {
    private static final long UNSTATED = 0;

    private final Function function;
    private final ModuleNames symbols;
    private final Tokens tokens;
    private final TypeParser types;
    private final Locals locals;

    MemoryParser(Parsers parsers, Function function, Locals locals) {
        this.function = function;
        this.symbols = parsers.symbols;
        this.tokens = parsers.tokens;
        this.types = parsers.types;
        this.locals = locals;
    }

    /** Parses what follows the opcode. */
    Instruction parse(Opcode opcode) {
        return switch (opcode) {
            case LOAD -> load();
            case STORE -> store();
            case ALLOCA -> alloca();
            case ATOMIC_RMW -> readModifyWrite();
            case CMPXCHG -> compareExchange();
            case FENCE -> fence();
            case VA_ARG -> nextArgument();
            default -> throw new IllegalStateException("no parser for " + opcode);
        };
    }

    private Instruction create(Opcode opcode, Type type, Detail detail, int flags, Value... operands) {
        Instruction instruction = new Instruction(function, opcode, type, detail, operands);
        instruction.setFlags(flags);
        return instruction;
    }

    private int volatility() {
        return tokens.accept(Keyword.VOLATILE) ? Flags.VOLATILE : Flags.NONE;
    }

    private Value nextOperand() {
        tokens.expect(Token.COMMA);
        return locals.typedValue();
    }

    private Instruction load() {
        boolean atomic = tokens.accept(Keyword.ATOMIC);
        int flags = volatility();
        Type type = types.valueType();
        Value pointer = nextOperand();
        return create(Opcode.LOAD, type, access(type, atomic), flags, pointer);
    }

    private Instruction store() {
        boolean atomic = tokens.accept(Keyword.ATOMIC);
        int flags = volatility();
        Value value = locals.typedValue();
        Value pointer = nextOperand();
        return create(Opcode.STORE, MarkerType.VOID, access(value.type(), atomic), flags, pointer, value);
    }

    private AccessMode access(Type type, boolean atomic) {
        if (!atomic) {
            long alignment = statedAlignment();
            return AccessMode.plain(alignment != UNSTATED ? alignment : symbols.layout.alignment(type));
        }
        String scope = scope();
        Ordering ordering = ordering();
        long alignment = statedAlignment();
        if (alignment == UNSTATED) {
            throw new InputException("an atomic load or store must state its alignment");
        }
        return AccessMode.atomic(alignment, ordering, scope);
    }

    private long statedAlignment() {
        if (!tokens.continuesOperands()) {
            return UNSTATED;
        }
        tokens.expect(Keyword.ALIGN);
        return tokens.alignment();
    }

    private String scope() {
        if (!tokens.accept(Keyword.SYNCSCOPE)) {
            return "";
        }
        tokens.expect(Token.OPEN_PAREN);
        String scope = tokens.string();
        tokens.expect(Token.CLOSE_PAREN);
        return scope;
    }

    private Ordering ordering() {
        return tokens.expect(tokens.word().ordering, "an ordering such as 'monotonic'");
    }

    private Instruction alloca() {
        tokens.accept(Keyword.INALLOCA);
        tokens.accept(Keyword.SWIFTERROR);
        Type type = types.valueType();
        Value count = IntConstant.i32(1);
        if (tokens.continuesOperands() && !tokens.at(Keyword.ALIGN) && !tokens.at(Keyword.ADDRSPACE)) {
            count = locals.typedValue();
        }
        long alignment = tokens.continuesOperands() && tokens.at(Keyword.ALIGN)
                ? statedAlignment()
                : symbols.layout.preferredAlignment(type);
        int space = AddressSpace.FUNCTION;
        if (tokens.continuesOperands() && tokens.at(Keyword.ADDRSPACE)) {
            space = types.addressSpace(space);
        }
        Detail allocation = new Detail.Allocation(type, alignment);
        return create(Opcode.ALLOCA, symbols.types.pointer(space), allocation, Flags.NONE, count);
    }

    /** An atomic operation that states no alignment is aligned to its size. */
    private long atomicAlignment(Type type) {
        long alignment = statedAlignment();
        return alignment != UNSTATED ? alignment : Long.highestOneBit(Math.max(1, symbols.layout.storeSize(type)));
    }

    private Instruction readModifyWrite() {
        int flags = volatility();
        // An operation that is atomic as a whole is also atomic in each element.
        tokens.accept(Keyword.ELEMENTWISE);
        AtomicOperation operation = tokens.expect(tokens.word().atomicOperation, "an operation such as 'add'");
        Value pointer = locals.typedValue();
        Value value = nextOperand();
        String scope = scope();
        Ordering ordering = ordering();
        Detail access = AccessMode.update(atomicAlignment(value.type()), ordering, scope, operation);
        return create(Opcode.ATOMIC_RMW, value.type(), access, flags, pointer, value);
    }

    private Instruction compareExchange() {
        int flags = (tokens.accept(Keyword.WEAK) ? Flags.WEAK : Flags.NONE) | volatility();
        Value[] operands = {locals.typedValue(), nextOperand(), nextOperand()};
        Type type = operands[1].type();
        String scope = scope();
        Ordering success = ordering();
        Ordering failure = ordering();
        Detail access = AccessMode.exchange(atomicAlignment(type), success, failure, scope);
        return create(Opcode.CMPXCHG, symbols.types.struct(List.of(type, IntType.I1), false), access, flags, operands);
    }

    private Instruction fence() {
        String scope = scope();
        return create(Opcode.FENCE, MarkerType.VOID, AccessMode.atomic(1, ordering(), scope), Flags.NONE);
    }

    private Instruction nextArgument() {
        Value list = locals.typedValue();
        tokens.expect(Token.COMMA);
        return new Instruction(function, Opcode.VA_ARG, types.valueType(), null, list);
    }
}
