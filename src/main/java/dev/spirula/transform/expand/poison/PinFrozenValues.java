package dev.spirula.transform.expand.poison;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Op;
import dev.spirula.target.Target;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Passes each frozen value that may be undefined through volatile memory. Core SPIR-V has no {@code freeze}, and a
 * driver sees through arithmetic: only a volatile access makes it settle on one value.
 *
 * <pre>
 * %x = freeze i32 %any   becomes   store volatile i32 %any, ptr %slot
 *                                  %x = load volatile i32, ptr %slot
 * </pre>
 */
public final class PinFrozenValues {
    private final Builder entry;
    private final Map<Type, Value> slots = new HashMap<>();

    private final boolean hasLogicalPointers;

    /** The instructions that use each frozen aggregate. */
    private final Map<Value, List<Instruction>> users = new IdentityHashMap<>();

    private PinFrozenValues(IrModule module, Function function, Target target) {
        this.entry = new Builder(module, function);
        this.hasLogicalPointers = target.isAllLogical();
        function.forEachInstruction(this::noteUses);
    }

    public static void run(IrModule module, Function function, Target target) {
        if (target.environment().allowsInstruction(Op.FreezeKHR)) {
            return;
        }
        Set<Object> undefined = UndefinedValues.of(function, target);
        PinFrozenValues pass = new PinFrozenValues(module, function, target);
        Rewriter.rewrite(
                module,
                function,
                freeze -> freeze.opcode() == Opcode.FREEZE && undefined.contains(freeze.operand(0)),
                pass::pinUsedParts);
        pass.entry.prependToEntry();
    }

    private void noteUses(Instruction user) {
        for (int i = 0; i < user.operandCount(); i++) {
            if (user.operand(i) instanceof Instruction freeze
                    && freeze.opcode() == Opcode.FREEZE
                    && freeze.type().isAggregate()) {
                users.computeIfAbsent(freeze, key -> new ArrayList<>()).add(user);
            }
        }
    }

    /** Pins only the members of an aggregate that are extracted, since no driver removes a volatile access. */
    private Value pinUsedParts(Instruction freeze, Builder builder) {
        Value frozen = freeze.operand(0);
        List<Instruction> uses = users.getOrDefault(freeze, List.of());
        if (!frozen.type().isAggregate() || uses.stream().anyMatch(use -> use.opcode() != Opcode.EXTRACT_VALUE)) {
            return pin(frozen, builder);
        }
        for (Instruction use : uses) {
            Value part = pin(builder.emitLike(use, use.type(), frozen), builder);
            frozen = builder.emit(Opcode.INSERT_VALUE, frozen.type(), use.detail(), frozen, part);
        }
        return frozen;
    }

    /** Handles and logical pointers stay as they are: using one that was frozen from poison is undefined anyway. */
    private Value pin(Value value, Builder builder) {
        Type type = value.type();
        if (type instanceof TargetType || (hasLogicalPointers && type.holdsPointers())) {
            return value;
        } else if (type.holdsBools()) {
            Value word = builder.zextOrTrunc(value, builder.types().withScalar(type, IntType.I32));
            return builder.compare(Predicate.NE, throughMemory(word, builder), 0);
        } else if (!type.isAggregate()) {
            return throughMemory(value, builder);
        }

        List<Value> members = new ArrayList<>();
        for (int i = 0; i < type.memberCount(); i++) {
            members.add(pin(builder.extract(value, i), builder));
        }
        return builder.compose(type, members);
    }

    private Value throughMemory(Value value, Builder builder) {
        long alignment = builder.layout().alignment(value.type());
        Value slot = slots.computeIfAbsent(value.type(), type -> newSlot(type, alignment));
        builder.store(slot, value, alignment).setFlags(Flags.VOLATILE);
        Instruction load = builder.load(value.type(), slot, alignment);
        load.setFlags(Flags.VOLATILE);
        return load;
    }

    /** PoCL 7 crashes on a variable whose only store is of poison, so each slot starts with a store of zero. */
    private Value newSlot(Type type, long alignment) {
        Value slot = entry.alloca(type, alignment);
        entry.store(slot, Constant.zero(type), alignment).setFlags(Flags.VOLATILE);
        return slot;
    }
}
