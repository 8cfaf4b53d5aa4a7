package dev.spirula.transform.physical;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.InstructionFilter;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Branches;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Replacements;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Replaces the choices that {@link ChosenHandles} cannot, because a candidate is not available at the uses, such as an
 * image loaded in a loop. The chosen handle passes through an alloca, as in unoptimised code.
 */
final class KeepHandlesInVariables {
    private final Builder entry;
    private final Map<Instruction, Value> variablesOfPhis = new LinkedHashMap<>();

    private KeepHandlesInVariables(IrModule module, Function function) {
        this.entry = new Builder(module, function);
    }

    static void run(IrModule module, Function function, HandleChoices choices) {
        KeepHandlesInVariables pass = new KeepHandlesInVariables(module, function);
        InstructionFilter isKept = each -> HandleChoices.isChoice(each) && !choices.hasRepeatableCandidates(each);
        Replacements replacements = new Replacements(function);
        Builder builder = new Builder(module, function);
        for (Block block : function.blocks()) {
            pass.loadInPlaceOfPhis(block, isKept, replacements, builder);
        }
        pass.variablesOfPhis.forEach((phi, variable) -> storeOnEdges(phi, variable, builder));
        replacements.apply();
        Rewriter.rewrite(module, function, isKept, pass::replace);
        pass.entry.prependToEntry();
    }

    private void loadInPlaceOfPhis(Block block, InstructionFilter isKept, Replacements replacements, Builder builder) {
        builder.moveTo(new Block());
        for (Instruction phi : block.phis()) {
            if (isKept.matches(phi)) {
                builder.setOrigin(phi);
                Value variable = variableFor(phi);
                variablesOfPhis.put(phi, variable);
                replacements.replace(phi, builder.load(phi.type(), variable, 1));
            }
        }
        block.instructions().addAll(block.phis().size(), builder.block().instructions());
        block.instructions().removeIf(variablesOfPhis::containsKey);
    }

    private static void storeOnEdges(Instruction phi, Value variable, Builder builder) {
        builder.setOrigin(phi);
        for (int i = 0; i < phi.incomingCount(); i++) {
            Value incoming = phi.incomingValue(i);
            builder.beforeTerminator(phi.incomingBlock(i), () -> builder.store(variable, incoming, 1));
        }
    }

    private Value replace(Instruction choice, Builder builder) {
        if (choice.opcode() == Opcode.FREEZE) {
            return choice.operand(0);
        }
        Value variable = variableFor(choice);
        builder.store(variable, choice.operand(2), 1);
        Branches.when(builder, builder.freeze(choice.operand(0)), () -> builder.store(variable, choice.operand(1), 1));
        return builder.load(choice.type(), variable, 1);
    }

    private Value variableFor(Instruction choice) {
        if (HandleChoices.isCombination(choice.type())) {
            throw new InputException(
                    choice.position(),
                    "SPIR-V cannot choose between these sampled images; choose the image and the sampler");
        }
        return entry.alloca(choice.type(), entry.layout().alignment(choice.type()));
    }
}
