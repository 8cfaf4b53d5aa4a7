package dev.spirula.read.bitcode;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Local;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.type.Type;
import dev.spirula.read.Cleanups;
import dev.spirula.read.ComputedGotos;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one function's body: its constants and metadata, its instructions, and then their names and attachments. */
final class BodyReader {
    private static final int BLOCK_COUNT = 1;
    private static final int INVOKE = 13;
    private static final int SAME_LOCATION = 33;
    private static final int CALL = 34;
    private static final int LOCATION = 35;
    private static final int RESUME = 39;
    private static final int LANDING_PAD = 47;
    private static final int OPERAND_BUNDLE = 55;
    private static final int BLOCK_ADDRESS_USERS = 60;

    private static final int CATCH_CLAUSE = 0;

    // The records that give names.
    private static final int VALUE_NAME = 1;
    private static final int BLOCK_NAME = 2;

    /** The typical size of an instruction in bitcode, used to size lists in advance. */
    private static final int BYTES_PER_INSTRUCTION = 11;

    private static final int RECENT_ATTACHMENTS = 32;

    private final ModuleTables tables;
    private final Function function;
    private final BitRecord record = new BitRecord();
    private final ValueTable values;
    private final MetadataTable metadata;
    private final Operands operands;
    private final Cleanups cleanups;
    private final InstructionReader instructionReader;
    private final DebugRecordReader debugRecords;
    private final CallReader calls;
    private final ComputedGotos gotos;

    /** The instructions as attachments number them, with a null for each call of {@code llvm.dbg.*}. */
    private final List<@Nullable Instruction> instructions;

    private final @Nullable Attachments[] recentAttachments = new Attachments[RECENT_ATTACHMENTS];
    private int currentBlock;
    private int firstOfBlock;
    private Attachments lastLocation = Attachments.NONE;

    private BodyReader(ModuleTables tables, Function function, int expected) {
        this.tables = tables;
        this.function = function;
        instructions = new ArrayList<>(expected);
        cleanups = new Cleanups(function);
        values = new ValueTable(tables.values, expected * 2 / 3);
        metadata = new MetadataTable(tables.metadata);
        operands = new Operands(function, record, tables.types, values);
        gotos = new ComputedGotos(function);
        instructionReader = new InstructionReader(tables, function, record, operands, gotos);
        debugRecords = new DebugRecordReader(record, operands, metadata);
        calls = new CallReader(tables, function, record, operands, metadata, debugRecords);
    }

    static void read(ModuleTables tables, Function function, Extent body) {
        BodyReader reader = new BodyReader(tables, function, (body.end() - body.start()) / BYTES_PER_INSTRUCTION);
        try {
            reader.read(tables.stream.open(body, reader.record));
        } catch (InputException e) {
            throw e.orAt(reader.record.position());
        }
    }

    private void read(BlockReader block) {
        for (Parameter parameter : function.parameters()) {
            values.add(parameter);
        }
        while (readEntry(block)) {
            // The JIT compiles a method that is called often sooner than a loop that is entered once.
        }
        if (currentBlock == 0 || currentBlock < function.blocks().size()) {
            throw Malformed.bitcode("the function ends before its last block does");
        }
        cleanups.finish();
        operands.replacePlaceholders();
        debugRecords.addTo(function, values, instructions);
        gotos.finish();
    }

    private boolean readEntry(BlockReader block) {
        if (!block.next()) {
            return false;
        }
        Extent inner = block.inner();
        if (inner != null) {
            readInner(inner.id(), tables.stream.open(inner, record));
            return true;
        }
        switch (record.code()) {
            case BLOCK_COUNT -> declareBlocks(block.checkRecordCount(record.next()));
            case CALL -> append(calls.read());
            case INVOKE -> invoke();
            case LANDING_PAD -> append(landingPad());
            case RESUME -> append(cleanups.resume());
            case OPERAND_BUNDLE -> calls.readBundle();
            case LOCATION -> locate(Attachments.NONE.with(Attachments.DEBUG, metadata.location(record)));
            case SAME_LOCATION -> locate(lastLocation);
            case DebugRecordReader.VALUE, DebugRecordReader.PLAIN_VALUE, DebugRecordReader.DECLARE ->
                debugRecords.readRecord(lastIndex());
            case DebugRecordReader.ASSIGN,
                    DebugRecordReader.LABEL,
                    DebugRecordReader.DECLARE_VALUE,
                    BLOCK_ADDRESS_USERS -> {}
            default -> append(instructionReader.read());
        }
        return true;
    }

