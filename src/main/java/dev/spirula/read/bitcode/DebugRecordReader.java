package dev.spirula.read.bitcode;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.metadata.DebugRecord;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.read.KeptGlobals;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Collects the locations of a function's source variables. Since LLVM 19 they are debug records, each stored after the
 * instruction that it applies before. Earlier they were calls of {@code llvm.dbg.*}. Both may refer forwards.
 */
final class DebugRecordReader {
    static final int VALUE = 61;
    static final int DECLARE = 62;
    static final int ASSIGN = 63;
    static final int PLAIN_VALUE = 64;
    static final int LABEL = 65;
    static final int DECLARE_VALUE = 66;

    /**
     * @param valueId the number of a value if {@code isPlain}, and otherwise that of the metadata around it
     */
    private record Subject(
            int position,
            boolean isAddress,
            boolean isPlain,
            long valueId,
            MetadataNode variable,
            MetadataNode expression) {}

    /** {@code before} is the index of an instruction. */
    private record Located(Subject subject, MetadataNode location, int before) {}

    private final BitRecord record;
    private final Operands operands;
    private final MetadataTable metadata;
    private final List<Located> located = new ArrayList<>();

    /** The call that was read last, if its location is still to come. */
    private @Nullable Subject call;

    DebugRecordReader(BitRecord record, Operands operands, MetadataTable metadata) {
        this.record = record;
        this.operands = operands;
        this.metadata = metadata;
    }

    void readRecord(int before) {
        MetadataNode location = metadata.node(record.next());
        MetadataNode variable = metadata.node(record.next());
        MetadataNode expression = metadata.node(record.next());
        boolean isPlain = record.code() == PLAIN_VALUE;
        long valueId = isPlain ? operands.relativeId() : record.next();
        Subject subject =
                new Subject(record.position(), record.code() == DECLARE, isPlain, valueId, variable, expression);
        located.add(new Located(subject, location, before));
    }

    void readCall(Function callee) {
        String kind = callee.name().substring(KeptGlobals.DEBUG_PREFIX.length());
        boolean isAddress = kind.equals("declare");
        call = null;
        if (isAddress || kind.equals("value")) {
            long valueId = operands.relativeId();
            MetadataNode variable = metadata.node(operands.relativeId());
            call = new Subject(
                    record.position(), isAddress, false, valueId, variable, metadata.node(operands.relativeId()));
        }
    }

    /** Gives the last {@code llvm.dbg.*} call its debug location. A call without one is dropped. */
    void locateCall(@Nullable MetadataNode location, int before) {
        if (call != null && location != null) {
            located.add(new Located(call, location, before));
            call = null;
        }
    }

    /** {@code instructions} has a null for each call of {@code llvm.dbg.*}, and ends with a terminator. */
    void addTo(Function function, ValueTable values, List<@Nullable Instruction> instructions) {
        int anchor = 0;
        for (Located entry : located) {
            anchor = Math.max(anchor, entry.before());
            while (instructions.get(anchor) == null) {
                anchor++;
            }
            Subject subject = entry.subject();
            Value value = valueOf(subject, values);
            if (value != null) {
                Instruction before = Objects.requireNonNull(instructions.get(anchor));
                function.debugRecords()
                        .add(new DebugRecord(
                                subject.isAddress(),
                                value,
                                subject.variable(),
                                subject.expression(),
                                entry.location(),
                                before));
            }
        }
    }

    private @Nullable Value valueOf(Subject subject, ValueTable values) {
        try {
            return subject.isPlain() ? values.get(subject.valueId()) : metadata.wrappedValue(subject.valueId(), values);
        } catch (InputException e) {
            throw e.orAt(subject.position());
        }
    }
}
