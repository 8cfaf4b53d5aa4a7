package dev.spirula.transform.stack;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Replacements;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.optimize.Copies;
import dev.spirula.transform.optimize.PromoteMemory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings a member of a cycle into a form whose meaning does not depend on its being a function of its own. */
final class PrepareMember {
    private PrepareMember() {}

    static void run(IrModule module, Function member) {
        // A debugger can be told of a variable, but not of a place in a frame.
        member.debugRecords().clear();
        copyPassedValues(module, member);
        dropScopes(member);
        // Values take less of a frame than variables do, and show the tail calls of unoptimised code.
        PromoteMemory.run(module, member);
        hoistOverAligned(member);
    }

    /** What {@code parameter} passes a copy of; null unless it is {@code byval}. */
    static @Nullable Type passedValue(Function function, int parameter) {
        Attributes attributes = function.attributes().parameter(parameter);
        return attributes.has(Attribute.BY_VALUE) ? attributes.pointee() : null;
    }

    private static void copyPassedValues(IrModule module, Function member) {
        Builder builder = new Builder(module, member);
        Replacements replacements = new Replacements(member);
        for (Parameter parameter : member.parameters()) {
            Type type = passedValue(member, parameter.index());
            if (type != null) {
                long alignment =
                        member.attributes().parameter(parameter.index()).alignment();
                replacements.replace(parameter, Copies.byValue(builder, parameter, type, alignment, IntType.I32));
            }
        }
        replacements.apply();
        builder.prependToEntry();
    }

    /** Convergence tokens and alias scopes speak of one call, and would be false of a loop that runs many. */
    private static void dropScopes(Function member) {
        for (Block block : member.blocks()) {
            block.instructions().removeIf(each -> each.opcode() == Opcode.INTRINSIC && each.type() == MarkerType.TOKEN);
            for (Instruction instruction : block.instructions()) {
                instruction.dropConvergenceToken();
                if (instruction.attachments().get(Attachments.NO_ALIAS) != null) {
                    instruction.setAttachments(instruction.attachments().without(Attachments.NO_ALIAS));
                }
            }
        }
    }

    /** These are allocated when they run, which must be only once in each call. */
    private static void hoistOverAligned(Function member) {
        List<Instruction> hoisted = new ArrayList<>();
        for (Block block : member.blocks()) {
            for (Instruction instruction : block.takeInstructions()) {
                boolean hoists = StackFrame.growsStack(instruction) && instruction.operand(0) instanceof IntConstant;
                (hoists ? hoisted : block.instructions()).add(instruction);
            }
        }
        member.entry().instructions().addAll(0, hoisted);
    }
}
