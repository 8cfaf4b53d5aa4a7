package dev.spirula.transform.normalize.variadic;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import java.util.List;

/**
 * The hosts whose {@code va_list} is a structure that leads to saved registers and to the stack. The caller knows where
 * each argument went, so it fills in the first such list, and {@code va_start} only copies that.
 */
abstract sealed class RegisterAbi implements VariadicAbi permits SystemVAbi, ArmAbi {
    /** The bytes of a saved register for floats and vectors. */
    static final int VECTOR_REGISTER = 16;

    /** The members of a {@code va_list}. */
    abstract List<Type> members(Type pointer);

    /** Stores the variadic arguments of {@code call}, and returns the members of a list that is at the first. */
    abstract List<Value> layOut(Instruction call, Builder builder);

    @Override
    public final Value pass(Instruction call, Builder builder) {
        List<Value> members = layOut(call, builder);
        Value list = ArgumentArea.allocate(listType(builder), ArgumentArea.SLOT, builder);
        for (int i = 0; i < members.size(); i++) {
            set(list, i, members.get(i), builder);
        }
        return list;
    }

    @Override
    public final void start(Value list, Value passed, Builder builder) {
        copy(list, passed, builder);
    }

    @Override
    public final void copy(Value list, Value source, Builder builder) {
        for (int i = 0; i < listType(builder).memberCount(); i++) {
            set(list, i, get(source, i, builder), builder);
        }
    }

    final Value get(Value list, int member, Builder builder) {
        Type type = listType(builder).member(member);
        return builder.load(
                type, addressOf(list, member, builder), builder.layout().alignment(type));
    }

    final void set(Value list, int member, Value value, Builder builder) {
        builder.store(addressOf(list, member, builder), value, builder.layout().alignment(value.type()));
    }

    /** Returns the address of the next argument on the stack, which the list's {@code member} points to. */
    final Value nextOnStack(Value list, int member, Type type, Builder builder) {
        return ArgumentArea.advance(
                addressOf(list, member, builder),
                listType(builder).member(member),
                stackBoundary(type, builder),
                ArgumentArea.slotBytes(type, builder),
                builder);
    }

    static void push(Argument argument, ArgumentArea stack, Builder builder) {
        stack.append(argument, argument.isByValue() ? argument.alignment() : stackBoundary(argument.type(), builder));
    }

    static boolean isFloatOrVector(Type type) {
        return type instanceof FloatType || type.isVector();
    }

    /** Before LLVM 18, x86-64's data layout aligns {@code i128} less than its ABI does. */
    private static long stackBoundary(Type type, Builder builder) {
        boolean isWide = type instanceof IntType && type.scalarBits() > Long.SIZE;
        return isWide ? 2 * ArgumentArea.SLOT : builder.layout().alignment(type);
    }

    private Value addressOf(Value list, int member, Builder builder) {
        return builder.addBytes(list, builder.layout().offsetOf(listType(builder), member));
    }

    private Type listType(Builder builder) {
        return builder.types()
                .struct(members(builder.types().pointer(builder.layout().allocaSpace())), false);
    }
}
