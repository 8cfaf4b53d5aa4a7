package dev.spirula.transform.legalize;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Cuts integers that are wider than any legal one into 64-bit {@link Limbs}.
 *
 * <pre>
 * add i128 %a, %b   becomes   %low = add i64 %a.0, %b.0
 *                             %high = add i64 (add %a.1, %b.1), zext (%low u&lt; %b.0)
 * </pre>
 */
final class WideIntegers extends Splitter {
    WideIntegers(Context context, Function function) {
        super(context, function);
    }

    @Override
    protected List<Type> splitType(Type type) {
        return legal.isWide(type) ? Collections.nCopies(type.scalarBits() / Limbs.BITS, IntType.I64) : List.of(type);
    }

    @Override
    protected List<Value> splitConstant(Constant constant) {
        BigInteger bits = constant instanceof IntConstant integer ? integer.toUnsignedBig() : BigInteger.ZERO;
        List<Value> limbs = new ArrayList<>();
        for (int start = 0; start < constant.type().scalarBits(); start += Limbs.BITS) {
            limbs.add(IntConstant.of(IntType.I64, bits.shiftRight(start)));
        }
        return limbs;
    }

    @Override
    protected List<Value> compute(Instruction instruction, Builder builder) {
        Opcode opcode = instruction.opcode();
        if (opcode.isCast()) {
            return resize(instruction, builder);
        }
        if (!opcode.isBinary() && opcode != Opcode.ICMP) {
            return move(instruction, builder);
        }
        Limbs limbs = new Limbs(builder);
        List<Value> left = parts(instruction.operand(0));
        List<Value> right = parts(instruction.operand(1));
        return switch (opcode) {
            case ADD, SUB -> limbs.ripple(opcode, left, right);
            case MUL -> limbs.multiply(left, right);
            case SHL, LSHR, ASHR -> limbs.shift(opcode, left, right.getFirst());
            case ICMP -> List.of(limbs.compare(instruction.predicate(), left, right));
            case AND, OR, XOR -> limbs.bitwise(opcode, left, right);
            default -> throw new IllegalStateException(opcode + " cannot be done limb by limb");
        };
    }

    private List<Value> resize(Instruction cast, Builder builder) {
        List<Value> limbs = new ArrayList<>(parts(cast.operand(0)));
        if (!changes(cast.type())) {
            return List.of(builder.zextOrTrunc(limbs.getFirst(), cast.type()));
        }
        limbs.set(0, builder.cast(cast.opcode(), limbs.getFirst(), IntType.I64));
        Value fill = cast.opcode() == Opcode.SEXT ? builder.ashr(limbs.getLast(), Limbs.BITS - 1) : Limbs.ZERO;
        int count = partTypes(cast.type()).size();
        while (limbs.size() < count) {
            limbs.add(fill);
        }
        return limbs.subList(0, count);
    }
}
