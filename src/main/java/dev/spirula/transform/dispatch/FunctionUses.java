package dev.spirula.transform.dispatch;

import dev.spirula.concurrent.Workers;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.Constant;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Tells the uses of a function that need its number from those that name it: calls, and operands of builtins. */
final class FunctionUses {
    private FunctionUses() {}

    /** Whether the module has an indirect call, or takes an address that no other step will consume. */
    static boolean needDispatch(IrModule module, Workers workers) {
        for (GlobalVariable variable : module.variables()) {
            if (holdsAddress(variable.initializer())) {
                return true;
            }
        }
        AtomicBoolean found = new AtomicBoolean();
        workers.forEach(module.definitions(Function::mayUseFunctionPointers), function -> {
            if (!found.get() && function.anyInstruction(FunctionUses::needsDispatch)) {
                found.set(true);
            }
        });
        return found.get();
    }

    private static boolean needsDispatch(Instruction instruction) {
        int count = instruction.argumentCount();
        for (int i = 0; i < count; i++) {
            if (instruction.operand(i) instanceof Constant constant
                    && holdsAddress(constant)
                    && builtinOperand(instruction, i) == null) {
                return true;
            }
        }
        return isDispatched(instruction);
    }

    /** The literal of an OpenCL block holds the address of its function, but only an indirect call would read that. */
    private static boolean holdsAddress(@Nullable Constant constant) {
        if (constant == null || !constant.isSymbolic()) {
            return false;
        }
        for (Constant part : constant.parts()) {
            if (holdsAddress(part)) {
                return true;
            }
        }
        return constant instanceof Function function && !function.name().contains("_block_invoke");
    }

    /** Whether {@code instruction} calls a pointer that is not just a cast of a function. */
    static boolean isDispatched(Instruction instruction) {
        return instruction.isIndirectCall() && !(Addresses.withoutCasts(instruction.callee()) instanceof Function);
    }

    /** The function at this operand, if {@code user} will be a SPIR-V instruction that names it, as an enqueue does. */
    static @Nullable Function builtinOperand(Instruction user, int index) {
        Function callee = user.calledFunction();
        return callee != null
                        && callee.isDeclaration()
                        && Addresses.withoutCasts(user.operand(index)) instanceof Function function
                        && (callee.name().contains("__spirv_")
                                || callee.name().startsWith("__enqueue_kernel")
                                || callee.name().startsWith("__get_kernel_"))
                ? function
                : null;
    }
}
