package dev.spirula.transform.legalize.memory;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.AccessMode;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;

/** Builds the smaller loads or stores that replace {@code original}, each at an offset from its pointer. */
public record Access(Instruction original, Builder builder) {
    public Value load(Type type, long offset) {
        return emit(offset, type, builder.addBytes(original.operand(0), offset));
    }

    public void store(Value value, long offset) {
        emit(offset, MarkerType.VOID, builder.addBytes(original.operand(0), offset), value);
    }

    private Value emit(long offset, Type type, Value... operands) {
        AccessMode whole = original.access();
        if (whole.isAtomic() && offset != 0) {
            throw new InputException("SPIR-V has no atomic access to " + original.accessedType());
        }
        AccessMode access = offset == 0 ? whole : AccessMode.plain(whole.alignmentAt(offset));
        Instruction part = builder.emit(original.opcode(), type, access, operands);
        part.setFlags(original.flags());
        part.setAttachments(original.attachments());
        return part;
    }
}
