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

/** Rebuilds constants from the bottom up with other globals, and perhaps other types, in them. For one thread. */
public final class ConstantMapper {
    private final Map<Constant, Constant> done = new IdentityHashMap<>();
    private final java.util.function.Function<GlobalValue, Constant> globals;
    private final UnaryOperator<Type> types;

    /** Keeps all types, so each global's replacement must have that global's. */
    public ConstantMapper(java.util.function.Function<GlobalValue, Constant> globals) {
        this(globals, type -> type);
    }

    /** Each global's replacement must have the type that {@code types} gives for the global's own. */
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
