package dev.spirula.transform.legalize;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Builder;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.MarkerType;
import dev.spirula.ir.MemoryAccess;
import dev.spirula.ir.Type;
import dev.spirula.ir.Value;

/** Builds the loads or stores that each do a part of one {@code original}. */
record Access(Instruction original, Value pointer, Builder builder) {
    Access(Instruction original, Builder builder) {
        this(original, original.operand(0), builder);
    }

    Value load(Type type, long offset) {
        return emit(offset, type, builder.addBytes(pointer, offset));
    }

    void store(Value value, long offset) {
        emit(offset, MarkerType.VOID, builder.addBytes(pointer, offset), value);
    }

    private Value emit(long offset, Type type, Value... operands) {
        MemoryAccess whole = original.access();
        if (whole.isAtomic() && offset != 0) {
            throw new InputException("SPIR-V has no atomic access to " + original.accessedType());
        }
        MemoryAccess access = offset == 0 ? whole : MemoryAccess.plain(whole.alignmentAt(offset));
        Instruction part = builder.emit(original.opcode(), type, access, operands);
        part.setFlags(original.flags());
        part.setAttachments(original.attachments());
        return part;
    }
}
