package dev.spirula.source.opencl;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import dev.spirula.source.builtin.BuiltinCall;
import dev.spirula.spirv.Op;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The functions with which a kernel describes a range, and enqueues or asks about a block. */
public final class Enqueueing {
    /** The queue, the flags and the range. Three arguments about events may follow them. */
    private static final int ENQUEUE_PREFIX = 3;

    private Enqueueing() {}

    /** The arguments are the global size, that and the local size, or an offset and both. What is missing is zero. */
    public static Value range(BuiltinCall call, int dimensions) {
        Types types = call.builder.types();
        Type type = dimensions == 1
                ? call.argument(0).type()
                : types.array(types.integer(call.target.pointerBits()), dimensions);
        int global = call.count() > 2 ? 1 : 0;
        return call.result(
                Op.BuildNDRange,
                sizes(call, type, global),
                call.count() > 1 ? sizes(call, type, global + 1) : Constant.zero(type),
                call.count() > 2 ? sizes(call, type, 0) : Constant.zero(type));
    }

    private static Value sizes(BuiltinCall call, Type type, int index) {
        Value argument = call.argument(index);
        if (type.isAggregate() && !(argument.type() instanceof PointerType)) {
            throw call.refusal("needs a pointer as argument " + (index + 1));
        }
        return type.isAggregate()
                ? call.builder.load(type, argument, call.builder.layout().alignment(type))
                : argument;
    }

    /**
     * One of clang's functions that take a block. The instruction names the block's kernel itself.
     *
     * @param kernel the argument that is that kernel; then come the block's literal, and perhaps a count and list of sizes
     */
    public static Value block(BuiltinCall call, int opcode, int kernel) {
        Instruction given = call.instruction;
        int literal = kernel + 1;
        if (given.argumentCount() <= literal
                || !(Addresses.withoutCasts(given.operand(kernel)) instanceof Function function)
                || !(given.operand(literal).type() instanceof PointerType)) {
            throw new InputException("a block must be given as its kernel and its literal");
        }
        List<Value> operands =
                new ArrayList<>(Arrays.asList(given.copyOperands()).subList(0, kernel));
        if (kernel == ENQUEUE_PREFIX) {
            Constant noEvents = Constant.zero(call.builder.types().pointer(AddressSpace.GENERIC));
            operands.addAll(List.of(IntConstant.i32(0), noEvents, noEvents));
        }
        operands.add(function);
        addLiteral(given.operand(literal), operands, call.builder);
        if (given.argumentCount() > literal + 2) {
            addLocalSizes(given.operand(literal + 1), given.operand(literal + 2), operands, call.builder);
        }
        return call.result(opcode, operands.toArray(new Value[0]));
    }

    /** Adds the literal, its size and its alignment. A literal begins with those two, which serves if its origin is unknown. */
    private static void addLiteral(Value literal, List<Value> operands, Builder builder) {
        operands.add(literal);
        Value origin = Addresses.withoutCasts(literal);
        if (origin instanceof GlobalVariable variable) {
            addShape(variable.valueType(), variable.alignment(), operands, builder.layout());
        } else if (origin instanceof Instruction local && local.opcode() == Opcode.ALLOCA) {
            addShape(local.allocation().type(), local.allocation().alignment(), operands, builder.layout());
        } else {
            operands.add(builder.load(IntType.I32, literal, Integer.BYTES));
            operands.add(builder.load(IntType.I32, builder.addBytes(literal, Integer.BYTES), Integer.BYTES));
        }
    }

    private static void addShape(Type type, long alignment, List<Value> operands, DataLayout layout) {
        operands.add(IntConstant.i32((int) layout.allocSize(type)));
        operands.add(IntConstant.i32((int) Math.max(alignment, layout.alignment(type))));
    }

    /** The specification asks for numbers, but drivers expect what the other producers give: a pointer to each. */
    private static void addLocalSizes(Value count, Value sizes, List<Value> operands, Builder builder) {
        if (!(count instanceof IntConstant known)
                || known.unsigned() > Short.MAX_VALUE
                || !(sizes.type() instanceof PointerType)) {
            throw new InputException("a block must have a constant number of local sizes");
        }
        for (int i = 0; i < known.unsigned(); i++) {
            operands.add(builder.gep(builder.addressType(sizes.type()), sizes, IntConstant.i32(i)));
        }
    }
}
