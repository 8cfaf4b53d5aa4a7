package dev.spirula.lower.emit;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Local;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.constant.ZeroConstant;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import dev.spirula.spirv.InstructionSet;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.grammar.Environment;
import dev.spirula.spirv.module.FunctionCode;
import dev.spirula.spirv.module.SpirvModule;
import dev.spirula.target.Opcodes;
import dev.spirula.target.Target;
import java.util.Arrays;
import java.util.List;

/** Writes the code of one function, and knows the SPIR-V id of each IR value that has been lowered. */
public final class FunctionEmitter {
    /** A local pointer's pointee, and its latest cast, which is reused within the same block. */
    private static final class TypedPointer {
        final Type pointee;
        int castType;
        int castId;
        int castBlock = -1;

        TypedPointer(Type pointee) {
            this.pointee = pointee;
        }
    }

    private final ModuleEmitter module;
    private final Function function;
    private final TypeTable types;
    private final FunctionCode code;
    private final int[] ids;
    private final int[] labels;
    private final ValueMap<TypedPointer> pointers;
    private final boolean pinsUndefined;
    private int currentBlock;

    public FunctionEmitter(ModuleEmitter module, Function function, FunctionCode code) {
        this.module = module;
        this.function = function;
        this.types = module.types();
        this.code = code;
        code.expect(function.valueCount() + function.blocks().size());
        this.ids = new int[function.valueCount()];
        this.labels = new int[function.blocks().size()];
        this.pointers = new ValueMap<>(function);
        // Without OpFreezeKHR, undef constants become zero, so that no OpUndef can flow into a freeze.
        this.pinsUndefined =
                function.mayContain(Opcode.FREEZE) && !module.environment().allowsInstruction(Op.FreezeKHR);
    }

    public ModuleEmitter module() {
        return module;
    }

    public Function function() {
        return function;
    }

    public Target target() {
        return module.target();
    }

    public Environment environment() {
        return module.environment();
    }

    public SpirvModule spirv() {
        return module.spirv();
    }

    public TypeTable types() {
        return types;
    }

    public Types irTypes() {
        return module.ir().types();
    }

    public FunctionCode code() {
        return code;
    }

    // Blocks

    public int label(Block block) {
        if (labels[block.index()] == 0) {
            labels[block.index()] = code.newId();
        }
        return labels[block.index()];
    }

    public void enter(Block block) {
        currentBlock = block.index();
        code.label(label(block));
        if (currentBlock == 0 && types.hasUntypedPointers()) {
            untypeParameters();
        } else if (currentBlock == 0 && function.isExported() && !target().isAllLogical()) {
            retypeParameters();
        }
    }

    /** An export's pointees come from attributes. One cast on entry to the type that the body uses saves many. */
    private void retypeParameters() {
        List<Type> used = ParameterPointees.of(function);
        for (Parameter parameter : function.parameters()) {
            Type pointee = used.get(parameter.index());
            if (parameter.type() instanceof PointerType && pointee != pointee(parameter)) {
                define(parameter, pointerTo(pointee, parameter));
                setPointee(parameter, pointee);
            }
        }
    }

    /** Parameters such as {@code byval} keep their types, while all other code expects untyped pointers. */
    private void untypeParameters() {
        for (Parameter parameter : function.parameters()) {
            if (function.attributes().parameter(parameter.index()).pointee() != null) {
                define(parameter, value(Op.Bitcast, parameter.type(), uncast(parameter)));
            }
        }
    }

    // Values

    /** Records the id of a local. A pointer points to {@code i8} unless {@link #setPointee} is called. */
    public void define(Local local, int id) {
        ids[local.id()] = id;
    }

    public boolean isDefined(Value value) {
        return !(value instanceof Local local) || ids[local.id()] != 0;
    }

    /** Whether an id is local to the function. Module-level ids are shared, and must not be decorated here. */
    public static boolean isLocal(int id) {
        return id > 0;
    }

    /** The id of {@code value}, with the type that {@link #type} gives: a pointer is cast to point to {@code i8}. */
    public int id(Value value) {
        return value.type() instanceof PointerType ? pointerTo(IntType.I8, value) : uncast(value);
    }

    public int[] ids(Instruction instruction, int from, int to) {
        int[] operands = new int[to - from];
        for (int i = from; i < to; i++) {
            operands[i - from] = id(instruction.operand(i));
        }
        return operands;
    }

