package dev.spirula.lower.emit;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Limits;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.constant.FloatConstant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.constant.ZeroConstant;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.TypeMap;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.module.SpirvModule;
import dev.spirula.target.Opcodes;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The SPIR-V id of each constant. Addresses become {@code OpSpecConstantOp}. Thread-safe. */
public final class ConstantTable {
    private record Recent(Type type, long bits, int id) {}

    private static final int RECENT_BITS = 10;

    /** The multiplier of Fibonacci hashing. */
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final SpirvModule spirv;
    private final TypeTable types;
    private final Symbols symbols;
    private final DataLayout layout;

    /** Keyed by identity, so that a large constant is walked once however often it is used. */
    private final ConcurrentHashMap<Constant, Integer> composites = new ConcurrentHashMap<>();

    private final TypeMap<Integer> zeros = new TypeMap<>();
    private final TypeMap<Integer> poisons = new TypeMap<>();
    private final TypeMap<Boolean> nullable = new TypeMap<>();

    /** A direct-mapped cache of numbers. A race between threads only causes a miss. */
    private final @Nullable Recent[] recent = new Recent[1 << RECENT_BITS];

    ConstantTable(SpirvModule spirv, TypeTable types, Symbols symbols, DataLayout layout) {
        this.spirv = spirv;
        this.types = types;
        this.symbols = symbols;
        this.layout = layout;
    }

    /** The id of {@code constant}. A pointer points to {@code i8}. */
    public int id(Constant constant) {
        Type type = constant.type();
        if (constant instanceof IntConstant integer) {
            return type.scalarBits() > Long.SIZE
                    ? spirv.constant(Op.Constant, types.id(type), Literals.of(integer))
                    : integer(type, integer.unsigned());
        } else if (constant instanceof FloatConstant real) {
            return number(type, real.bits());
        } else if (constant instanceof ZeroConstant) {
            return zero(type);
        } else if (constant instanceof UndefConstant undefined) {
            return undefined.isPoison() ? poison(type) : spirv.constant(Op.Undef, types.id(type));
        } else if (constant instanceof GlobalValue global) {
            return address(global);
        }
        Integer id = composites.get(constant);
        if (id == null) {
            id = constant instanceof ConstantExpression expression ? expression(expression) : composite(constant);
            composites.put(constant, id);
        }
        return id;
    }

    public int i32(int value) {
        return number(IntType.I32, Integer.toUnsignedLong(value));
    }

    /** A word that the host may set. It is {@code initial} until then. */
    public int specialized(int specId, int initial) {
        return spirv.declare(Op.SpecConstant, types.id(IntType.I32), initial)
                .decorate(Decoration.SpecId, specId)
                .intern();
    }

    public int i64(long value) {
        return number(IntType.I64, value);
    }

    private int integer(Type type, long value) {
        if (type == IntType.I1) {
            return spirv.constant(value == 0 ? Op.ConstantFalse : Op.ConstantTrue, types.id(type));
        }
        return number(type, value);
    }

    private int number(Type type, long bits) {
        long hash = (bits + ((long) type.id() << Integer.SIZE)) * GOLDEN_RATIO;
        int slot = (int) (hash >>> (Long.SIZE - RECENT_BITS));
        Recent known = recent[slot];
        if (known == null || known.type() != type || known.bits() != bits) {
            known = new Recent(type, bits, spirv.constant(Op.Constant, types.id(type), Literals.of(type, bits)));
            recent[slot] = known;
        }
        return known.id();
    }

    private int poison(Type type) {
        Integer known = poisons.get(type);
        if (known != null) {
            return known;
        }
        int opcode = spirv.environment().allowsInstruction(Op.PoisonKHR) ? Op.PoisonKHR : Op.Undef;
        return poisons.put(type, spirv.constant(opcode, types.id(type)));
    }

    private int zero(Type type) {
        Integer known = zeros.get(type);
        return known != null ? known : zeros.put(type, declareZero(type));
    }

    private int declareZero(Type type) {
        if (hasNull(type)) {
            return spirv.constant(Op.ConstantNull, types.id(type));
        } else if (!type.isAggregate()) {
            return spirv.constant(Op.Undef, types.id(type));
        }
        Limits.checkSpirv(type.memberCount(), Limits.INSTRUCTION_WORDS, "members in a constant");
        int[] members = new int[(int) type.memberCount()];
        Arrays.setAll(members, i -> zero(type.member(i)));
        return spirv.constant(Op.ConstantComposite, types.id(type), members);
    }

