package dev.spirula.transform.dispatch;

import dev.spirula.ir.Block;
import dev.spirula.ir.CallingConvention;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.MemberPhis;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Defines the functions that stand for indirect calls. A dispatcher takes the arguments and then the callee's number.
 * Calls of one form with the same targets share one.
 */
final class Dispatchers {
    /** A longer selection gets a dispatcher of its own, which others fall back on, so that its cases are written once. */
    private static final int MAX_COPIED_CASES = 16;

    private record Choice(CallForm form, List<FunctionSet.Candidates> selections) {}

    private record Cases(
            CallForm form, List<Function> targets, @Nullable Function fallback) {}

    private final IrModule module;
    private final FunctionNumbers numbers;
    private final Map<Choice, Function> byChoice = new HashMap<>();
    private final Map<Cases, Function> byCases = new HashMap<>();

    Dispatchers(IrModule module, FunctionNumbers numbers) {
        this.module = module;
        this.numbers = numbers;
    }

    Function of(IndirectCall call) {
        return of(new Choice(call.form, List.copyOf(call.selections)), call.instruction.position());
    }

    private Function of(Choice choice, int position) {
        Function dispatcher = byChoice.get(choice);
        if (dispatcher == null) {
            dispatcher = byCases.computeIfAbsent(casesOf(choice, position), cases -> define(cases, position));
            byChoice.put(choice, dispatcher);
        }
        return dispatcher;
    }

    private Cases casesOf(Choice choice, int position) {
        List<FunctionSet.Candidates> selections = new ArrayList<>(choice.selections());
        selections.sort(Comparator.comparingInt(selection -> selection.functions.size()));
        Function fallback = null;
        if (selections.size() > 1 && selections.getLast().functions.size() > MAX_COPIED_CASES) {
            fallback = of(new Choice(choice.form(), List.of(selections.removeLast())), position);
        }
        Map<Integer, Function> targets = new TreeMap<>();
        for (FunctionSet.Candidates selection : selections) {
            module.budget().payForParts(selection.functions.size());
            selection.functions.forEach(target -> targets.put(numbers.of(target), target));
        }
        return new Cases(choice.form(), List.copyOf(targets.values()), fallback);
    }

    private Function define(Cases cases, int position) {
        if (cases.targets().isEmpty() && cases.fallback() != null) {
            return cases.fallback();
        }
        Function dispatcher = declare(cases.form(), position);
        Builder builder = new Builder(module, dispatcher);
        int[] keys = new int[cases.targets().size() + 1];
        List<Block> arms = new ArrayList<>(List.of(new Block()));
        for (Function target : cases.targets()) {
            keys[arms.size()] = numbers.of(target);
            arms.add(new Block());
        }
        builder.enter(new Block());
        builder.switchOn(dispatcher.parameters().getLast(), keys, arms);
        Block exit = new Block();
        List<Value> results = new ArrayList<>();
        for (int i = 1; i < arms.size(); i++) {
            builder.enter(arms.get(i));
            results.add(callTarget(cases.targets().get(i - 1), cases.form(), builder));
            builder.branch(exit);
        }
        List<Block> returning = new ArrayList<>(arms.subList(1, arms.size()));
        builder.enter(arms.getFirst());
        if (cases.fallback() != null) {
            results.add(builder.call(cases.fallback(), dispatcher.parameters().toArray(new Value[0])));
            returning.add(builder.block());
            builder.branch(exit);
        } else {
            builder.intrinsic(Intrinsic.TRAP, MarkerType.VOID);
            builder.emit(Opcode.UNREACHABLE, MarkerType.VOID, null);
        }
        if (!returning.isEmpty()) {
            Type result = cases.form().signature().result();
            builder.enter(exit);
            builder.ret(result.isVoid() ? null : MemberPhis.join(builder, result, results, returning));
        }
        return dispatcher;
    }

    /** A {@code byval} argument passes through as a pointer, and only the target copies it. */
    private Function declare(CallForm form, int position) {
        List<Type> parameters = new ArrayList<>(form.arguments());
        parameters.add(IntType.I32);
        FunctionType signature = module.types().function(form.signature().result(), parameters, false);
        Function dispatcher = module.addInternalFunction("spirula.dispatch." + byCases.size(), signature, position);
        dispatcher.setConvention(CallingConvention.SPIR_FUNC);
        if (form.isConvergent()) {
            dispatcher.setAttributes(
                    new AttributeList(Attributes.NONE.with(Attribute.CONVERGENT), Attributes.NONE, List.of()));
        }
        return dispatcher;
    }

    /** The call keeps its own signature, and a later step adapts it if the target's differs. */
    private static Value callTarget(Function target, CallForm form, Builder builder) {
        Value[] operands = builder.function().parameters().toArray(new Value[0]);
        operands[operands.length - 1] = target;
        AttributeList attributes = new AttributeList(target.attributes().function(), Attributes.NONE, form.passing());
        Detail detail = new Detail.Call(form.signature(), target.convention(), attributes);
        return builder.emit(Opcode.CALL, form.signature().result(), detail, operands);
    }
}
