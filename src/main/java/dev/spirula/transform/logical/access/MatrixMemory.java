package dev.spirula.transform.logical.access;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import dev.spirula.target.Target;
import dev.spirula.transform.logical.root.Offset;
import dev.spirula.transform.logical.root.RootAccess;
import dev.spirula.transform.logical.root.Variable;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Builds the load or the store of a cooperative matrix. The instruction takes a pointer to an element of a flat array,
 * which need not be of the matrix's components, and a stride that counts such elements.
 */
final class MatrixMemory {
    private final RootAccess access;
    private final Instruction call;
    private final Builder builder;

    MatrixMemory(RootAccess access, Builder builder) {
        this.access = access;
        this.call = access.instruction();
        this.builder = builder;
    }

    /** The numbers that a variable or a block is a flat array of; null if it is anything else. */
    static @Nullable Type elementOf(Type root) {
        Type array = root instanceof StructType && root.memberCount() == 1 ? root.member(0) : root;
        return array instanceof ArrayType flat && !flat.element().isVector() && Target.isCoreNumber(flat.element())
                ? flat.element()
                : null;
    }

    Value build(Scratch scratch) {
        boolean isUntyped = Shapes.isUntyped(access.root());
        Type matrix = call.type().isVoid() ? call.operand(1).type() : call.type();
        Type element = isUntyped
                ? Handles.numbersOf(matrix)
                : Objects.requireNonNull(elementOf(access.root().shape().type()));
        long size = builder.layout().allocSize(element);

        // The pointer is followed by the matrix of a store, the layout and the stride.
        int stride = call.type().isVoid() ? 3 : 2;
        if (stride >= call.argumentCount()) {
            throw call.spirv().refusal("needs a stride");
        }
        Value[] operands = call.copyOperands();
        operands[0] = isUntyped
                ? new AlignedMemory(access, scratch, builder).pointerTo(element, access.position())
                : pointer(size);
        operands[stride] = strideIn(size, operands[stride]);
        Detail.Spirv stated = call.spirv();
        return builder.emit(
                Opcode.SPIRV,
                call.type(),
                new Detail.Spirv(stated.operation(), stated.literals(), element, stated.origin()),
                operands);
    }

    private Value pointer(long size) {
        Offset offset = access.position().offset();
        if (offset.isConstant()) {
            checkAligned(offset.constant(), size);
        }
        Value index = offset.quotient(size, builder);
        boolean isWrapped = access.root().shape().type() instanceof StructType;
        return Variable.of(access).chain(isWrapped ? List.of(IntConstant.i32(0), index) : List.of(index), builder);
    }

    /** Vulkan demands that each row is aligned to its size or to 16 bytes, so the division is exact. */
    private Value strideIn(long size, Value stated) {
        if (stated instanceof IntConstant known) {
            checkAligned(known.unsigned() * access.size(), size);
            return IntConstant.i32((int) (known.unsigned() * access.size() / size));
        }
        Value count = builder.zextOrTrunc(stated, IntType.I32);
        return Offset.of(0, count, access.size()).quotient(size, builder);
    }

    private void checkAligned(long bytes, long size) {
        if (bytes % size != 0) {
            throw call.spirv().refusal("needs a pointer and a stride that are multiples of " + size + " bytes");
        }
    }
}
