package dev.spirula.ir.print;

import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.constant.AggregateConstant;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.constant.FloatConstant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Operation;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import java.util.List;
import java.util.StringJoiner;

/** Spells constants, and names the globals among them. */
final class ConstantText {
    /** A longer decimal is harder to read than its bits. */
    private static final int LONGEST_DECIMAL = 12;

    private final TypeText types;
    private final UniqueNames<GlobalValue> globals = new UniqueNames<>();

    ConstantText(TypeText types) {
        this.types = types;
    }

    String typed(Constant constant) {
        return types.of(constant.type()) + " " + of(constant);
    }

    String of(Constant constant) {
        Type type = constant.type();
        if (constant instanceof IntConstant integer) {
            return type == IntType.I1
                    ? Boolean.toString(!integer.isZero())
                    : integer.toSignedBig().toString();
        }
        if (constant instanceof FloatConstant real) {
            return real(real);
        }
        if (constant instanceof GlobalValue global) {
            return "@" + globals.name(global, global.name());
        }
        if (constant instanceof UndefConstant undef) {
            return undef.isPoison() ? "poison" : "undef";
        }
        if (constant instanceof ConstantExpression expression) {
            return expression(expression);
        }
        if (constant instanceof AggregateConstant) {
            return aggregate(constant);
        }
        if (type == MarkerType.TOKEN) {
            return "none";
        }
        return type instanceof PointerType ? "null" : "zeroinitializer";
    }

    private static String real(FloatConstant real) {
        Type type = real.type();
        String bits = Quoting.HEX.toHexDigits(real.bits());
        if (type == FloatType.HALF || type == FloatType.BFLOAT) {
            return (type == FloatType.HALF ? "0xH" : "0xR") + Quoting.HEX.toHexDigits((short) real.bits());
        }
        if (type == FloatType.X86_FP80) {
            return "0xK" + Quoting.HEX.toHexDigits((short) real.highBits()) + bits;
        }
        if (type == FloatType.FP128 || type == FloatType.PPC_FP128) {
            return (type == FloatType.FP128 ? "0xL" : "0xM") + bits + Quoting.HEX.toHexDigits(real.highBits());
        }
        double value = real.toDouble();
        String decimal = Double.toString(value);
        return Double.isFinite(value) && decimal.length() <= LONGEST_DECIMAL
                ? decimal
                : "0x" + Quoting.HEX.toHexDigits(Double.doubleToRawLongBits(value));
    }

    private String aggregate(Constant constant) {
        Type type = constant.type();
        List<Constant> members = constant.parts();
        if (type instanceof StructType struct) {
            return addAll(struct.braces(), members);
        }
        if (type.isVector()) {
            return addAll(new StringJoiner(", ", "<", ">"), members);
        }
        byte[] bytes = new byte[members.size()];
        for (int i = 0; i < bytes.length; i++) {
            if (!(members.get(i) instanceof IntConstant member) || member.type() != IntType.I8) {
                return addAll(new StringJoiner(", ", "[", "]"), members);
            }
            bytes[i] = (byte) member.unsigned();
        }
        return "c" + Quoting.string(bytes);
    }

    private String expression(ConstantExpression expression) {
        Opcode opcode = expression.opcode();
        String head = opcode.keyword() + Keywords.flags(expression);
        String opening = expression.detail() instanceof Predicate predicate ? " " + predicate.keyword() + " (" : " (";
        String closing = opcode.isCast() ? " to " + types.of(expression.type()) + ")" : ")";
        StringJoiner text = new StringJoiner(", ", head + opening, tail(expression) + closing);
        if (opcode == Opcode.GEP) {
            text.add(types.of(expression.sourceType()));
        }
        return addAll(text, expression.parts());
    }

    /** The indices or the mask that follow an operation's operands, with a comma before them. */
    static String tail(Operation operation) {
        if (!(operation.detail() instanceof Detail.Indices indices)) {
            return "";
        }
        boolean mask = operation.opcode() == Opcode.SHUFFLE;
        StringJoiner text = mask
                ? new StringJoiner(", i32 ", ", <" + indices.values().length + " x i32> <i32 ", ">")
                : new StringJoiner(", ", ", ", "");
        for (int index : indices.values()) {
            text.add(mask && index == Detail.Indices.POISON ? "poison" : Integer.toUnsignedString(index));
        }
        return text.toString();
    }

    private String addAll(StringJoiner text, List<Constant> constants) {
        for (Constant constant : constants) {
            text.add(typed(constant));
        }
        return text.toString();
    }
}
