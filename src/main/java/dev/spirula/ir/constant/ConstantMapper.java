package dev.spirula.ir.constant;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Rebuilds constants bottom-up, replacing the globals and optionally the types in them. Not thread-safe. */
public final class ConstantMapper {
    private final Map<Constant, Constant> done = new IdentityHashMap<>();
    private final java.util.function.Function<GlobalValue, Constant> globals;
    private final UnaryOperator<Type> types;

    /** Keeps all types, so each replacement must have the type of the global that it replaces. */
    public ConstantMapper(java.util.function.Function<GlobalValue, Constant> globals) {
        this(globals, type -> type);
    }

    /** A global of type {@code t} must be replaced by a constant of type {@code types.apply(t)}. */
    public ConstantMapper(java.util.function.Function<GlobalValue, Constant> globals, UnaryOperator<Type> types) {
        this.globals = globals;
        this.types = types;
    }

    public Constant map(Constant constant) {
        if (!constant.isSymbolic() && types.apply(constant.type()) == constant.type()) {
            return constant;
        }
        Constant mapped = done.get(constant);
        if (mapped == null) {
            mapped = rebuild(constant, types.apply(constant.type()));
            done.put(constant, mapped);
        }
        return mapped;
    }

    /** Maps every initializer, and every operand of an instruction. */
    public void mapAll(IrModule module) {
        module.variables().forEach(this::mapInitializer);
        for (Function function : module.functions()) {
            function.forEachInstruction(this::mapOperands);
        }
    }

    public void mapOperands(Instruction instruction) {
        for (int i = 0; i < instruction.operandCount(); i++) {
            if (instruction.operand(i) instanceof Constant constant) {
                instruction.setOperand(i, map(constant));
            }
        }
    }

    public void mapInitializer(GlobalVariable variable) {
        Constant initializer = variable.initializer();
        variable.setValueType(types.apply(variable.valueType()));
        variable.setInitializer(initializer == null ? null : map(initializer));
    }

    private Constant rebuild(Constant constant, Type type) {
        if (constant instanceof GlobalValue global) {
            return globals.apply(global);
        }
        if (constant instanceof UndefConstant undef) {
            return undef.withType(type);
        }
        if (constant.isZero()) {
            return Constant.zero(type);
        }
        List<Constant> parts = new ArrayList<>();
        for (Constant part : constant.parts()) {
            parts.add(map(part));
        }
        if (!(constant instanceof ConstantExpression expression)) {
            return Constant.aggregate(type, parts);
        }
        return expression.opcode().isCast() && parts.getFirst().type() == type
                ? parts.getFirst()
                : expression.with(type, parts);
    }
}
