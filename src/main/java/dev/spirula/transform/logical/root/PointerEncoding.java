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
import java.util.ArrayList;
import java.util.List;

/** Encodes pointers and handles as plain bits, for memory, aggregates, integers and calls, in an {@link AddressFormat}. */
public final class PointerEncoding {
    private final IrModule module;
    private final Roots roots;
    private final Handles handles;
    private final AddressFormat format;
    private final TypeMap<Type> encodedTypes = new TypeMap<>();

    /** Settles the roots' tags. {@code escaped} has the classes of escaped values, for each kernel. */
    public PointerEncoding(IrModule module, Roots roots, Handles handles, List<List<PointerClass>> escaped) {
        this.module = module;
        this.roots = roots;
        this.handles = handles;
        this.format = module.layout().pointerBits(AddressSpace.FUNCTION) == Integer.SIZE
                ? new NarrowFormat(roots, escaped)
                : new WideFormat(module, roots);
    }

    /** Whether {@code type} is or contains a pointer or a handle. */
    public boolean changes(Type type) {
        return handles.holdsReference(type);
    }

    /** {@code type}, with plain bits in the place of each pointer and handle. */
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
        if (!isLaidOutAs(format.carrier(), type, module.layout())) {
            throw new InputException(
                    "a shader can keep " + type + " in memory only if the data layout aligns it like an integer");
        }
        return format.carrier();
    }

    static boolean isLaidOutAs(Type type, Type model, DataLayout layout) {
        return layout.allocSize(type) == layout.allocSize(model) && layout.alignment(type) == layout.alignment(model);
    }

    public FunctionType signature(FunctionType signature) {
        List<Type> parameters = new ArrayList<>(signature.parameters());
        parameters.replaceAll(this::type);
        return module.types().function(type(signature.result()), parameters, signature.isVariadic());
    }

    public Value base(Address address, Builder builder) {
        return format.base(address, builder);
    }

    public Value encode(Address address, Type type, Builder builder) {
        Value bits = address.bits();
        if (bits != null) {
            return builder.bitcast(bits, type(type));
        }
        Value base = base(address.checkMovable(), builder);
        return base instanceof IntConstant known && address.offset().isConstant()
                ? ofBits(type, format.bitsOf(known.unsigned(), address.offset().constant()))
                : format.encode(base, address.offset().build(builder), builder);
    }

    /** The {@link Address#bits} of any pointer, in a module with device addresses. */
    public Value bits(Address address, Builder builder) {
        Value bits = address.bits();
        return bits != null
                ? bits
                : builder.bitcast(encode(address, module.types().pointer(AddressSpace.GENERIC), builder), IntType.I64);
    }

    /** Does {@code ptrtoint}. */
    public Value toInteger(Value encoded, Type integer, Builder builder) {
        return format.toInteger(encoded, integer, builder);
    }

    /** Does {@code inttoptr}. */
    public Value fromInteger(Value integer, Builder builder) {
        return format.fromInteger(integer, builder);
    }

    public Address decode(Value encoded, PointerClass members, Builder builder) {
        return members.reachesDevice()
                ? Address.ofBits(members.hosts(), builder.bitcast(encoded, IntType.I64))
                : format.decode(encoded, members.hosts(), builder);
    }

    /** Adds the tag and the offset to an address that has only its bits, if it may lead anywhere but to the device. */
    public Address withParts(Address address, Builder builder) {
        Value bits = address.bits();
        if (bits == null || address.roots().size() == 1) {
            return address;
        }
        Address parts = format.decode(bits, address.roots(), builder);
        return new Address(parts.roots(), parts.tag(), parts.descriptor(), parts.offset(), parts.extent(), null, bits);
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
        return format.constant(bits);
    }

    /** The bits of a scalar constant, zero-extended. */
    private long evaluate(Constant constant) {
        if (constant instanceof GlobalVariable global) {
            Root root = roots.of(global);
            return format.bitsOf(root.host.tag, root.start);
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
