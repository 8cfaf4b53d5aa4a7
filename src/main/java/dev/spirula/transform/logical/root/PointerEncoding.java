package dev.spirula.transform.logical.root;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.GepOffset;
import dev.spirula.ir.constant.AggregateConstant;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.constant.ZeroConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.TypeMap;
import dev.spirula.transform.logical.root.Address.Descriptor;
import java.util.ArrayList;
import java.util.List;

/**
 * Encodes a pointer or a handle in 64 bits, for memory, aggregates, integers and calls. The low word is the offset. The
 * high word is the <em>base</em>, {@code descriptor << tagBits | tag}. A negative offset borrows from the base, so that
 * integer arithmetic on the 64 bits agrees with pointer arithmetic.
 */
public final class PointerEncoding {
    private static final int SIGN_BIT = Integer.SIZE - 1;

    private final IrModule module;
    private final Roots roots;
    private final Handles handles;
    private final Type pair;

    /** The type of an encoded pointer: {@code <2 x i32>} if that is laid out like a pointer, and else {@code i64}. */
    private final Type carrier;

    private final TypeMap<Type> encodedTypes = new TypeMap<>();

    /** How many bits of the base hold the tag: all 32 if the module has no array of resources. */
    private final int tagBits;

    public PointerEncoding(IrModule module, Roots roots, Handles handles) {
        this.module = module;
        this.roots = roots;
        this.handles = handles;
        this.pair = module.types().vector(IntType.I32, 2);
        this.carrier = isLaidOutAs(pair, module.types().pointer(AddressSpace.FUNCTION)) ? pair : IntType.I64;
        boolean anyArray = false;
        for (Root root : roots.all()) {
            anyArray |= root.isArrayOfResources();
        }
        this.tagBits = Integer.SIZE
                - (anyArray ? Integer.numberOfLeadingZeros(roots.all().size()) : 0);
    }

    /** Whether {@code type} is or contains a pointer or a handle. */
    public boolean changes(Type type) {
        return handles.holdsReference(type);
    }

    /** {@code type}, with two words in the place of each pointer and handle. */
    public Type type(Type type) {
        if (!changes(type)) {
            return type;
        }
        Type known = encodedTypes.get(type);
        return known != null ? known : encodedTypes.put(type, encode(type));
    }

    private Type encode(Type type) {
        if (type.isAggregate()) {
            return module.types().mapMembers(type, this::type);
        }
        if (!isLaidOutAs(carrier, type)) {
            throw new InputException("a shader can keep pointers in memory or integers only if they have 64 bits;"
                    + " use the architecture 'spirv'");
        }
        return carrier;
    }

    private boolean isLaidOutAs(Type type, Type model) {
        DataLayout layout = module.layout();
        return layout.allocSize(type) == layout.allocSize(model) && layout.alignment(type) == layout.alignment(model);
    }

    public FunctionType signature(FunctionType signature) {
        List<Type> parameters = new ArrayList<>(signature.parameters());
        parameters.replaceAll(this::type);
        return module.types().function(type(signature.result()), parameters, signature.isVariadic());
    }

    public Value base(Address address, Builder builder) {
        Value index = address.descriptor().index();
        if (index instanceof Constant constant && constant.isZero()) {
            return address.tag();
        }
        return builder.or(address.tag(), builder.shl(index, tagBits));
    }

    public Value encode(Address address, Type type, Builder builder) {
        Value base = base(address.checkMovable(), builder);
        if (base instanceof IntConstant known && address.offset().isConstant()) {
            return ofBits(
                    type, (known.unsigned() << Integer.SIZE) + address.offset().constant());
        }
        Value offset = address.offset().build(builder);
        Value words = builder.compose(pair, List.of(offset, builder.add(base, builder.ashr(offset, SIGN_BIT))));
        return builder.bitcast(words, type(type));
    }