    /** The id of {@code value} as it was defined: a pointer points to its own {@link #pointee}. */
    public int uncast(Value value) {
        if (value instanceof Local local) {
            return ids[local.id()];
        } else if (value instanceof GlobalVariable variable) {
            return module.symbols().variable(variable);
        } else if (value instanceof Constant constant) {
            boolean pinned = pinsUndefined && constant instanceof UndefConstant;
            return module.constants().id(pinned ? Constant.zero(value.type()) : constant);
        }
        throw new InputException("SPIR-V has no form for an operand of type " + value.type());
    }

    public int type(Type type) {
        return types.id(type);
    }

    /** The type of a comparison of two values of {@code type}. */
    public Type boolsLike(Type type) {
        return irTypes().withScalar(type, IntType.I1);
    }

    public int i32(int value) {
        return module.constants().i32(value);
    }

    /** The id of {@code value} in each lane of a type that holds integers. */
    public int integer(Type type, long value) {
        return type == IntType.I64
                ? module.constants().i64(value)
                : module.constants().id(Constant.integer(type, value));
    }

    // Pointers

    public Type pointee(Value pointer) {
        if (pointer instanceof GlobalVariable variable) {
            return variable.valueType();
        }
        TypedPointer typed = pointers.get(pointer);
        return typed == null ? IntType.I8 : typed.pointee;
    }

    /** Fixes what a local pointer points to, and returns the id of its type. */
    public int setPointee(Local pointer, Type pointee) {
        pointers.put(pointer, new TypedPointer(pointee));
        return types.pointer(pointee, pointer.type().addressSpace());
    }

    /** The id of {@code pointer} as a pointer to {@code pointee}, cast if need be. */
    public int pointerTo(Type pointee, Value pointer) {
        Type own = pointee(pointer);
        if (own == pointee) {
            return uncast(pointer);
        }
        int space = pointer.type().addressSpace();
        int type = types.pointer(pointee, space);
        if (type == types.pointer(own, space)) {
            return uncast(pointer);
        } else if (pointer instanceof Local local) {
            return castLocal(local, own, type);
        } else if (pointer instanceof ZeroConstant || pointer instanceof UndefConstant) {
            return module.spirv().constant(Op.ConstantNull, type);
        }
        return code.value(Op.Bitcast, type, uncast(pointer));
    }

    /** Like {@link #pointerTo}, but gives a typed pointer even if the module uses untyped ones. */
    public int typedPointerTo(Type pointee, Value pointer) {
        return types.hasUntypedPointers()
                ? code.value(
                        Op.Bitcast, types.typedPointer(pointee, pointer.type().addressSpace()), uncast(pointer))
                : pointerTo(pointee, pointer);
    }

    /**
     * Defines {@code result} by an access chain with the given opcode, or by its untyped twin.
     *
     * @param operands a pointer to {@code base}, and the indices that lead from there to {@code pointee}
     */
    public int accessChain(int opcode, Local result, Type base, Type pointee, int[] operands) {
        int type = setPointee(result, pointee);
        return types.hasUntypedPointers()
                ? code.value(
                        Opcodes.untyped(opcode),
                        type,
                        new Words().add(types.id(base)).addAll(operands))
                : code.value(opcode, type, operands);
    }

    private int castLocal(Local pointer, Type own, int type) {
        TypedPointer typed = pointers.get(pointer);
        if (typed == null) {
            typed = new TypedPointer(own);
            pointers.put(pointer, typed);
        }
        if (typed.castBlock != currentBlock || typed.castType != type) {
            typed.castId = code.value(Op.Bitcast, type, ids[pointer.id()]);
            typed.castType = type;
            typed.castBlock = currentBlock;
        }
        return typed.castId;
    }

    // Instructions

    public int value(int opcode, Type type, int operand) {
        return code.value(opcode, types.id(type), operand);
    }

    public int value(int opcode, Type type, int first, int second) {
        return code.value(opcode, types.id(type), first, second);
    }

    public int value(int opcode, Type type, int... operands) {
        return code.value(opcode, types.id(type), operands);
    }

    public int value(int opcode, Type type, Words operands) {
        return code.value(opcode, types.id(type), operands);
    }

    public int extended(InstructionSet set, int instruction, Type type, int... operands) {
        return code.extended(set, instruction, types.id(type), operands);
    }

    /** The scalar {@code lane} in each lane of {@code type}; just {@code lane} if that is no vector. */
    public int splat(Type type, int lane) {
        if (!type.isVector()) {
            return lane;
        }
        int[] lanes = new int[type.lanes()];
        Arrays.fill(lanes, lane);
        return value(Op.CompositeConstruct, type, lanes);
    }
}
