package dev.spirula.lower;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.InlineAssembly;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.Addressing;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.lower.emit.FunctionPointers;
import dev.spirula.lower.emit.ParameterPointees;
import dev.spirula.lower.emit.Symbols;
import dev.spirula.lower.extension.AssemblyCalls;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import java.util.List;

/** Lowers direct calls, indirect calls and calls of inline assembly. */
final class CallLowering {
    private final FunctionEmitter out;
    private final Addressing addressing;
    private final Words operands = new Words();

    CallLowering(FunctionEmitter out, Addressing addressing) {
        this.out = out;
        this.addressing = addressing;
    }

    int call(Instruction call) {
        Function callee = call.calledFunction();
        if (callee == null) {
            return callIndirectly(call);
        }
        if (callee.isDeclaration()) {
            checkImportable(callee.name());
            FunctionPointers.checkImport(callee);
        }
        if (callee.isEntryPoint() && !callee.isDeclaration()) {
            throw new InputException("entry point '" + callee.name() + "' is called, which SPIR-V forbids");
        }
        if (call.argumentCount() != callee.parameters().size()) {
            throw new InputException("'" + callee.name() + "' is variadic, and SPIR-V has no variadic functions");
        }
        Symbols.Callee symbol = out.module().symbols().function(callee);
        return out.value(
                Op.FunctionCall, call.type(), operands(symbol.id(), call, callee.attributes(), symbol.pointees()));
    }

    private void checkImportable(String name) {
        if (name.startsWith(Intrinsic.PREFIX) && !out.target().importsIntrinsic(name)) {
            throw UnknownIntrinsics.refuse(name);
        }
    }

    private int callIndirectly(Instruction call) {
        List<Type> pointees = ParameterPointees.stated(call.call().signature(), call.callAttributes());
        if (call.argumentCount() != pointees.size()) {
            throw new InputException("SPIR-V has no variadic functions");
        }
        if (call.callee() instanceof InlineAssembly assembly) {
            int callee = AssemblyCalls.callee(out.module(), call, assembly, pointees);
            return out.value(Op.AsmCallINTEL, call.type(), operands(callee, call, call.callAttributes(), pointees));
        }
        int callee = FunctionPointers.callee(out, call, pointees);
        return out.value(
                Op.FunctionPointerCallINTEL, call.type(), operands(callee, call, call.callAttributes(), pointees));
    }

    private Words operands(int callee, Instruction call, AttributeList attributes, List<Type> pointees) {
        operands.clear();
        operands.add(callee);
        for (int i = 0; i < call.argumentCount(); i++) {
            Value argument = call.operand(i);
            if (OperationLowering.isSampledImage(argument)) {
                throw new InputException(
                        "SPIR-V cannot pass a sampled image to a function; pass the image and the sampler");
            } else if (!(argument.type() instanceof PointerType)) {
                operands.add(out.id(argument));
            } else if (out.types().hasUntypedPointers()
                    && attributes.parameter(i).pointee() != null) {
                operands.add(out.typedPointerTo(pointees.get(i), argument));
            } else {
                operands.add(addressing.argument(out, pointees.get(i), argument));
            }
        }
        return operands;
    }
}
