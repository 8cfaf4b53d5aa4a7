package dev.spirula.transform.physical;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Calls of {@code printf}, under either of its names. */
public final class Printf {
    private Printf() {}

    static boolean isDeclaration(Function function) {
        return function.isDeclaration()
                && (function.name().equals("printf") || function.name().contains("__spirv_ocl_printf"));
    }

    public static boolean isCall(Instruction instruction) {
        Function callee = instruction.calledFunction();
        return callee != null && isDeclaration(callee);
    }

    /** The declaration is never written, so a call whose arguments have changed their types may have its own. */
    public static Value withOwnTypes(Instruction call, Builder builder) {
        FunctionType old = call.call().signature();
        List<Type> parameters = new ArrayList<>();
        for (int i = 0; i < old.parameters().size(); i++) {
            parameters.add(call.operand(i).type());
        }
        Function callee = (Function) call.callee();
        FunctionType signature = builder.types().function(old.result(), parameters, old.isVariadic());
        Function fitting = new Function(callee.name(), (PointerType) callee.type(), signature, callee.position());
        return builder.call(fitting, Arrays.copyOf(call.copyOperands(), call.argumentCount()));
    }

    /** The arguments of a call with this format that are printed as addresses. The format itself is argument 0. */
    static BitSet addressArguments(String format) {
        BitSet addresses = new BitSet();
        int argument = 0;
        boolean inConversion = false;
        for (int i = 0; i < format.length(); i++) {
            char next = format.charAt(i);
            if (next == '%') {
                inConversion = !inConversion;
            } else if (inConversion && next == '*') {
                argument++;
            } else if (inConversion && "diouxXfFeEgGaAcsp".indexOf(next) >= 0) {
                addresses.set(++argument, next == 'p');
                inConversion = false;
            }
        }
        return addresses;
    }
}
