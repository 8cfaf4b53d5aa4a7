package dev.spirula.read.text;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.type.Type;
import dev.spirula.read.Cleanups;
import dev.spirula.read.ComputedGotos;
import dev.spirula.read.text.token.Keyword;
import dev.spirula.read.text.token.Name;
import dev.spirula.read.text.token.Token;
import dev.spirula.read.text.token.Tokens;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses the body of one function: its blocks, and the names and attachments of its instructions. */
final class BodyParser {
    private final Function function;
    private final Tokens tokens;
    private final TypeParser types;
    private final MetadataParser metadata;
    private final Locals locals;
    private final Cleanups cleanups;
    private final InstructionParser instructions;
    private final DebugRecordParser records;
    private final ComputedGotos gotos;
    private final Name resultName = new Name();

    BodyParser(Parsers parsers, Function function) {
        this.function = function;
        this.tokens = parsers.tokens;
        this.types = parsers.types;
        this.metadata = parsers.metadata;
        this.locals = new Locals(parsers, function);
        this.gotos = new ComputedGotos(function);
        this.instructions = new InstructionParser(parsers, function, locals, gotos);
        this.records = new DebugRecordParser(parsers, function, locals);
        this.cleanups = new Cleanups(function);
    }

    /** Parses from the opening brace. {@code parameterNames} is as in {@link GlobalHead}. */
    void parse(List<Integer> parameterNames) {
        int body = tokens.position();
        for (Parameter parameter : function.parameters()) {
            int position = parameterNames.get(parameter.index());
            tokens.seek(position);
            locals.define(tokens.at(Token.LOCAL) ? tokens.name() : locals.implicitName(position), parameter, position);
        }
        tokens.seek(body);
        tokens.expect(Token.OPEN_BRACE);
        do {
            block();
        } while (!tokens.at(Token.CLOSE_BRACE) && !tokens.at(Keyword.USELISTORDER));
        while (tokens.accept(Keyword.USELISTORDER)) {
            skipUseListOrder();
        }
        tokens.expect(Token.CLOSE_BRACE);
        locals.resolveForwardUses();
        cleanups.finish();
        records.finish();
        gotos.finish();
    }

    private void skipUseListOrder() {
        locals.typedValue();
        tokens.expect(Token.COMMA);
        tokens.expect(Token.OPEN_BRACE);
        do {
            tokens.expect(Token.INTEGER);
        } while (tokens.continuesUntil(Token.CLOSE_BRACE));
    }

    private void block() {
        int position = tokens.position();
        Block block =
                locals.defineBlock(tokens.at(Token.LABEL) ? tokens.name() : locals.implicitName(position), position);
        tokens.accept(Token.LABEL);
        while (!statement(block)) {
            if (tokens.at(Token.LABEL) || tokens.at(Token.CLOSE_BRACE)) {
                throw tokens.error("a block must end with a terminator, such as 'br' or 'ret'");
            }
        }
    }

    /** Parses an instruction or a debug record, and says whether it ends the block. */
    private boolean statement(Block block) {
        int position = tokens.position();
        try {
            if (tokens.at(Token.DEBUG_RECORD)) {
                records.parseRecord();
                return false;
            }
            boolean named = tokens.at(Token.LOCAL);
            if (named) {
                resultName.set(tokens.name());
                tokens.next();
                tokens.expect(Token.EQUALS);
            }
            boolean isInvoke = tokens.at(Keyword.INVOKE);
            Instruction instruction = isInvoke ? instructions.invokedCall() : instruction();
            if (instruction == null) {
                requireUnnamed(named);
                records.parseCall();
                return false;
            }
            instruction.setPosition(position);
            Instruction branch = isInvoke ? branchAfter(instruction) : null;
            if (tokens.acceptComma()) {
                instruction.setAttachments(metadata.attachAll());
            }
            add(block, instruction, named);
            if (branch != null) {
                block.instructions().add(branch);
            }
            return isInvoke || instruction.opcode().isTerminator();
        } catch (InputException e) {
            throw e.orAt(position);
        }
    }

    private @Nullable Instruction instruction() {
        if (tokens.accept(Keyword.RESUME)) {
            locals.typedValue();
            return cleanups.resume();
        } else if (!tokens.accept(Keyword.LANDINGPAD)) {
            return instructions.parse();
        }
        Type type = types.valueType();
        tokens.accept(Keyword.CLEANUP);
        while (tokens.accept(Keyword.FILTER)) {
            locals.typedValue();
        }
        return cleanups.landingPad(type, tokens.at(Keyword.CATCH));
    }

    /** Parses the rest of an {@code invoke}. */
    private Instruction branchAfter(Instruction call) {
        Block next = labelAfter(Keyword.TO);
        return cleanups.branchAfter(call, next, labelAfter(Keyword.UNWIND));
    }

    private Block labelAfter(Keyword keyword) {
        tokens.expect(keyword);
        int position = tokens.position();
        if (!(locals.typedValue() instanceof Block block)) {
            throw new InputException(position, "expected a label");
        }
        return block;
    }

    private void add(Block block, Instruction instruction, boolean named) {
        int position = instruction.position();
        if (instruction.type().isVoid()) {
            requireUnnamed(named);
        } else {
            locals.define(named ? resultName : locals.implicitName(position), instruction, position);
        }
        locals.noteUser(instruction);
        records.anchorAt(instruction);
        block.instructions().add(instruction);
    }

    private static void requireUnnamed(boolean named) {
        if (named) {
            throw new InputException("this instruction has no result to name");
        }
    }
}
