package dev.spirula.ir.metadata;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;

/**
 * Where a source variable is, from a {@code #dbg_} record or an {@code llvm.dbg} call. Records are kept apart from the
 * instructions, so transforms can ignore them. A record is dropped once its value or {@code before} is removed.
 *
 * @param value the variable's address if {@code isAddress}, and otherwise its value
 * @param before the instruction that the record precedes
 */
public record DebugRecord(
        boolean isAddress,
        Value value,
        MetadataNode variable,
        MetadataNode expression,
        MetadataNode location,
        Instruction before) {
    public DebugRecord withValue(Value replacement) {
        return new DebugRecord(isAddress, replacement, variable, expression, location, before);
    }
}
