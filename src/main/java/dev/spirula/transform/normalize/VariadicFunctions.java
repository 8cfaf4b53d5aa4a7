package dev.spirula.transform.normalize;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Parameters;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Replaces the {@code ...} of each definition, which SPIR-V lacks, by a pointer to the variadic arguments. The caller
 * lays them out like a structure. A {@code va_list} points to the next argument, as clang expects on SPIR-V.
 *
 * <pre>
 * call @f(i32 1, double %x)   becomes   %rest = alloca { double }
 *                                       store double %x, ptr %rest
 *                                       call @f(i32 1, ptr %rest)
 * </pre>
 */
public final class VariadicFunctions {
    private final IrModule module;
    private final Set<Function> variadic = new HashSet<>();

    /** The type of the pointer in a {@code va_list}. It is generic if the front end's own pointers are. */
    private PointerType cursorType;

    private VariadicFunctions(IrModule module) {
        this.module = module;
        this.cursorType = module.types().pointer(module.layout().allocaSpace());
    }

    public static void run(IrModule module, Workers workers) {
        VariadicFunctions pass = new VariadicFunctions(module);
        List<Function> definitions = module.definitions();
        for (Function function : definitions) {
            if (function.signature().isVariadic()) {
                pass.note(function);
            }
        }
        for (Function function : pass.variadic) {
            pass.addParameter(function);
        }
        List<Function> affected =
                pass.variadic.isEmpty() ? module.definitions(VariadicFunctions::mayUseArgumentList) : definitions;
        workers.forEach(affected, function -> Rewriter.rewrite(module, function, pass::isAffected, pass::rewrite));
    }

    private static boolean mayUseArgumentList(Function function) {
        return function.mayContain(Opcode.VA_ARG)
                || function.mayCall(Intrinsic.VA_START)
                || function.mayCall(Intrinsic.VA_COPY)
                || function.mayCall(Intrinsic.VA_END);
    }

    private void note(Function function) {
        if (function.isKernel()) {
            throw new InputException(function.position(), "a kernel cannot be variadic");
        }
        variadic.add(function);
        if (function.anyInstruction(
                call -> call.is(Intrinsic.VA_START) && call.operand(0).type().addressSpace() == AddressSpace.GENERIC)) {
            cursorType = module.types().pointer(AddressSpace.GENERIC);
        }
    }

    private void addParameter(Function function) {
        Parameters.append(module, function, List.of(cursorType));
        function.setAttributes(function.attributes().touchingMemory());
    }

    private boolean isAffected(Instruction instruction) {
        return switch (instruction.opcode()) {
            case VA_ARG -> true;
            case CALL -> instruction.call().signature().isVariadic() && variadic.contains(instruction.calledFunction());
            case INTRINSIC ->
                instruction.is(Intrinsic.VA_START)
                        || instruction.is(Intrinsic.VA_COPY)
                        || instruction.is(Intrinsic.VA_END);
            default -> false;
        };
    }

    private @Nullable Value rewrite(Instruction instruction, Builder builder) {
        if (instruction.opcode() == Opcode.CALL) {
            return call(instruction, builder);
        }
        Value list = instruction.operand(0);
        if (instruction.opcode() == Opcode.VA_ARG) {
            return nextArgument(list, instruction.type(), builder);
        }
        long alignment = module.layout().alignment(cursorType);
        if (instruction.is(Intrinsic.VA_COPY)) {
            builder.store(list, builder.load(cursorType, instruction.operand(1), alignment), alignment);
        } else if (instruction.is(Intrinsic.VA_START)) {
            if (!variadic.contains(builder.function())) {
                throw new InputException("llvm.va_start is called in a function that is not variadic");
            }
            builder.store(list, builder.function().parameters().getLast(), alignment);
        }
        return null;
    }

    private Value nextArgument(Value list, Type type, Builder builder) {
        DataLayout layout = module.layout();
        Value cursor = builder.load(cursorType, list, layout.alignment(cursorType));
        Value argument = alignUp(builder, cursor, layout.alignment(type));
        builder.store(list, builder.addBytes(argument, layout.allocSize(type)), layout.alignment(cursorType));
        return builder.load(type, argument, layout.alignment(type));
    }

    private static Value alignUp(Builder builder, Value pointer, long alignment) {
        Value address = builder.cast(Opcode.PTR_TO_INT, pointer, builder.addressType(pointer.type()));
        return builder.addBytes(pointer, builder.and(builder.negate(address), alignment - 1));
    }

    private Value call(Instruction call, Builder builder) {
        int fixed = call.call().signature().parameters().size();
        List<Value> further = new ArrayList<>();
        for (int i = fixed; i < call.argumentCount(); i++) {
            Attributes attributes = call.callAttributes().parameter(i);
            Type copied = attributes.has(Attribute.BY_VALUE) ? attributes.pointee() : null;
            further.add(
                    copied == null
                            ? call.operand(i)
                            : copyOf(call.operand(i), copied, attributes.alignment(), builder));
        }
        Value[] arguments = Arrays.copyOf(call.copyOperands(), fixed + 1);
        arguments[fixed] = further.isEmpty() ? Constant.zero(cursorType) : layOut(further, builder);
        return builder.callLike(call, (Function) call.callee(), arguments);
    }

    /** clang expects a {@code byval} argument as a pointer, so the caller makes the copy. */
    private Value copyOf(Value pointer, Type type, long statedAlignment, Builder builder) {
        long alignment =
                statedAlignment != 0 ? statedAlignment : module.layout().alignment(type);
        Value copy = allocateInEntry(type, alignment, builder);
        builder.store(copy, builder.load(type, pointer, alignment), alignment);
        return builder.cast(Opcode.ADDRSPACE_CAST, copy, pointer.type());
    }

    /** The memory is free again after the call, so a call in a loop needs only one variable. */
    private Value allocateInEntry(Type type, long alignment, Builder builder) {
        Instruction variable = new Builder(module, builder.function()).alloca(type, alignment);
        builder.function().entry().instructions().addFirst(variable);
        return variable;
    }

    private Value layOut(List<Value> values, Builder builder) {
        List<Type> members = values.stream().map(Value::type).toList();
        DataLayout layout = module.layout();
        Type struct = module.types().struct(members, false);
        Value buffer = allocateInEntry(struct, layout.alignment(struct), builder);
        for (int i = 0; i < values.size(); i++) {
            builder.store(
                    builder.addBytes(buffer, layout.offsetOf(struct, i)),
                    values.get(i),
                    layout.alignment(members.get(i)));
        }
        return builder.cast(Opcode.ADDRSPACE_CAST, buffer, cursorType);
    }
}
