package dev.spirula.transform.normalize.variadic;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * AArch64's procedure call standard. A list finds saved registers at a negative offset from the end of their area, and
 * turns to the stack when that offset reaches zero. Nothing else counts registers, so there are none for integers here,
 * and as many as are needed for floats and vectors. On the stack, those would need an alignment that their types omit.
 */
final class ArmAbi extends RegisterAbi {
    private static final int STACK = 0;
    private static final int VECTORS_END = 2;
    private static final int VECTOR_OFFSET = 4;

    @Override
    List<Type> members(Type pointer) {
        return List.of(pointer, pointer, pointer, IntType.I32, IntType.I32);
    }

    @Override
    List<Value> layOut(Instruction call, Builder builder) {
        ArgumentArea stack = new ArgumentArea(builder);
        ArgumentArea vectors = new ArgumentArea(builder);
        for (Argument argument : Argument.variadic(call, builder.layout())) {
            if (argument.isByValue() || !isInVectorRegisters(argument.type())) {
                push(argument, stack, builder);
            } else if (argument.type() instanceof ArrayType array) {
                for (int i = 0; i < array.memberCount(); i++) {
                    Value member = builder.extract(argument.value(), i);
                    vectors.append(Argument.of(member, builder.layout()), VECTOR_REGISTER);
                }
            } else {
                vectors.append(argument, VECTOR_REGISTER);
            }
        }
        long size = vectors.padTo(VECTOR_REGISTER);
        Value start = stack.build();
        Value end = builder.addBytes(vectors.build(), size);
        return List.of(start, start, end, IntConstant.i32(0), Constant.integer(IntType.I32, -size));
    }

    @Override
    public Value next(Value list, Type type, Builder builder) {
        if (!isInVectorRegisters(type)) {
            return builder.load(type, nextOnStack(list, STACK, type, builder), ArgumentArea.SLOT);
        } else if (!(type instanceof ArrayType)) {
            return nextRegister(list, type, builder);
        }
        List<Value> members = new ArrayList<>();
        for (int i = 0; i < type.memberCount(); i++) {
            members.add(nextRegister(list, type.member(i), builder));
        }
        return builder.compose(type, members);
    }

    private Value nextRegister(Value list, Type type, Builder builder) {
        Value offset = get(list, VECTOR_OFFSET, builder);
        long bytes = DataLayout.alignUp(builder.layout().allocSize(type), VECTOR_REGISTER);
        set(list, VECTOR_OFFSET, builder.add(offset, bytes), builder);
        return builder.load(type, builder.addBytes(get(list, VECTORS_END, builder), offset), ArgumentArea.SLOT);
    }

    /** A structure of up to four floats or vectors of one type is passed as an array, and each takes a register. */
    private static boolean isInVectorRegisters(Type type) {
        return isFloatOrVector(type instanceof ArrayType array && array.memberCount() <= 4 ? array.element() : type);
    }
}
