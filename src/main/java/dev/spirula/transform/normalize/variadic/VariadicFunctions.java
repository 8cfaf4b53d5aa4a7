package dev.spirula.transform.normalize.variadic;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Parameters;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.PointerType;
import dev.spirula.target.HostAbi;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Replaces the {@code ...} of each definition, which SPIR-V lacks, by a pointer to the variadic arguments. The caller
 * lays them out as the {@link VariadicAbi} of the input's own triple has them.
 *
 * <pre>
 * call @f(i32 1, double %x)   becomes   %rest = alloca { double }
 *                                       store double %x, ptr %rest
 *                                       call @f(i32 1, ptr %rest)
 * </pre>
 */
public final class VariadicFunctions {
    private final IrModule module;
    private final HostAbi host;
    private final Set<Function> variadic = new HashSet<>();

    /** The type of the pointer in a {@code va_list}. It is generic if the front end's own pointers are. */
    private PointerType cursorType;

    private VariadicFunctions(IrModule module) {
        this.module = module;
        this.host = HostAbi.of(module.triple());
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
        if (host == HostAbi.NONE
                && function.anyInstruction(call ->
                        call.is(Intrinsic.VA_START) && call.operand(0).type().addressSpace() == AddressSpace.GENERIC)) {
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
        } else if (host == HostAbi.OTHER) {
            throw new InputException(
                    "the va_list of '" + module.triple() + "' is not supported; compile for SPIR-V, x86-64 or AArch64");
        }
        Function function = builder.function();
        VariadicAbi abi = abiOf(function);
        Value list = instruction.operand(0);
        if (instruction.opcode() == Opcode.VA_ARG) {
            return abi.next(list, instruction.type(), builder);
        } else if (instruction.is(Intrinsic.VA_COPY)) {
            abi.copy(list, instruction.operand(1), builder);
        } else if (instruction.is(Intrinsic.VA_START)) {
            if (!variadic.contains(function)) {
                throw new InputException("llvm.va_start is called in a function that is not variadic");
            }
            abi.start(list, function.parameters().getLast(), builder);
        }
        return null;
    }

    private Value call(Instruction call, Builder builder) {
        Function callee = (Function) call.callee();
        int fixed = call.call().signature().parameters().size();
        Value[] arguments = Arrays.copyOf(call.copyOperands(), fixed + 1);
        arguments[fixed] = abiOf(callee).pass(call, builder);
        return builder.callLike(call, callee, arguments);
    }

    /** Under an unknown ABI nothing may read the arguments, so any layout will do. */
    private VariadicAbi abiOf(Function function) {
        return switch (host.under(function.convention())) {
            case NONE, OTHER -> new SpirvAbi(cursorType);
            case X86_64_SYSTEM_V -> new SystemVAbi();
            case X86_64_WINDOWS -> StackAbi.X86_64_WINDOWS;
            case AARCH64_STANDARD -> new ArmAbi();
            case AARCH64_APPLE -> StackAbi.AARCH64_APPLE;
            case AARCH64_WINDOWS -> StackAbi.AARCH64_WINDOWS;
        };
    }
}
