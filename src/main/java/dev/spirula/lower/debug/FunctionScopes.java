package dev.spirula.lower.debug;

import dev.spirula.ir.Block;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.metadata.DebugRecord;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.DebugInfo100;
import dev.spirula.spirv.InstructionSet;
import java.util.List;

/** Writes the instructions of NonSemantic.Shader.DebugInfo.100 that stand in one function's code. */
final class FunctionScopes {
    private final DebugWriter writer;
    private final Descriptions descriptions;
    private final DebugNode subprogram;
    private final FunctionEmitter out;
    private final LiveRecords records;

    /** The ids of the current scope and of its inlined call, or 0. A scope ends with its block. */
    private int scope;

    private int inlinedAt;

    FunctionScopes(DebugWriter writer, Descriptions descriptions, DebugNode subprogram, FunctionEmitter out) {
        this.writer = writer;
        this.descriptions = descriptions;
        this.subprogram = subprogram;
        this.out = out;
        this.records = new LiveRecords(out.function(), out.target());
    }

    void enter(Block block) {
        scope = 0;
        if (block == out.function().entry()) {
            int function = out.module().symbols().function(out.function()).id();
            emit(DebugInfo100.DebugFunctionDefinition, descriptions.find(subprogram), function);
        }
    }

    void enterScopeOf(DebugNode location) {
        DebugNode node = location.node("scope");
        DebugNode call = location.node("inlinedAt");
        int newScope = descriptions.find(ScopeDescriptions.isLocalScope(node) ? node : subprogram);
        int newInlinedAt = call.is("DILocation") ? descriptions.find(call) : 0;
        if (newScope != scope || newInlinedAt != inlinedAt) {
            scope = newScope;
            inlinedAt = newInlinedAt;
            emit(DebugInfo100.DebugScope, inlinedAt == 0 ? new int[] {scope} : new int[] {scope, inlinedAt});
        }
    }

    void enterLineOf(DebugNode location) {
        if (location.word("line") == 0) {
            emit(DebugInfo100.DebugNoLine);
            return;
        }
        int line = writer.number(location, "line");
        int column = writer.number(location, "column");
        emit(DebugInfo100.DebugLine, writer.source(location.file()), line, line, column, column);
    }

    List<DebugRecord> recordsBefore(Instruction instruction) {
        return records.before(instruction);
    }

    void write(DebugRecord record) {
        int expression = Expressions.describe(writer, record.expression());
        if (expression != 0 && out.isDefined(record.value())) {
            emit(
                    record.isAddress() ? DebugInfo100.DebugDeclare : DebugInfo100.DebugValue,
                    descriptions.find(DebugNode.of(record.variable())),
                    out.uncast(record.value()),
                    expression);
        }
    }

    private void emit(int instruction, int... operands) {
        out.code().extended(InstructionSet.DEBUG_INFO, instruction, writer.voidType(), operands);
    }
}
