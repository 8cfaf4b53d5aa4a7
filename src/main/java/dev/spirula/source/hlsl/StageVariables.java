package dev.spirula.source.hlsl;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Refusals;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Decoration;
import dev.spirula.target.Target;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives a shader's inputs and outputs types that Vulkan can pass between stages: a vector of one lane becomes a scalar,
 * and a bool becomes an i32.
 *
 * <pre>
 * %b = load i1, @in   becomes   %word = load i32, @in
 *                               %b = icmp ne i32 %word, 0
 * </pre>
 */
public final class StageVariables {
    private static final int MAX_LANES = 4;

    private final IrModule module;

    /** The original type of each variable that held bools. */
    private final Map<Value, Type> bools = new IdentityHashMap<>();

    private StageVariables(IrModule module) {
        this.module = module;
    }

    public static void run(IrModule module) {
        StageVariables pass = new StageVariables(module);
        Refusals.forEach(module.variables(), variable -> {
            int space = variable.type().addressSpace();
            if ((space == AddressSpace.INPUT || space == AddressSpace.OUTPUT)
                    && DecorationNodes.operand(variable.attachments(), Decoration.Location) != null) {
                pass.retype(variable);
            }
        });
        if (pass.bools.isEmpty()) {
            return;
        }
        Refusals.forEach(
                module.definitions(),
                function -> Rewriter.rewrite(module, function, pass::usesBools, pass::accessWords));
    }

    private void retype(GlobalVariable variable) {
        Type type = variable.valueType();
        if (type.holdsBools()) {
            bools.put(variable, type);
            type = words(type);
        }
        type = passable(type, variable);
        if (type != variable.valueType()) {
            if (variable.initializer() != null) {
                throw refusal(variable, "cannot have both an initializer and the type " + variable.valueType());
            }
            variable.setValueType(type);
        }
    }

    private Type passable(Type type, GlobalVariable variable) {
        if (type.isAggregate()) {
            return module.types().mapMembers(type, member -> passable(member, variable));
        }
        if (type.lanes() > MAX_LANES) {
            // This is a flattened matrix: its shape is lost, and clang 22 gives it only one location.
            throw refusal(variable, "has more than four lanes; pass a matrix as an array of vectors");
        }
        boolean isNumber = Target.isCoreNumber(type) && type.scalarBits() >= Short.SIZE;
        if (!isNumber && !(type instanceof TargetType)) {
            throw refusal(variable, "holds " + type + ", but stages pass only numbers of 16, 32 and 64 bits");
        }
        return type.lanes() == 1 ? type.scalar() : type;
    }

    private boolean usesBools(Instruction instruction) {
        for (int i = 0; i < instruction.operandCount(); i++) {
            if (bools.containsKey(instruction.operand(i))) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Value accessWords(Instruction access, Builder builder) {
        boolean loads = access.opcode() == Opcode.LOAD;
        if (!(loads || access.opcode() == Opcode.STORE) || access.accessedType() != bools.get(access.operand(0))) {
            throw new InputException("a stage variable of bools can only be loaded and stored as a whole");
        }
        Type words = words(access.accessedType());
        if (loads) {
            return builder.compare(Predicate.NE, builder.load(words, access.operand(0), Integer.BYTES), 0);
        }
        builder.store(access.operand(0), builder.zextOrTrunc(access.operand(1), words), Integer.BYTES);
        return null;
    }

    private Type words(Type shape) {
        return module.types().withScalar(shape, IntType.I32);
    }

    private static InputException refusal(GlobalVariable variable, String reason) {
        return new InputException(variable.position(), "the stage variable '@" + variable.name() + "' " + reason);
    }
}
