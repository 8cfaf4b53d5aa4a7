package dev.spirula.transform.launch;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Branches;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.edit.Tracer;
import dev.spirula.ir.operation.AccessMode;
import dev.spirula.ir.operation.AtomicOperation;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Ordering;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.spirv.ClspvReflection;
import dev.spirula.target.operation.Printf;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes {@code printf} append to a buffer, which the host prints from afterwards. The first word counts the words that
 * follow. A call appends the number of its format, and then its arguments, each padded to words. A string is a number too.
 */
final class Printing {
    private static final int BUFFER_BYTES = 1 << 20;
    private static final int CAPACITY = BUFFER_BYTES / Integer.BYTES - 1;

    private final IrModule module;
    private final KernelInterface records;

    /** The number of each text, together with the sizes of its arguments. */
    private final Map<List<Object>, Integer> numbers = new HashMap<>();

    private @Nullable GlobalVariable buffer;

    Printing(IrModule module, KernelInterface records) {
        this.module = module;
        this.records = records;
    }

    void replaceIn(Launch launch) {
        for (Function function : launch.functions) {
            Tracer tracer = new Tracer(function);
            function.forEachInstruction(call -> {
                try {
                    if (Printf.isCall(call)) {
                        numberStrings(call, tracer);
                    }
                } catch (InputException e) {
                    throw e.orAt(call.position());
                }
            });
            tracer.finish();
            Rewriter.rewrite(module, function, Printf::isCall, this::append);
        }
    }

    void bindBuffer(int set) {
        if (buffer != null) {
            HostResources.bind(buffer, set, 0);
            records.add(ClspvReflection.PrintfBufferStorageBuffer, set, 0, BUFFER_BYTES);
        }
    }

    /** Leaves the call with just what is to be appended. */
    private void numberStrings(Instruction call, Tracer tracer) {
        call.dropConvergenceToken();
        BitSet strings = new BitSet();
        Tracer.forEachOrigin(
                call.operand(0), format -> strings.or(Printf.argumentsFor('s', literal(format, "its format"))));
        List<Object> sizes = new ArrayList<>();
        for (int i = 1; i < call.argumentCount(); i++) {
            Value argument = call.operand(i);
            if (strings.get(i) && argument.type() instanceof PointerType) {
                call.setOperand(i, tracer.trace(argument, string -> numberOf(literal(string, "each %s"), List.of())));
            } else if (argument instanceof Instruction promotion
                    && promotion.opcode() == Opcode.FP_EXT
                    && promotion.operand(0).type() == FloatType.FLOAT) {
                // The host goes by the size, so a float needs no doubles of the device.
                call.setOperand(i, promotion.operand(0));
            }
            sizes.add(sizeOf(call.operand(i)));
        }
        call.setOperand(0, tracer.trace(call.operand(0), format -> numberOf(literal(format, "its format"), sizes)));
    }

    private String literal(Value pointer, String role) {
        String text = Addresses.literal(pointer, module.layout());
        if (text == null) {
            throw new InputException("on Vulkan, printf needs a string literal as " + role);
        }
        return text;
    }

    private Value numberOf(String text, List<Object> sizes) {
        return IntConstant.i32(numbers.computeIfAbsent(List.of(text, sizes), key -> {
            List<Object> operands = new ArrayList<>(List.of(numbers.size(), text));
            operands.addAll(sizes);
            records.add(ClspvReflection.PrintfInfo, operands.toArray());
            return numbers.size();
        }));
    }

    private long sizeOf(Value value) {
        return DataLayout.alignUp(module.layout().allocSize(value.type()), Integer.BYTES);
    }

    /** A call that does not fit still leaves its number if it can, by which the host sees that it was cut off. */
    private Value append(Instruction call, Builder builder) {
        if (buffer == null) {
            buffer = HostResources.declare(module, "printf", AddressSpace.STORAGE_BUFFER, call.position());
        }
        int words =
                (int) Arrays.stream(call.copyOperands()).mapToLong(this::sizeOf).sum() / Integer.BYTES;
        Detail add = AccessMode.update(Integer.BYTES, Ordering.MONOTONIC, "device", AtomicOperation.ADD);
        Value start = builder.emit(Opcode.ATOMIC_RMW, IntType.I32, add, buffer, IntConstant.i32(words));
        Value entry = builder.gep(IntType.I32, buffer, builder.add(start, 1));
        Branches.when(
                builder,
                builder.compare(Predicate.ULT, start, CAPACITY),
                () -> builder.store(entry, call.operand(0), Integer.BYTES));
        Value fits = builder.compare(Predicate.ULT, start, Math.max(0, CAPACITY - words + 1));
        Branches.when(builder, fits, () -> {
            long offset = Integer.BYTES;
            for (int i = 1; i < call.argumentCount(); i++) {
                builder.store(builder.addBytes(entry, offset), call.operand(i), Integer.BYTES);
                offset += sizeOf(call.operand(i));
            }
        });
        return builder.select(fits, Constant.zero(call.type()), Constant.integer(call.type(), -1));
    }
}