    /** The branch is not among the instructions that attachments count. */
    private void invoke() {
        Block block = Malformed.lookUp(function.blocks(), currentBlock, "block");
        CallReader.Invoke invoke = calls.readInvoke();
        append(invoke.call());
        fill(block);
        block.instructions().add(cleanups.branchAfter(invoke.call(), invoke.next(), invoke.pad()));
    }

    private Instruction landingPad() {
        Type type = operands.type();
        record.next(); // whether it is a cleanup
        boolean catches = false;
        for (long clauses = record.next(); clauses > 0; clauses--) {
            catches |= record.next() == CATCH_CLAUSE;
            operands.value();
        }
        return cleanups.landingPad(type, catches);
    }

    private void declareBlocks(int count) {
        if (!function.blocks().isEmpty()) {
            throw Malformed.bitcode("the blocks are declared twice");
        }
        function.declareBlocks(count);
    }

    private void append(@Nullable Instruction instruction) {
        Block block = Malformed.lookUp(function.blocks(), currentBlock, "block");
        instructions.add(instruction);
        if (instruction != null) {
            instruction.setPosition(record.position());
            operands.define(instruction);
            if (instruction.opcode().isTerminator()) {
                fill(block);
            }
        }
    }

    /** Fills a block only at its terminator, when the number of its instructions is known. */
    private void fill(Block block) {
        block.reserve(instructions.size() - firstOfBlock);
        for (; firstOfBlock < instructions.size(); firstOfBlock++) {
            Instruction instruction = instructions.get(firstOfBlock);
            if (instruction != null) {
                block.instructions().add(instruction);
            }
        }
        currentBlock++;
    }

    private int lastIndex() {
        if (instructions.isEmpty()) {
            throw Malformed.bitcode("debug information comes before the first instruction");
        }
        return instructions.size() - 1;
    }

    private void locate(Attachments location) {
        lastLocation = location;
        Instruction instruction = instructions.get(lastIndex());
        if (instruction != null) {
            instruction.setAttachments(location);
        } else {
            debugRecords.locateCall(location.get(Attachments.DEBUG), lastIndex());
        }
    }

    private void readInner(int id, BlockReader block) {
        switch (id) {
            case Extent.CONSTANTS -> ConstantsReader.read(block, tables, values);
            case Extent.METADATA -> {
                while (block.nextRecord()) {
                    metadata.define(record, tables.stream, values);
                }
            }
            case Extent.VALUE_NAMES -> {
                while (block.nextRecord()) {
                    readName();
                }
            }
            case Extent.ATTACHMENTS -> {
                while (block.nextRecord()) {
                    readAttachments();
                }
            }
            default -> {}
        }
    }

    private void readName() {
        if (record.code() == BLOCK_NAME) {
            operands.block().setName(record.restAsString());
        } else if (record.code() == VALUE_NAME && values.get(record.next()) instanceof Local local) {
            local.setName(record.restAsString());
        }
    }

    /** Reads pairs of a kind and a node. An instruction's index comes first, unless they belong to the function. */
    private void readAttachments() {
        if (record.remaining() % 2 == 0) {
            function.setAttachments(tables.attach(function.attachments(), record, metadata));
            return;
        }
        Instruction instruction = Malformed.lookUp(instructions, record.next(), "instruction");
        if (instruction != null) {
            instruction.setAttachments(attach(instruction.attachments()));
        }
    }

    /** Most accesses carry only one of a few {@code !tbaa} nodes, so single attachments are cached. */
    private Attachments attach(Attachments earlier) {
        if (earlier != Attachments.NONE || record.remaining() != 2) {
            return tables.attach(earlier, record, metadata);
        }
        String kind = tables.metadataKind(record.next());
        long number = record.next();
        MetadataNode node = metadata.node(number);
        int slot = (int) (number % recentAttachments.length);
        Attachments recent = recentAttachments[slot];
        if (recent == null || recent.get(kind) != node) {
            recent = Attachments.NONE.with(kind, node);
            recentAttachments[slot] = recent;
        }
        return recent;
    }
}
