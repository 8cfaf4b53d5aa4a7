package dev.spirula.runtime;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import dev.spirula.target.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A call that fits a row. It stands between the row's signature and the shapes that front ends give a function:
 *
 * <ul>
 *   <li>An integer of at most 64 bits may have any width, as in old C.
 *   <li>A 128-bit argument may be two arguments, a pair of halves, or a pointer to it.
 *   <li>A 16-bit float may be its bits.
 *   <li>A pair or a 128-bit result may be a struct, an array, a vector or an integer, or go through a first parameter.
 * </ul>
 */
final class RuntimeCall {
    final Instruction call;
    final RuntimeRow row;

    /** The type of the row's result. */
    final Type result;

    private final List<Type> parameters = new ArrayList<>();
    private final boolean returnsInMemory;

    /** Where the operands of each parameter start, and where those of the last end. */
    private final int[] starts;

    private RuntimeCall(Instruction call, RuntimeRow row, Types types, Target target) {
        this.call = call;
        this.row = row;
        this.result = row.result().in(types, target);
        row.parameters().forEach(parameter -> parameters.add(parameter.in(types, target)));
        this.starts = new int[parameters.size() + 1];
        this.returnsInMemory = hasTwoParts()
                && call.type().isVoid()
                && call.argumentCount() > parameters.size()
                && call.operand(0).type() instanceof PointerType;
    }

    /** Null if the call does not fit. */
    static @Nullable RuntimeCall of(Instruction call, RuntimeRow row, Types types, Target target) {
        RuntimeCall fit = new RuntimeCall(call, row, types, target);
        return fit.findArguments() && fit.resultFits() ? fit : null;
    }

    /** Whether each integer that the call passes or takes has the row's width. */
    boolean isExact() {
        for (int i = 0; i < parameters.size(); i++) {
            if (row.parameters().get(i).isRegister() && call.operand(starts[i]).type() != parameters.get(i)) {
                return false;
            }
        }
        return !row.result().isRegister() || call.type() == result;
    }

    private boolean findArguments() {
        starts[0] = returnsInMemory ? 1 : 0;
        for (int i = 0; i < parameters.size(); i++) {
            int at = starts[i];
            CType wanted = row.parameters().get(i);
            boolean isSplit = wanted.isWidest() && passes(at, IntType.I64) && passes(at + 1, IntType.I64);
            if (!isSplit && !(at < call.argumentCount() && fits(call.operand(at).type(), wanted, parameters.get(i)))) {
                return false;
            }
            starts[i + 1] = at + (isSplit ? 2 : 1);
        }
        FunctionType declared = Objects.requireNonNull(call.calledFunction()).signature();
        boolean lacksPrototype = declared.isVariadic() && declared.parameters().isEmpty();
        return starts[parameters.size()] == call.argumentCount() || row.isVariadic() || lacksPrototype;
    }

    private boolean passes(int index, Type type) {
        return index < call.argumentCount() && call.operand(index).type() == type;
    }

    private static boolean fits(Type passed, CType wanted, Type type) {
        return switch (wanted) {
            case PTR, CODE -> passed instanceof PointerType;
            case SIZE, I32, U32, I64, U64 -> isRegister(passed);
            case I128, U128 -> passed == type || isPairOf(passed, IntType.I64) || passed instanceof PointerType;
            case HALF, BFLOAT -> passed == type || passed == IntType.I16;
            case DIV32, DIV64, COMPLEX32, COMPLEX64 ->
                isPairOf(passed, type.scalar())
                        || (passed instanceof IntType && passed.scalarBits() == 2 * type.scalarBits());
            case VOID, FLAT, FLOAT, DOUBLE -> passed == type;
        };
    }

    /** Without a prototype every function returns an int. */
    private boolean resultFits() {
        Type taken = call.type();
        if (hasTwoParts()) {
            return returnsInMemory || (!(taken instanceof PointerType) && fits(taken, row.result(), result));
        }
        return taken.isVoid()
                || fits(taken, row.result(), result)
                || (isRegister(taken) && (row.result() == CType.VOID || row.result() == CType.PTR));
    }

    private boolean hasTwoParts() {
        return result.isVector() || row.result().isWidest();
    }

    private static boolean isRegister(Type type) {
        return type instanceof IntType && type.scalarBits() >= Byte.SIZE && type.scalarBits() <= Long.SIZE;
    }

