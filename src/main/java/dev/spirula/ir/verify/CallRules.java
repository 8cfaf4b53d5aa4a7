package dev.spirula.ir.verify;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Signature;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import java.util.List;

/** The rules for calls. */
final class CallRules {
    private CallRules() {}

    static void check(Instruction call, DataLayout layout) {
        Expect.that(call.argumentCount() >= 0, "it needs a callee");
        if (call.opcode() != Opcode.CALL) {
            IntrinsicRules.check(call, layout);
        } else {
            checkSignature(call);
        }
        List<Attributes> attributes = call.callAttributes().parameters();
        for (int i = 0; i < Math.min(attributes.size(), call.argumentCount()); i++) {
            GlobalRules.checkAttributes(attributes.get(i), call.operand(i).type());
        }
        checkToken(call);
    }

    private static void checkSignature(Instruction call) {
        FunctionType signature = call.call().signature();
        List<Type> parameters = signature.parameters();
        int count = call.argumentCount();
        Type callee = call.callee().type();
        Expect.that(callee instanceof PointerType, "the callee must be a pointer", callee);
        if (count < parameters.size() || (count > parameters.size() && !signature.isVariadic())) {
            throw new InputException(Signature.countMismatch(parameters.size(), signature.isVariadic(), count));
        }
        for (int i = 0; i < count; i++) {
            Type argument = call.operand(i).type();
            if (i < parameters.size() && argument != parameters.get(i)) {
                Expect.type("argument " + (i + 1), parameters.get(i), argument);
            }
            checkPassed(argument, call);
        }
        Expect.type("the result", signature.result(), call.type());
        if (!call.type().isVoid()) {
            checkPassed(call.type(), call);
        }
    }

    private static void checkPassed(Type type, Instruction call) {
        boolean marker = type == MarkerType.METADATA || type == MarkerType.TOKEN;
        if (!marker || !GlobalRules.isUnknownIntrinsic(call.callee())) {
            Expect.sized("what a call passes or returns", type);
        }
    }

    private static void checkToken(Instruction call) {
        Value token = call.convergenceToken();
        if (token == null) {
            Expect.that(!call.is(Intrinsic.CONVERGENCE_LOOP), "it needs a convergence token");
            return;
        }
        Expect.that(
                !call.is(Intrinsic.CONVERGENCE_ENTRY) && !call.is(Intrinsic.CONVERGENCE_ANCHOR),
                "it takes no convergence token");
        Expect.that(
                token instanceof Instruction source
                        && (source.is(Intrinsic.CONVERGENCE_ENTRY)
                                || source.is(Intrinsic.CONVERGENCE_LOOP)
                                || source.is(Intrinsic.CONVERGENCE_ANCHOR)),
                "a convergence token must come from a convergence intrinsic");
    }
}
