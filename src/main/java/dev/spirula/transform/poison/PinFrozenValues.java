package dev.spirula.transform.poison;

import dev.spirula.ir.Builder;
import dev.spirula.ir.Constant;
import dev.spirula.ir.Flags;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IntType;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Opcode;
import dev.spirula.ir.Predicate;
import dev.spirula.ir.Rewriter;
import dev.spirula.ir.TargetType;
import dev.spirula.ir.Type;
import dev.spirula.ir.Value;
import dev.spirula.spirv.Op;
import dev.spirula.target.Target;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * SPIR-V has no {@code freeze}, and no arithmetic can make an undefined value defined. Only a volatile access hides its
 * origin from the driver, so a frozen value that may be undefined passes through memory. Needs legal types, and keeps
 * them.
 *
 * <pre>
 * %x = freeze i32 %any   becomes   store volatile i32 %any, ptr %slot
 *                                  %x = load volatile i32, ptr %slot
 * </pre>
 */
public final class PinFrozenValues {
    private final Builder entry;
    private final Map<Type, Value> slots = new HashMap<>();

    private PinFrozenValues(IrModule module, Function function) {
        this.entry = new Builder(module, function);
    }

    public static void run(IrModule module, Function function, Target target) {
        if (target.environment().allowsInstruction(Op.FreezeKHR)) {
            return;
        }
        Set<Object> undefined = UndefinedValues.of(function, target);
        PinFrozenValues pass = new PinFrozenValues(module, function);
        Rewriter.rewrite(
                module,
                function,
                freeze -> freeze.opcode() == Opcode.FREEZE && undefined.contains(freeze.operand(0)),
                (freeze, builder) -> pass.pin(freeze.operand(0), builder, target));
        pass.entry.prependToEntry();
    }

    /** Using a handle, or a shader's pointer, that was frozen from poison is undefined in any case. */
    private Value pin(Value value, Builder builder, Target target) {
        Type type = value.type();
        if (type instanceof TargetType || (target.isShader() && type.holdsPointers())) {
            return value;
        } else if (type.holdsBools()) {
            Value word = builder.zextOrTrunc(value, builder.types().withScalar(type, IntType.I32));
            return builder.compare(Predicate.NE, throughMemory(word, builder), 0);
        } else if (!type.isAggregate() || holdsOnlyNumbers(type)) {
            return throughMemory(value, builder);
        }
        List<Value> members = new ArrayList<>();
        for (int i = 0; i < type.memberCount(); i++) {
            members.add(pin(builder.extract(value, i), builder, target));
        }
        return builder.compose(type, members);
    }

    private static boolean holdsOnlyNumbers(Type type) {
        if (!type.isAggregate()) {
            return Target.isCoreNumber(type);
        }
        for (Type member : type.memberTypes()) {
            if (!holdsOnlyNumbers(member)) {
                return false;
            }
        }
        return true;
    }

    private Value throughMemory(Value value, Builder builder) {
        long alignment = builder.layout().alignment(value.type());
        Value slot = slots.computeIfAbsent(value.type(), type -> newSlot(type, alignment));
        builder.store(slot, value, alignment).setFlags(Flags.VOLATILE);
        Instruction load = builder.load(value.type(), slot, alignment);
        load.setFlags(Flags.VOLATILE);
        return load;
    }

    /** PoCL 7 crashes on a variable whose only store is of poison, so each has another. */
    private Value newSlot(Type type, long alignment) {
        Value slot = entry.alloca(type, alignment);
        entry.store(slot, Constant.zero(type), alignment).setFlags(Flags.VOLATILE);
        return slot;
    }
}
