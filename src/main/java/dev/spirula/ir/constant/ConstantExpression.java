package dev.spirula.ir.constant;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Limits;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Operation;
import dev.spirula.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An operation on constants, such as the address of a global's member. */
public final class ConstantExpression extends Constant implements Operation {
    private final Opcode opcode;
    private final List<Constant> operands;
    private final @Nullable Detail detail;
    private final int flags;
    private final int depth;
    private final int size;

    public ConstantExpression(Opcode opcode, Type type, List<Constant> operands, @Nullable Detail detail, int flags) {
        super(type);
        this.opcode = opcode;
        this.operands = List.copyOf(operands);
        this.detail = detail;
        this.flags = flags;
        this.depth = depthAbove(operands);
        this.size = sizeAbove(operands);
    }

    /** A cast of {@code source}, or {@code source} itself if it already has the type. */
    public static Constant cast(Opcode opcode, Constant source, Type type) {
        return source.type() == type ? source : new ConstantExpression(opcode, type, List.of(source), null, Flags.NONE);
    }

    /** The same operation on other operands. */
    public ConstantExpression with(Type type, List<Constant> operands) {
        return new ConstantExpression(opcode, type, operands, detail, flags);
    }

    private static int sizeAbove(List<Constant> operands) {
        long size = 1;
        for (Constant operand : operands) {
            size += operand instanceof ConstantExpression inner ? inner.size : 0;
        }
        if (size > Limits.EXPRESSION_PARTS) {
            throw new InputException("a constant expression has more than " + Limits.EXPRESSION_PARTS + " operations");
        }
        return (int) size;
    }

    @Override
    public Opcode opcode() {
        return opcode;
    }

    @Override
    public int operandCount() {
        return operands.size();
    }

    @Override
    public Constant operand(int index) {
        return operands.get(index);
    }

    @Override
    public @Nullable Detail detail() {
        return detail;
    }

    @Override
    public int flags() {
        return flags;
    }

    @Override
    public List<Constant> parts() {
        return operands;
    }

    @Override
    public boolean isSymbolic() {
        return true;
    }

    @Override
    int depth() {
        return depth;
    }
}
