package dev.spirula.lower.debug;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import java.util.ArrayList;
import java.util.List;

/**
 * A place in the program that the IR was compiled from.
 *
 * @param column counted from 1; 0 if it is not known
 */
public record SourcePlace(String file, int line, int column) {
    /** Bounds the chain of inlined calls, which malformed input may make cyclic. */
    private static final int MAX_CALLS = 16;

    /**
     * The source of the instruction or global at an input position, followed by each call that it was inlined through.
     * The module must not have been transformed yet.
     */
    public static List<SourcePlace> at(IrModule module, int position) {
        List<SourcePlace> places = new ArrayList<>();
        DebugNode node = position == InputException.NO_POSITION ? DebugNode.ABSENT : nodeAt(module, position);
        while (node.word("line") != 0 && places.size() <= MAX_CALLS) {
            places.add(new SourcePlace(node.file().path(), node.word("line"), node.word("column")));
            node = node.node("inlinedAt");
        }
        return places;
    }

    private static DebugNode nodeAt(IrModule module, int position) {
        for (GlobalVariable variable : module.variables()) {
            if (variable.position() == position) {
                return DebugNode.attachedTo(variable.attachments()).node("var");
            }
        }
        for (Function function : module.functions()) {
            if (function.position() == position) {
                return DebugNode.attachedTo(function.attachments());
            }
            for (Block block : function.blocks()) {
                for (Instruction instruction : block.instructions()) {
                    if (instruction.position() == position) {
                        DebugNode location = DebugNode.attachedTo(instruction.attachments());
                        return location.word("line") != 0 ? location : DebugNode.attachedTo(function.attachments());
                    }
                }
            }
        }
        return DebugNode.ABSENT;
    }
}
