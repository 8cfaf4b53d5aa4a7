package dev.spirula.lower;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.InlineAssembly;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.PointerType;
import dev.spirula.ir.Value;
import dev.spirula.lower.builtin.Builtins;
import dev.spirula.lower.emit.Addressing;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.lower.emit.Symbols;
import dev.spirula.spirv.Op;

/** Lowers calls: of builtins to their instructions, and of all other functions to {@code OpFunctionCall}. */
final class CallLowering {
    private final FunctionEmitter out;
    private final Builtins builtins;
    private final Addressing addressing;

    CallLowering(FunctionEmitter out, Builtins builtins, Addressing addressing) {
        this.out = out;
        this.builtins = builtins;
        this.addressing = addressing;
    }

    int call(Instruction call) {
        Function callee = call.calledFunction();
        if (callee == null) {
            throw new InputException(
                    call.callee() instanceof InlineAssembly
                            ? "SPIR-V has no inline assembly without --spirv-ext=+SPV_INTEL_inline_assembly"
                            : "SPIR-V has no indirect calls without --spirv-ext=+SPV_INTEL_function_pointers");
        }
        if (callee.isDeclaration()) {
            Builtins.Match builtin = builtins.find(callee);
            if (builtin != null) {
                return builtin.lower(out, call);
            }
            if (callee.name().startsWith("llvm.")) {
                throw new InputException("intrinsic '" + callee.name() + "' is not supported");
            }
        }
        if (call.argumentCount() != callee.parameters().size()) {
            throw new InputException("'" + callee.name() + "' is variadic, and SPIR-V has no variadic functions");
        }
        Symbols.Callee symbol = out.module().symbols().function(callee);
        int[] operands = new int[call.argumentCount() + 1];
        operands[0] = symbol.id();
        for (int i = 0; i < call.argumentCount(); i++) {
            Value argument = call.operand(i);
            operands[i + 1] = argument.type() instanceof PointerType
                    ? addressing.argument(out, symbol.pointees().get(i), argument)
                    : out.id(argument);
        }
        return out.value(Op.FunctionCall, call.type(), operands);
    }
}