    private static boolean isPairOf(Type type, Type part) {
        return (type.isVector() || type.isAggregate())
                && type.memberCount() == 2
                && type.member(0) == part
                && type.member(1) == part;
    }

    /** The arguments in the row's types, and then any further ones of a variadic row. */
    List<Value> arguments(Builder builder) {
        List<Value> arguments = new ArrayList<>();
        for (int i = 0; i < parameters.size(); i++) {
            arguments.add(argument(i, builder));
        }
        for (int i = starts[parameters.size()]; row.isVariadic() && i < call.argumentCount(); i++) {
            arguments.add(call.operand(i));
        }
        return arguments;
    }

    private Value argument(int index, Builder builder) {
        int at = starts[index];
        Value passed = call.operand(at);
        CType wanted = row.parameters().get(index);
        Type type = parameters.get(index);
        if (passed.type() == type || type instanceof PointerType) {
            return passed;
        } else if (wanted.isRegister()) {
            boolean isSigned =
                    wanted.isSigned() && !call.callAttributes().parameter(at).has(Attribute.ZERO_EXTEND);
            return resize(wanted == CType.SIZE ? atMost(passed, type, builder) : passed, type, isSigned, builder);
        } else if (!wanted.isWidest()) {
            return builder.bitcast(passed, type);
        } else if (passed.type() instanceof PointerType) {
            return builder.load(type, passed, Long.BYTES);
        }
        return passed.type() == IntType.I64
                ? join(passed, call.operand(at + 1), type, builder)
                : join(builder.extract(passed, 0), builder.extract(passed, 1), type, builder);
    }

    /** A limit that is too great for {@code type} must not become a small one. */
    private static Value atMost(Value size, Type type, Builder builder) {
        if (size.type().scalarBits() <= type.scalarBits()) {
            return size;
        }
        long highest = (1L << type.scalarBits()) - 1;
        return size instanceof IntConstant known
                ? Constant.integer(
                        type, Long.compareUnsigned(known.unsigned(), highest) < 0 ? known.unsigned() : highest)
                : builder.intrinsic(Intrinsic.UMIN, size.type(), size, Constant.integer(size.type(), highest));
    }

    /** A constant stays one, since a copy of known length is much cheaper. */
    private static Value resize(Value value, Type type, boolean isSigned, Builder builder) {
        if (value instanceof IntConstant known) {
            return Constant.integer(type, isSigned ? known.signed() : known.unsigned());
        }
        return isSigned ? builder.sextOrTrunc(value, type) : builder.zextOrTrunc(value, type);
    }

    private static Value join(Value low, Value high, Type type, Builder builder) {
        return builder.or(
                builder.zextOrTrunc(low, type), builder.shl(builder.zextOrTrunc(high, type), type.scalarBits() / 2));
    }

    /** Turns the action's result, or null for zero, into what stands for the call. */
    @Nullable
    Value deliver(@Nullable Value value, Builder builder) {
        Type taken = call.type();
        if (value == null) {
            return taken.isVoid() ? null : Constant.zero(taken);
        } else if (hasTwoParts() && taken != value.type()) {
            return deliverParts(value, builder);
        } else if (taken.isVoid()) {
            return null;
        } else if (value.type() instanceof PointerType) {
            return builder.cast(taken instanceof PointerType ? Opcode.ADDRSPACE_CAST : Opcode.PTR_TO_INT, value, taken);
        } else if (row.result().isRegister()) {
            return resize(value, taken, row.result().isSigned(), builder);
        }
        return builder.bitcast(value, taken);
    }

    private @Nullable Value deliverParts(Value value, Builder builder) {
        List<Value> parts = result.isVector()
                ? List.of(builder.extract(value, 0), builder.extract(value, 1))
                : List.of(
                        builder.zextOrTrunc(value, IntType.I64),
                        builder.zextOrTrunc(builder.lshr(value, Long.SIZE), IntType.I64));
        Type part = parts.getFirst().type();
        if (returnsInMemory) {
            int bytes = part.scalarBits() / Byte.SIZE;
            builder.store(call.operand(0), parts.getFirst(), bytes);
            builder.store(builder.gep(part, call.operand(0), IntConstant.i32(1)), parts.getLast(), bytes);
            return null;
        } else if (call.type() instanceof IntType) {
            Type bits = builder.types().bitsOf(part);
            return join(
                    builder.bitcast(parts.getFirst(), bits),
                    builder.bitcast(parts.getLast(), bits),
                    call.type(),
                    builder);
        }
        return builder.compose(call.type(), parts);
    }
}
