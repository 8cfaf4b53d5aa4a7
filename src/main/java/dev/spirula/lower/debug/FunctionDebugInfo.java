package dev.spirula.lower.debug;

import dev.spirula.ir.Block;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.metadata.DebugRecord;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Op;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the source lines of one function. An instruction without a location keeps the previous line. */
public final class FunctionDebugInfo {
    private final FunctionEmitter out;
    private final @Nullable FunctionScopes scopes;
    private final Map<MetadataNode, Integer> fileNames = new IdentityHashMap<>();

    /** The current line, or 0. An {@code OpLine} applies only until the end of its block. */
    private int line;

    private int column;
    private int fileName;

    FunctionDebugInfo(FunctionEmitter out, @Nullable FunctionScopes scopes) {
        this.out = out;
        this.scopes = scopes;
    }

    /** Called after the label of each block. */
    public void enter(Block block) {
        line = 0;
        if (scopes != null) {
            scopes.enter(block);
        }
    }

    /** Called before each instruction is lowered. */
    public void precede(Instruction instruction) {
        // No extended instruction may come before a phi.
        if (instruction.opcode() == Opcode.PHI) {
            return;
        }
        if (scopes != null) {
            for (DebugRecord record : scopes.recordsBefore(instruction)) {
                moveTo(DebugNode.of(record.location()));
                scopes.write(record);
            }
        }
        // An alloca is written at the start of the function, not here.
        if (instruction.opcode() != Opcode.ALLOCA) {
            moveTo(DebugNode.attachedTo(instruction.attachments()));
        }
    }

    private void moveTo(DebugNode location) {
        if (!location.is("DILocation")) {
            return;
        }
        if (scopes != null) {
            scopes.enterScopeOf(location);
        }
        int newLine = location.word("line");
        int newColumn = location.word("column");
        int newFileName = nameOf(location.file());
        if (newLine == line && (line == 0 || (newColumn == column && newFileName == fileName))) {
            return;
        }
        line = newLine;
        column = newColumn;
        fileName = newFileName;
        if (scopes != null) {
            scopes.enterLineOf(location);
        }
        if (line == 0) {
            out.code().emit(Op.NoLine);
        } else {
            out.code().emit(Op.Line, fileName, line, column);
        }
    }

    private int nameOf(DebugNode file) {
        return fileNames.computeIfAbsent(file.identity(), key -> out.spirv().string(file.path()));
    }
}