    /** Images, samplers and pipes have no {@code OpConstantNull}. Their zero is unusable, and becomes undef. */
    private boolean hasNull(Type type) {
        Boolean known = nullable.get(type);
        return known != null ? known : nullable.put(type, findNull(type));
    }

    private boolean findNull(Type type) {
        if (type instanceof TargetType handle) {
            return switch (handle.name()) {
                case "spirv.Event", "spirv.DeviceEvent", "spirv.Queue", "spirv.ReserveId" -> true;
                default -> Handles.isMatrix(handle) || Handles.columnCount(handle) > 0;
            };
        }
        if (type.isAggregate()) {
            for (Type member : type.memberTypes()) {
                if (!hasNull(member)) {
                    return false;
                }
            }
        }
        return true;
    }

    private int composite(Constant aggregate) {
        List<Constant> members = aggregate.parts();
        int[] ids = new int[members.size()];
        for (int i = 0; i < ids.length; i++) {
            Constant member = members.get(i);
            // Drivers do not all take OpUndef as a constituent.
            ids[i] = id(member instanceof UndefConstant ? Constant.zero(member.type()) : member);
        }
        int opcode = aggregate.isSymbolic() ? Op.SpecConstantComposite : Op.ConstantComposite;
        return spirv.constant(opcode, types.id(aggregate.type()), ids);
    }

    private int address(GlobalValue global) {
        if (!(global instanceof GlobalVariable variable)) {
            int code = FunctionPointers.address((Function) global, spirv, types, symbols);
            int space = global.type().addressSpace();
            int first = space == AddressSpace.CODE ? space : AddressSpace.FUNCTION;
            return spaceCast(
                    spirv.constant(Op.SpecConstantOp, types.pointer(IntType.I8, first), Op.Bitcast, code),
                    first,
                    space);
        }
        int id = symbols.variable(variable);
        // A variable's id is not a constant, so one that needs no cast is wrapped in an offset of 0.
        return variable.valueType() == IntType.I8 || types.hasUntypedPointers()
                ? addBytes(variable.type(), id, i32(0))
                : operation(variable.type(), Op.Bitcast, id);
    }

    private int expression(ConstantExpression expression) {
        Type type = expression.type();
        Constant first = expression.operand(0);
        Opcode opcode = expression.opcode();
        if (opcode == Opcode.GEP) {
            return offsetAddress(expression);
        } else if (opcode == Opcode.ADDRSPACE_CAST) {
            return first.isZero()
                    ? id(Constant.zero(type))
                    : spaceCast(id(first), first.type().addressSpace(), type.addressSpace());
        } else if (opcode.isCast()) {
            return operation(type, Opcodes.of(opcode), id(first));
        } else if (opcode.isBinary()) {
            return operation(type, Opcodes.of(opcode), id(first), id(expression.operand(1)));
        }
        throw new InputException("SPIR-V cannot compute '" + opcode.keyword() + "' on addresses in an initializer");
    }

    private int offsetAddress(ConstantExpression gep) {
        Long offset = Addresses.constantOffset(gep, layout);
        if (offset == null) {
            throw new InputException("an address in an initializer must have plain integers as its indices");
        }
        IntType offsetType = layout.bits(gep.type()) == Long.SIZE ? IntType.I64 : IntType.I32;
        return addBytes(gep.type(), id(gep.operand(0)), id(IntConstant.of(offsetType, offset)));
    }

    private int addBytes(Type type, int pointer, int bytes) {
        return types.hasUntypedPointers()
                ? operation(type, Op.UntypedPtrAccessChainKHR, types.id(IntType.I8), pointer, bytes)
                : operation(type, Op.PtrAccessChain, pointer, bytes);
    }

    private int spaceCast(int pointer, int from, int to) {
        int id = pointer;
        for (SpaceCast step : SpaceCast.steps(from, to, types)) {
            id = spirv.constant(Op.SpecConstantOp, types.pointer(IntType.I8, step.space()), step.opcode(), id);
        }
        return id;
    }

    private int operation(Type type, int opcode, int... operands) {
        return spirv.constant(
                Op.SpecConstantOp,
                types.id(type),
                new Words().add(opcode).addAll(operands).toArray());
    }
}
