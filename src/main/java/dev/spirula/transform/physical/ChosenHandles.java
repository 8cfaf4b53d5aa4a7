package dev.spirula.transform.physical;

import dev.spirula.concurrent.Workers;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.OrderBlocks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Removes phis and selects of images and samplers, which SPIR-V forbids but optimisers create by merging two reads. The
 * choice picks a number, its tag, and each use switches on the tag, with one copy for each candidate.
 *
 * <pre>
 * %image = select i1 %c, %day, %night   becomes   %tag = select i1 %c, i32 0, i32 1
 * read(%image)                                    switch %tag: read(%day) or read(%night)
 * </pre>
 */
public final class ChosenHandles {
    private final HandleChoices choices;
    private final ValueMap<Value> tags;
    private final List<Instruction> phis = new ArrayList<>();

    private ChosenHandles(Function function) {
        this.choices = new HandleChoices(function);
        this.tags = new ValueMap<>(function);
    }

    /** Handles come from parameters and calls, so there is no work unless a signature has one. */
    private static boolean mayHaveWork(IrModule module) {
        for (Function function : module.functions()) {
            boolean found = HandleChoices.cannotBeChosen(function.signature().result());
            for (Type parameter : function.signature().parameters()) {
                found |= HandleChoices.cannotBeChosen(parameter);
            }
            if (found) {
                return true;
            }
        }
        return false;
    }

    public static void run(IrModule module, Workers workers) {
        if (mayHaveWork(module)) {
            workers.forEach(module.definitions(), function -> {
                if (function.anyInstruction(HandleChoices::isChoice)) {
                    KeepHandlesInVariables.run(module, function, new HandleChoices(function));
                    new ChosenHandles(function).replaceChoices(module, function);
                }
            });
        }
    }

    private void replaceChoices(IrModule module, Function function) {
        Rewriter.rewrite(module, function, this::isAffected, this::rewrite);
        for (Instruction phi : phis) {
            Instruction tag = (Instruction) Objects.requireNonNull(tags.get(phi));
            for (int i = 0; i < phi.incomingCount(); i++) {
                tag.setIncoming(i, tagOf(phi.incomingValue(i), phi), tag.incomingBlock(i));
            }
        }
        OrderBlocks.run(function);
    }

    private boolean isAffected(Instruction instruction) {
        return choices.isChosen(instruction) || chosenOperand(instruction.copyOperands()) >= 0;
    }

    private int chosenOperand(Value[] operands) {
        for (int i = 0; i < operands.length; i++) {
            if (choices.isChosen(operands[i])) {
                return i;
            }
        }
        return -1;
    }

    private @Nullable Value rewrite(Instruction instruction, Builder builder) {
        if (HandleChoices.isChoice(instruction)) {
            tags.put(instruction, chooseTag(instruction, builder));
            return null;
        } else if (choices.isChosen(instruction)) {
            // This is a sampled image made from a choice. Each use makes it again from the candidates.
            return null;
        }
        Value result = withOperands(instruction, instruction.copyOperands(), instruction.type(), use -> use, builder);
        if (instruction.opcode() == Opcode.RET) {
            builder.emit(Opcode.UNREACHABLE, MarkerType.VOID, null);
        }
        return instruction.type().isVoid() ? null : result;
    }

    private Value chooseTag(Instruction choice, Builder builder) {
        if (choice.opcode() == Opcode.PHI) {
            phis.add(choice);
            return builder.emitLike(choice, IntType.I32, choice.copyOperands());
        } else if (choice.opcode() == Opcode.FREEZE) {
            return builder.freeze(tagOf(choice.operand(0), choice));
        }
        return builder.select(choice.operand(0), tagOf(choice.operand(1), choice), tagOf(choice.operand(2), choice));
    }

    private Value tagOf(Value operand, Instruction choice) {
        Value tag = tags.get(operand);
        return tag != null ? tag : IntConstant.i32(choices.indexOf(operand, choice));
    }

    /** Repeats {@code model} for each way to pick its chosen operands, and hands each result to {@code use}. */
    private Value withOperands(
            Instruction model, Value[] operands, Type type, UnaryOperator<Value> use, Builder builder) {
        int chosen = chosenOperand(operands);
        if (chosen < 0) {
            Value copy = builder.emitLike(model, model.type(), operands);
            if (model.opcode() == Opcode.RET) {
                builder.enter(new Block());
            }
            return use.apply(copy);
        }
        UnaryOperator<Value> rest = handle -> {
            Value[] picked = operands.clone();
            picked[chosen] = handle;
            return withOperands(model, picked, type, use, builder);
        };
        Instruction source = (Instruction) operands[chosen];
        return HandleChoices.isChoice(source)
                ? onEachCandidate(source, type, rest, builder)
                : withOperands(source, source.copyOperands(), type, rest, builder);
    }

    private Value onEachCandidate(Instruction choice, Type type, UnaryOperator<Value> use, Builder builder) {
        List<Value> candidates = choices.candidates(choice);
        int[] keys = new int[candidates.size()];
        List<Block> cases = new ArrayList<>();
        for (int i = 0; i < keys.length; i++) {
            keys[i] = i;
            cases.add(new Block());
        }
        builder.switchOn(Objects.requireNonNull(tags.get(choice)), keys, cases);
        Block after = new Block();
        List<Value> results = new ArrayList<>();
        List<Block> ends = new ArrayList<>();
        for (int i = 0; i < keys.length; i++) {
            builder.enter(cases.get(i));
            results.add(use.apply(available(candidates.get(i), builder)));
            ends.add(builder.block());
            builder.branch(after);
        }
        builder.enter(after);
        return type.isVoid() ? results.getFirst() : builder.phi(type, results, ends);
    }

    /** A candidate need not dominate the use, so one that a call makes is made again. */
    private Value available(Value candidate, Builder builder) {
        if (!(candidate instanceof Instruction call) || choices.isInEntry(call)) {
            return candidate;
        }
        Value[] operands = call.copyOperands();
        for (int i = 0; i < operands.length; i++) {
            operands[i] = available(operands[i], builder);
        }
        return builder.emitLike(call, call.type(), operands);
    }
}
