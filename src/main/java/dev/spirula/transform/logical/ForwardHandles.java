package dev.spirula.transform.logical;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.constant.AggregateConstant;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.constant.ZeroConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.Handles;
import dev.spirula.transform.optimize.Places;
import dev.spirula.transform.optimize.Places.Place;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Replaces loads of handles from the globals that hold them in unoptimised HLSL. If a place has no initial handle, and
 * only one constant binding is ever stored there, then each load becomes a copy of that binding.
 */
final class ForwardHandles {
    /** One global may be initialised from another, and each link of such a chain takes a round. */
    private static final int MAX_ROUNDS = 4;

    private final IrModule module;
    private final Set<Value> candidates = new HashSet<>();
    private final Map<Place, Instruction> bindings = new HashMap<>();
    private final Set<Place> unknown = new HashSet<>();

    private ForwardHandles(IrModule module, Handles handles) {
        this.module = module;
        for (GlobalVariable variable : module.variables()) {
            if (handles.holdsHandle(variable.valueType()) && !(variable.initializer() instanceof AggregateConstant)) {
                candidates.add(variable);
            }
        }
        if (!candidates.isEmpty()) {
            module.variables().forEach(variable -> rejectMentioned(variable.initializer()));
        }
    }

    static void run(IrModule module, Handles handles) {
        boolean changed = true;
        for (int round = 0; changed && round < MAX_ROUNDS; round++) {
            changed = new ForwardHandles(module, handles).forward();
        }
    }

    private void rejectMentioned(@Nullable Constant constant) {
        if (constant != null && constant.isSymbolic()) {
            candidates.remove(constant);
            constant.parts().forEach(this::rejectMentioned);
        }
    }

    private void rejectMentionedInAggregates(Instruction instruction) {
        for (int i = 0; i < instruction.operandCount(); i++) {
            if (instruction.operand(i) instanceof AggregateConstant aggregate) {
                rejectMentioned(aggregate);
            }
        }
    }

    private boolean forward() {
        if (candidates.isEmpty()) {
            return false;
        }
        Map<Function, Places> placesOf = new LinkedHashMap<>();
        for (Function function : module.definitions()) {
            Places places = new Places(module.layout(), function);
            placesOf.put(function, places);
            places.escaped().forEach(candidates::remove);
            function.forEachInstruction(this::rejectMentionedInAggregates);
            places.accesses().forEach(access -> note(places.accessedBy(access), access));
        }
        boolean changed = false;
        for (Map.Entry<Function, Places> entry : placesOf.entrySet()) {
            changed |= forward(entry.getKey(), entry.getValue());
        }
        return changed;
    }

    private void note(Place place, Instruction access) {
        if (!Handles.isHandle(access.accessedType())) {
            candidates.remove(place.variable());
        } else if (access.opcode() == Opcode.STORE && !(access.operand(1) instanceof UndefConstant)) {
            if (!(access.operand(1) instanceof Instruction binding
                    && isConstant(binding)
                    && isSame(binding, bindings.computeIfAbsent(place, first -> binding)))) {
                unknown.add(place);
            }
        }
    }

    private static boolean isConstant(Value value) {
        if (!(value instanceof Instruction call && call.isBinding())) {
            return value instanceof Constant;
        }
        boolean constant = call.convergenceToken() == null;
        for (int i = 0; constant && i < call.operandCount(); i++) {
            constant = isConstant(call.operand(i));
        }
        return constant;
    }

    /** Both values must be {@linkplain #isConstant constant}. */
    private static boolean isSame(Value first, Value second) {
        if (!(first instanceof Instruction left && second instanceof Instruction right)) {
            return first.equals(second) || (first instanceof ZeroConstant && second instanceof ZeroConstant);
        }
        boolean same = left.is(right.intrinsic())
                && left.type() == right.type()
                && left.operandCount() == right.operandCount();
        for (int i = 0; same && i < left.operandCount(); i++) {
            same = isSame(left.operand(i), right.operand(i));
        }
        return same;
    }

    private boolean forward(Function function, Places places) {
        ValueMap<Instruction> bindingOf = new ValueMap<>(function);
        for (Instruction access : places.accesses()) {
            Place place = places.accessedBy(access);
            Instruction binding = bindings.get(place);
            if (binding != null && candidates.contains(place.variable()) && !unknown.contains(place)) {
                bindingOf.put(access, binding);
            }
        }
        return Rewriter.rewrite(module, function, access -> bindingOf.get(access) != null, (access, builder) -> {
            Instruction binding = Objects.requireNonNull(bindingOf.get(access));
            if (access.accessedType() != binding.type()) {
                throw new InputException("a handle of type " + binding.type() + " is read as " + access.accessedType());
            }
            return access.opcode() == Opcode.LOAD ? repeat(binding, builder) : null;
        });
    }

    private static Value repeat(Instruction binding, Builder builder) {
        Value[] operands = binding.copyOperands();
        for (int i = 0; i < operands.length; i++) {
            operands[i] = operands[i] instanceof Instruction inner ? repeat(inner, builder) : operands[i];
        }
        return builder.intrinsic(binding.intrinsic(), binding.type(), operands);
    }
}
