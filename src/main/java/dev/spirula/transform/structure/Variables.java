package dev.spirula.transform.structure;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Replacements;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Function variables that carry the values which new edges cut off from their uses. Each holds the latest result of one
 * definition; drivers turn them back into registers.
 */
final class Variables {
    private final Builder builder;
    private final Replacements replacements;

    /** Holds the allocations until the function has its final entry. */
    private final Block prologue = new Block();

    Variables(IrModule module, Function function) {
        this.builder = new Builder(module, function);
        this.replacements = new Replacements(function);
    }

    Builder builder() {
        return builder;
    }

    /** The replacement of each phi that has been removed. {@link ApplyPlan} applies them. */
    Replacements replacements() {
        return replacements;
    }

    /** Whether logical addressing lets a variable hold this type: anything but a pointer or a resource's handle. */
    static boolean canHold(Type type) {
        return !Handles.isReference(type) && !Handles.isNamed(type, "spirv.SampledImage");
    }

    static InputException cannotCarry(Instruction definition) {
        return new InputException(
                definition.position(),
                "a shader cannot carry this " + definition.type() + " across the control flow that follows it");
    }

    Instruction create(Type type) {
        Block resumed = builder.block();
        builder.moveTo(prologue);
        Instruction variable = builder.alloca(type, builder.layout().alignment(type));
        builder.moveTo(resumed);
        return variable;
    }

    /** Moves one of the function's own allocas to the prologue, so that it still dominates all its uses. */
    void adopt(Instruction alloca) {
        prologue.instructions().add(alloca);
    }

    /** Moves the allocations so far to the start of the entry block. */
    void declare() {
        builder.function().entry().instructions().addAll(0, prologue.takeInstructions());
    }

    Instruction read(Instruction variable) {
        return builder.load(
                variable.allocation().type(), variable, variable.allocation().alignment());
    }

    void write(Instruction variable, Value value) {
        builder.store(variable, value, variable.allocation().alignment());
    }

    /**
     * Frees {@code block} of its phis, so that it may be reached in any way: each predecessor writes a variable, and the
     * block reads it. A write is harmless if the edge is then not taken, since any edge that is taken writes again.
     */
    void demotePhis(Block block) {
        List<Instruction> phis = List.copyOf(block.phis());
        List<Instruction> variables = readInPlaceOfPhis(block);
        for (int i = 0; i < phis.size(); i++) {
            builder.setOrigin(phis.get(i));
            writeInPredecessors(phis.get(i), variables.get(i));
        }
    }

    /** Replaces each phi of {@code block} by a read of a new variable. Returns those, for the caller to write. */
    List<Instruction> readInPlaceOfPhis(Block block) {
        List<Instruction> phis = List.copyOf(block.phis());
        List<Instruction> variables = new ArrayList<>();
        for (int i = 0; i < phis.size(); i++) {
            Instruction phi = phis.get(i);
            if (!canHold(phi.type())) {
                throw cannotCarry(phi);
            }
            builder.setOrigin(phi);
            Instruction variable = create(phi.type());
            variables.add(variable);
            builder.moveTo(block);
            Instruction read = read(variable);
            read.setName(phi.name());
            block.instructions().set(i, block.instructions().removeLast());
            replacements.replace(phi, read);
        }
        return variables;
    }

    private void writeInPredecessors(Instruction phi, Instruction variable) {
        Set<Block> written = new HashSet<>();
        for (int i = 0; i < phi.incomingCount(); i++) {
            Block from = phi.incomingBlock(i);
            Value value = phi.incomingValue(i);
            if (written.add(from) && !(value instanceof UndefConstant)) {
                builder.beforeTerminator(from, () -> write(variable, value));
            }
        }
    }
}
