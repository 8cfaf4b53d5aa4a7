package dev.spirula.ir.edit;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Local;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.metadata.DebugRecord;
import java.util.List;
import java.util.Objects;

/** Collects replacements for the values of one function, and applies them in one sweep. They may chain. */
public final class Replacements {
    private final Function function;
    private final ValueMap<Value> replacements;
    private boolean empty = true;

    public Replacements(Function function) {
        this.function = function;
        this.replacements = new ValueMap<>(function);
    }

    public void replace(Local old, Value replacement) {
        Value resolved = resolve(replacement);
        if (resolved != old) {
            replacements.put(old, resolved);
            empty = false;
        }
    }

    /** The final replacement of {@code value}, or {@code value} itself. Compresses the chain on the way. */
    public Value resolve(Value value) {
        Value last = value;
        for (Value next = replacements.get(last); next != null; next = replacements.get(last)) {
            last = next;
        }
        for (Value link = value; link != last; ) {
            Value next = Objects.requireNonNull(replacements.get(link));
            replacements.put((Local) link, last);
            link = next;
        }
        return last;
    }

    public void applyTo(Instruction instruction) {
        for (int i = 0; !empty && i < instruction.operandCount(); i++) {
            instruction.setOperand(i, resolve(instruction.operand(i)));
        }
    }

    /** Replaces every use in the function. The replaced instructions stay in whatever block holds them. */
    public void apply() {
        if (!empty) {
            function.forEachInstruction(this::applyTo);
            applyToDebugRecords();
        }
    }

    /** A replacement of another type may have other bits, so the record keeps its old value and is later ignored. */
    private void applyToDebugRecords() {
        List<DebugRecord> records = function.debugRecords();
        for (int i = 0; i < records.size(); i++) {
            DebugRecord record = records.get(i);
            Value value = resolve(record.value());
            if (value != record.value() && value.type() == record.value().type()) {
                records.set(i, record.withValue(value));
            }
        }
    }
}
