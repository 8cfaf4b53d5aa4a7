package dev.spirula.transform.legalize.memory;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.constant.AggregateConstant;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.constant.FloatConstant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.legalize.Context;
import dev.spirula.transform.legalize.StorageTypes;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Converts a constant to its {@linkplain StorageTypes storage type}, with the same bytes. */
final class StorageConstants {
    private final Context context;

    /** Bitcode can share a part among many constants, which would take exponential time to visit as a tree. */
    private final Map<Constant, Constant> converted = new IdentityHashMap<>();

    StorageConstants(Context context) {
        this.context = context;
    }

    Constant convert(Constant constant) {
        Type type = constant.type();
        Type stored = context.storage().of(type);
        if (stored == type && !constant.isSymbolic()) {
            return constant;
        }
        if (constant instanceof UndefConstant) {
            return Constant.undef(stored);
        }
        if (constant.isZero()) {
            return Constant.zero(stored);
        }
        if (type.isAggregate() || (constant instanceof AggregateConstant && stored == type)) {
            return once(constant, () -> convertMembers(constant, stored));
        }
        return stored == type ? convertAddress(constant) : convertNumber(constant, stored);
    }

    private Constant once(Constant constant, Supplier<Constant> conversion) {
        Constant result = converted.get(constant);
        if (result == null) {
            result = conversion.get();
            converted.put(constant, result);
        }
        return result;
    }

    private Constant convertMembers(Constant aggregate, Type stored) {
        List<Constant> members = zeros(stored);
        for (int i = 0; i < aggregate.type().memberCount(); i++) {
            int place = context.storage().place(aggregate.type(), i);
            if (place != StorageTypes.ABSENT) {
                members.set(place, convert(aggregate.member(i)));
            }
        }
        return Constant.aggregate(stored, members);
    }

    private static List<Constant> zeros(Type aggregate) {
        List<Constant> members = new ArrayList<>();
        for (int i = 0; i < aggregate.memberCount(); i++) {
            members.add(Constant.zero(aggregate.member(i)));
        }
        return members;
    }

    /** Converts a scalar or a vector, whose storage type is one unit or an array of them. */
    private Constant convertNumber(Constant number, Type stored) {
        Type unit = stored.isAggregate() ? stored.member(0) : stored;
        List<Constant> units = stored.isAggregate() ? zeros(stored) : Arrays.asList(Constant.zero(unit));
        if (number instanceof AggregateConstant && unit == number.type().scalar()) {
            for (int i = 0; i < number.type().lanes(); i++) {
                units.set(i, convert(number.member(i)));
            }
        } else if (number instanceof ConstantExpression address && isWidenedAddress(address, unit)) {
            units.set(0, convert(ConstantExpression.cast(Opcode.PTR_TO_INT, address.operand(0), unit)));
        } else {
            BigInteger bits = bitsOf(number);
            for (int i = 0; i < units.size(); i++) {
                units.set(i, Constant.integer(unit, bits.shiftRight(i * unit.scalarBits())));
            }
        }
        return stored.isAggregate() ? Constant.aggregate(stored, units) : units.getFirst();
    }

    /** Whether the expression is an address that fits one unit, with only zeros or padding above it. */
    private boolean isWidenedAddress(ConstantExpression expression, Type unit) {
        if (expression.opcode() != Opcode.PTR_TO_INT || expression.type().isVector()) {
            return false;
        }
        int addressBits = context.layout().bits(expression.operand(0).type());
        return addressBits <= Math.min(unit.scalarBits(), expression.type().scalarBits());
    }

    private static BigInteger bitsOf(Constant constant) {
        if (constant.isSymbolic()) {
            throw cannotCompute(constant.type());
        }
        if (constant instanceof IntConstant integer) {
            return integer.toUnsignedBig();
        }
        if (constant instanceof FloatConstant real) {
            return unsigned(real.highBits()).shiftLeft(Long.SIZE).or(unsigned(real.bits()));
        }
        BigInteger bits = BigInteger.ZERO;
        for (Constant lane : constant.parts().reversed()) {
            bits = bits.shiftLeft(lane.type().scalarBits()).or(bitsOf(lane));
        }
        return bits;
    }

    private static BigInteger unsigned(long bits) {
        return IntConstant.of(IntType.I64, bits).toUnsignedBig();
    }

    /** Converts a global or an expression. Its type is legal, but a GEP in it may still step over illegal types. */
    private Constant convertAddress(Constant constant) {
        return constant instanceof ConstantExpression expression
                ? once(expression, () -> convertExpression(expression))
                : constant;
    }

    private Constant convertExpression(ConstantExpression expression) {
        if (expression.opcode() == Opcode.GEP && !AddressArithmetic.isLegalGep(context.legal(), expression)) {
            return addBytes(convertAddress(expression.operand(0)), expression);
        }
        List<Constant> operands = new ArrayList<>();
        for (Constant operand : expression.parts()) {
            if (!context.legal().isLegalValue(operand.type())) {
                throw cannotCompute(operand.type());
            }
            operands.add(convertAddress(operand));
        }
        return expression.with(expression.type(), operands);
    }

    private Constant addBytes(Constant base, ConstantExpression gep) {
        IntType offsetType = context.types().integer(context.layout().bits(gep.type()));
        Constant address = base;
        for (AddressArithmetic.Step step : AddressArithmetic.steps(context, gep, offsetType)) {
            Constant index = (Constant) step.index();
            if (!context.legal().isLegalIndex(index.type())) {
                throw cannotCompute(index.type());
            }
            List<Constant> operands = List.of(address, convertAddress(index));
            Detail unit = new Detail.SourceType(step.unit());
            address = new ConstantExpression(Opcode.GEP, gep.type(), operands, unit, Flags.NONE);
        }
        return address;
    }

    private static InputException cannotCompute(Type type) {
        return new InputException("an initializer cannot compute with an address in the type " + type
                + ", which SPIR-V lacks; store the value at run time");
    }
}