    /** Does {@code ptrtoint}. Any result but an {@code i64} holds only the offset, and so needs no 64-bit type. */
    public Value toInteger(Value encoded, Type integer, Builder builder) {
        return integer == IntType.I64
                ? builder.bitcast(encoded, integer)
                : builder.zextOrTrunc(builder.extract(builder.bitcast(encoded, pair), 0), integer);
    }

    /** Does {@code inttoptr}. The number of a function or a label is an {@code i32}, and needs no 64-bit type. */
    public Value fromInteger(Value integer, Type pointer, Builder builder) {
        if (integer.type() != IntType.I32) {
            return builder.bitcast(builder.zextOrTrunc(integer, IntType.I64), type(pointer));
        }
        return integer instanceof IntConstant number
                ? ofBits(pointer, number.unsigned())
                : builder.bitcast(builder.insert(Constant.zero(pair), 0, integer), type(pointer));
    }

    public Address decode(Value encoded, PointerClass members, Builder builder) {
        Value words = builder.bitcast(encoded, pair);
        Value offset = builder.extract(words, 0);
        Value base = builder.sub(builder.extract(words, 1), builder.ashr(offset, SIGN_BIT));
        Offset bytes = Offset.of(0, offset, 1);
        if (tagBits == Integer.SIZE) {
            return new Address(members.hosts(), base, Descriptor.FIRST, bytes);
        }
        Descriptor descriptor = new Descriptor(builder.lshr(base, tagBits), true);
        return new Address(members.hosts(), builder.and(base, (1L << tagBits) - 1), descriptor, bytes);
    }

    /** {@code constant} with every address in it as a number. */
    public Constant constant(Constant constant) {
        Type type = constant.type();
        if (!constant.isSymbolic() && !changes(type)) {
            return constant;
        } else if (constant instanceof UndefConstant) {
            return Constant.undef(type(type));
        } else if (constant instanceof ZeroConstant) {
            return Constant.zero(type(type));
        } else if (constant instanceof AggregateConstant) {
            List<Constant> members = new ArrayList<>(constant.parts());
            members.replaceAll(this::constant);
            return Constant.aggregate(type(type), members);
        }
        return ofBits(type, evaluate(constant));
    }

    private Constant ofBits(Type type, long bits) {
        if (type instanceof IntType integer) {
            return IntConstant.of(integer, bits);
        }
        if (!Handles.isReference(type)) {
            throw new InputException("a shader cannot compute a constant of type " + type + " from an address");
        }
        return type(type) instanceof IntType whole
                ? IntConstant.of(whole, bits)
                : Constant.aggregate(
                        pair, List.of(IntConstant.i32((int) bits), IntConstant.i32((int) (bits >>> Integer.SIZE))));
    }

    /** The bits of a scalar constant, zero-extended. */
    private long evaluate(Constant constant) {
        if (constant instanceof GlobalVariable global) {
            Root root = roots.of(global);
            return ((long) root.host.tag << Integer.SIZE) + root.start;
        }
        if (!(constant instanceof ConstantExpression expression)) {
            return constant instanceof IntConstant integer ? integer.unsigned() : 0;
        }
        long first = evaluate(expression.operand(0));
        long bits = switch (expression.opcode()) {
            case GEP -> first + distance(expression);
            case TRUNC, PTR_TO_INT, INT_TO_PTR, ADDRSPACE_CAST -> first;
            case ADD -> first + evaluate(expression.operand(1));
            case SUB -> first - evaluate(expression.operand(1));
            case XOR -> first ^ evaluate(expression.operand(1));
            default ->
                throw new InputException("a shader's initializer cannot apply "
                        + expression.opcode().keyword() + " to an address");
        };
        return expression.type() instanceof IntType type
                ? IntConstant.of(type, bits).unsigned()
                : bits;
    }

    private long distance(ConstantExpression gep) {
        GepOffset offset = GepOffset.of(gep, module.layout());
        long distance = offset.constant();
        for (GepOffset.Step step : offset.steps()) {
            Constant index = (Constant) step.index();
            distance += step.stride()
                    * IntConstant.of((IntType) index.type(), evaluate(index)).signed();
        }
        return distance;
    }
}
