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
import org.jspecify.annotations.Nullable;

/**
 * SPIR-V cannot choose between images or samplers, but an optimiser merges two reads into one whose image is chosen. The
 * choice becomes one of a number, and each use is repeated for each handle that it may have. Needs ordered blocks, and
 * keeps them.
 *
 * <pre>
 * %image = select i1 %c, %day, %night     %tag = select i1 %c, i32 0, i32 1
 * read(%image)                            switch %tag: read(%day) or read(%night)
 * </pre>
 */
public final class ChosenHandles {
    /** Builds something from a handle that is not chosen, and returns its result. */
    @FunctionalInterface
    private interface Use {
        Value build(Value handle);
    }

    private final IrModule module;
    private final Function function;
    private final HandleChoices choices;
    private final ValueMap<Value> tags;
    private final List<Instruction> phis = new ArrayList<>();

    private ChosenHandles(IrModule module, Function function) {
        this.module = module;
        this.function = function;
        this.choices = new HandleChoices(function);
        this.tags = new ValueMap<>(function);
    }

    /** A handle comes from a parameter or a call, so a module whose signatures have none chooses none. */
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
            workers.forEach(module.definitions(), function -> run(module, function));
        }
    }

    private static void run(IrModule module, Function function) {
        if (function.anyInstruction(HandleChoices::isChoice)) {
            KeepHandlesInVariables.run(module, function, new HandleChoices(function));
            new ChosenHandles(module, function).run();
        }
    }

    private void run() {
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
            // It combines chosen handles, and each of its uses will do so again.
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
    private Value withOperands(Instruction model, Value[] operands, Type type, Use use, Builder builder) {
        int chosen = chosenOperand(operands);
        if (chosen < 0) {
            Value copy = builder.emitLike(model, model.type(), operands);
            if (model.opcode() == Opcode.RET) {
                builder.enter(new Block());
            }
            return use.build(copy);
        }
        Use rest = handle -> {
            Value[] picked = operands.clone();
            picked[chosen] = handle;
            return withOperands(model, picked, type, use, builder);
        };
        Instruction source = (Instruction) operands[chosen];
        return HandleChoices.isChoice(source)
                ? onEachCandidate(source, type, rest, builder)
                : withOperands(source, source.copyOperands(), type, rest, builder);
    }

    private Value onEachCandidate(Instruction choice, Type type, Use use, Builder builder) {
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
            results.add(use.build(available(candidates.get(i), builder)));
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
