package dev.spirula.runtime;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.target.Target;
import dev.spirula.target.operation.SpirvBuilder;
import dev.spirula.target.operation.SpirvOperations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds the IR that each {@link RuntimeAction} stands for. */
final class RuntimeActions {
    /** The address space that {@code runtime/pointers.h} gives a first pointer parameter. A second has the next. */
    private static final int FIRST_PLACEHOLDER = 101;

    private final IrModule module;
    private final Target target;

    /** Each file is opened once for each choice of address spaces. */
    private final Map<String, Map<Map<Integer, Integer>, RuntimeLibrary>> files = new HashMap<>();

    private final Map<String, GlobalVariable> formats = new HashMap<>();

    RuntimeActions(IrModule module, Target target) {
        this.module = module;
        this.target = target;
    }

    /** Returns the result, or null if that is zero or there is none. */
    @Nullable
    Value build(RuntimeCall call, Builder builder) {
        List<Value> arguments = call.arguments(builder);
        SupportArithmetic arithmetic = new SupportArithmetic(call, arguments, builder);
        return switch (call.row.action()) {
            case LINK -> link(call, arguments, builder);
            case OPERATION -> arithmetic.operation();
            case INTRINSIC -> arithmetic.intrinsic();
            case TRAPPING -> arithmetic.trapping();
            case TRAPPING_ABS -> arithmetic.trappingAbs();
            case TRAPPING_NEGATE -> arithmetic.trappingNegate();
            case NEGATE -> builder.negate(arguments.getFirst());
            case REPORTING_MULTIPLY -> arithmetic.reportingMultiply();
            case DIVIDE -> arithmetic.divide();
            case DIVIDE_AND_STORE -> arithmetic.divideAndStore();
            case ORDER -> arithmetic.order();
            case PARITY -> arithmetic.parity();
            case FIRST_SET -> arithmetic.firstSet();
            case SIGN_BITS -> arithmetic.signBits();
            case COPY -> write(Intrinsic.MEMCPY, arguments, builder);
            case COPY_TO_END -> builder.addBytes(write(Intrinsic.MEMCPY, arguments, builder), arguments.get(2));
            case MOVE -> write(Intrinsic.MEMMOVE, arguments, builder);
            case MOVE_BACKWARDS -> {
                Collections.swap(arguments, 0, 1);
                write(Intrinsic.MEMMOVE, arguments, builder);
                yield null;
            }
            case FILL -> {
                arguments.set(1, lowByte(arguments.get(1), builder));
                yield write(Intrinsic.MEMSET, arguments, builder);
            }
            case CLEAR -> {
                arguments.add(1, Constant.zero(IntType.I8));
                write(Intrinsic.MEMSET, arguments, builder);
                yield null;
            }
            case PRINT -> print(call, arguments.subList(1, arguments.size()), builder);
            case PRINT_LINE -> print(call, List.of(format("%s\n", call), arguments.getFirst()), builder);
            case PRINT_CHARACTER -> {
                print(call, List.of(format("%c", call), arguments.getFirst()), builder);
                yield builder.and(arguments.getFirst(), 0xff);
            }
            case TRAP -> {
                builder.intrinsic(Intrinsic.TRAP, MarkerType.VOID);
                yield null;
            }
            case NOTHING, FREE, DELETE -> null;
            case ACQUIRE_GUARD -> acquire(arguments.getFirst(), builder);
            case RELEASE_GUARD -> {
                builder.store(arguments.getFirst(), Constant.integer(IntType.I8, 1), 1);
                yield null;
            }
        };
    }

    private @Nullable Value link(RuntimeCall call, List<Value> arguments, Builder builder) {
        Map<Integer, Integer> spaces = new HashMap<>();
        int placeholder = FIRST_PLACEHOLDER;
        for (int i = 0; i < arguments.size(); i++) {
            if (arguments.get(i).type() instanceof PointerType pointer) {
                spaces.put(call.row.parameters().get(i) == CType.CODE ? 0 : placeholder++, pointer.space());
            }
        }
        List<String> words = call.row.words();
        String file = words.getFirst();
        if (!spaces.isEmpty()) {
            // Functions of one pointer and of two can then share what they call.
            spaces.putIfAbsent(FIRST_PLACEHOLDER + 1, Objects.requireNonNull(spaces.get(FIRST_PLACEHOLDER)));
            file += CType.SIZE.in(module.types(), target).scalarBits();
        }
        Function function =
                open(file, spaces).link(words.size() > 1 ? words.getLast() : call.row.name(), call.call.position());
        Value result = builder.call(function, arguments.toArray(new Value[0]));
        return result.type().isVoid() ? null : result;
    }

    private RuntimeLibrary open(String file, Map<Integer, Integer> spaces) {
        return files.computeIfAbsent(file, unused -> new HashMap<>())
                .computeIfAbsent(spaces, unused -> new RuntimeLibrary(module, file, spaces));
    }

    /** Takes the destination, which it returns, the source, the length, and perhaps the room at the destination. */
    private static Value write(Intrinsic intrinsic, List<Value> arguments, Builder builder) {
        Value length = arguments.get(2);
        if (arguments.size() > 3) {
            SupportArithmetic.trapIf(builder.compare(Predicate.UGT, length, arguments.getLast()), builder);
        }
        builder.intrinsic(
                intrinsic, MarkerType.VOID, arguments.getFirst(), arguments.get(1), length, IntConstant.FALSE);
        return arguments.getFirst();
    }

    private static Value lowByte(Value value, Builder builder) {
        return value instanceof IntConstant known
                ? Constant.integer(IntType.I8, known.signed())
                : builder.zextOrTrunc(value, IntType.I8);
    }

    private Value print(RuntimeCall call, List<Value> arguments, Builder builder) {
        return new SpirvBuilder(builder, target, "'" + call.row.name() + "'")
                .emit(
                        Objects.requireNonNull(SpirvOperations.named("ocl_printf")),
                        IntType.I32,
                        null,
                        arguments.toArray(new Value[0]));
    }

    private Value format(String text, RuntimeCall call) {
        return formats.computeIfAbsent(text, unused -> {
            List<Constant> bytes = new ArrayList<>();
            (text + '\0').chars().forEach(each -> bytes.add(Constant.integer(IntType.I8, each)));
            Constant initializer = Constant.aggregate(module.types().array(IntType.I8, bytes.size()), bytes);
            GlobalVariable variable =
                    module.addPrivateVariable(AddressSpace.CONSTANT, initializer, call.call.position());
            variable.setConstant(true);
            return variable;
        });
    }

    /**
     * A shader's variables belong to one invocation, which never has to wait. Where they are shared the others would wait
     * for the first, and work-items that run in lockstep would do so for ever.
     */
    private Value acquire(Value guard, Builder builder) {
        int space = Addresses.withoutCasts(guard).type().addressSpace();
        if (target.hasKernels() || space == AddressSpace.WORKGROUP || AddressSpace.holdsBlocks(space)) {
            throw new InputException("this initializes a static local variable, and work-items cannot wait for one"
                    + " of them to do so; make it constexpr, or use -fno-threadsafe-statics if they never race");
        }
        return builder.zextOrTrunc(builder.compare(Predicate.EQ, builder.load(IntType.I8, guard, 1), 0), IntType.I32);
    }
}
