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
import dev.spirula.target.BuiltInGlobals;
import dev.spirula.target.Producer;
import dev.spirula.target.Target;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a shader's inputs and outputs types that Vulkan can pass between stages: a vector of one lane becomes a scalar,
 * a bool becomes an i32, and a matrix that clang has flattened becomes an array of vectors.
 *
 * <pre>
 * %b = load i1, @in   becomes   %word = load i32, @in
 *                               %b = icmp ne i32 %word, 0
 * </pre>
 */
public final class StageVariables {
    private static final int MAX_LANES = 4;

    private final IrModule module;

    /** The original type of each variable whose bytes have changed: it held bools, or its columns now have padding. */
    private final Map<Value, Type> converted = new IdentityHashMap<>();

    private StageVariables(IrModule module) {
        this.module = module;
    }

    public static void run(IrModule module) {
        StageVariables pass = new StageVariables(module);
        StageNumbering inputs = new StageNumbering();
        StageNumbering outputs = new StageNumbering();
        Refusals.forEach(module.variables(), variable -> {
            int space = variable.type().addressSpace();
            if (space != AddressSpace.INPUT && space != AddressSpace.OUTPUT) {
                return;
            } else if (DecorationNodes.operand(variable.attachments(), Decoration.Location) != null) {
                (space == AddressSpace.INPUT ? inputs : outputs).add(variable);
                pass.retype(variable);
            } else if (!isBuiltIn(variable)) {
                pass.retype(variable);
            }
        });
        if (Producer.isNamed(module, "clang version")) {
            inputs.makeRoom(module.warnings());
            outputs.makeRoom(module.warnings());
        }
        if (pass.converted.isEmpty()) {
            return;
        }
        Refusals.forEach(
                module.definitions(),
                function -> Rewriter.rewrite(module, function, pass::usesConverted, pass::convert));
    }

    private static boolean isBuiltIn(GlobalVariable variable) {
        return BuiltInGlobals.builtInOf(variable) != null
                || DecorationNodes.states(variable.attachments(), Decoration.BuiltIn);
    }

    private void retype(GlobalVariable variable) {
        Type type = variable.valueType();
        if (type.holdsBools()) {
            converted.put(variable, type);
            type = words(type);
        }
        if (type.lanes() > MAX_LANES) {
            type = columns(type, variable);
        }
        type = passable(type, variable);
        if (type != variable.valueType()) {
            if (variable.initializer() != null) {
                throw refusal(variable, "cannot have both an initializer and the type " + variable.valueType());
            }
            variable.setValueType(type);
        }
    }

    /** Only the number of its lanes tells the shape of a flattened matrix. */
    private Type columns(Type flat, GlobalVariable variable) {
        int side = (int) Math.sqrt(flat.lanes());
        if (side * side != flat.lanes() || side > MAX_LANES) {
            throw refusal(
                    variable,
                    "has " + flat.lanes() + " lanes, which do not tell the shape of a matrix; pass an array"
                            + " of vectors, or in HLSL make the matrix a member of a structure");
        }
        Type column = module.types().vector(flat.scalar(), side);
        if (module.layout().allocSize(column) != module.layout().storeSize(column)) {
            converted.put(variable, variable.valueType());
        }
        return module.types().array(column, side);
    }

    private Type passable(Type type, GlobalVariable variable) {
        if (type.isAggregate()) {
            return module.types().mapMembers(type, member -> passable(member, variable));
        }
        if (type.lanes() > MAX_LANES) {
            throw refusal(variable, "has more than four lanes; pass a matrix as an array of vectors");
        }
        boolean isNumber = Target.isCoreNumber(type) && type.scalarBits() >= Short.SIZE;
        if (!isNumber && !(type instanceof TargetType)) {
            throw refusal(variable, "holds " + type + ", but stages pass only numbers of 16, 32 and 64 bits");
        }
        return type.lanes() == 1 ? type.scalar() : type;
    }

    private boolean usesConverted(Instruction instruction) {
        for (int i = 0; i < instruction.operandCount(); i++) {
            if (converted.containsKey(instruction.operand(i))) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Value convert(Instruction access, Builder builder) {
        boolean loads = access.opcode() == Opcode.LOAD;
        Type stated = converted.get(access.operand(0));
        if (!(loads || access.opcode() == Opcode.STORE)
                || stated == null
                || !startsWith(stated, access.accessedType(), loads)) {
            throw new InputException(
                    "a stage variable of bools or of a 3x3 matrix can only be loaded and stored as a whole");
        }
        GlobalVariable variable = (GlobalVariable) access.operand(0);
        Type passed = variable.valueType();
        Type type = access.accessedType();
        Type lanes = type.holdsBools() ? words(type) : type;
        if (loads) {
            Value whole = builder.load(passed.isAggregate() ? passed : lanes, variable, Integer.BYTES);
            Value flat = passed.isAggregate() ? flatten(whole, lanes, builder) : whole;
            return lanes == type ? flat : builder.compare(Predicate.NE, flat, 0);
        }
        Value flat = builder.zextOrTrunc(access.operand(1), lanes);
        builder.store(variable, passed.isAggregate() ? cut(flat, passed, builder) : flat, Integer.BYTES);
        return null;
    }

    /** The optimiser shortens the load of a matrix whose last lanes are not used. */
    private static boolean startsWith(Type stated, Type accessed, boolean loads) {
        return accessed == stated
                || (loads
                        && stated.lanes() > MAX_LANES
                        && accessed.scalar() == stated.scalar()
                        && accessed.lanes() < stated.lanes());
    }

    private static Value flatten(Value columns, Type flat, Builder builder) {
        int side = (int) columns.type().memberCount();
        List<Value> lanes = new ArrayList<>();
        for (int i = 0; i < flat.lanes(); i++) {
            lanes.add(builder.extract(builder.extract(columns, i / side), i % side));
        }
        return flat.isVector() ? builder.compose(flat, lanes) : lanes.getFirst();
    }

    private static Value cut(Value flat, Type array, Builder builder) {
        int side = (int) array.memberCount();
        List<Value> columns = new ArrayList<>();
        for (int i = 0; i < side; i++) {
            columns.add(builder.shuffle(
                    flat, flat, IntStream.range(i * side, (i + 1) * side).toArray()));
        }
        return builder.compose(array, columns);
    }

    private Type words(Type shape) {
        return module.types().withScalar(shape, IntType.I32);
    }

    private static InputException refusal(GlobalVariable variable, String reason) {
        return new InputException(variable.position(), "the stage variable '@" + variable.name() + "' " + reason);
    }
}
