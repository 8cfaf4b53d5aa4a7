package dev.spirula.transform.dispatch;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * All that matters of an indirect call but its callee and the values that it passes.
 *
 * @param arguments the type of each argument, the variadic ones too
 * @param passing the attributes that say how each argument is passed
 */
record CallForm(
        FunctionType signature,
        List<Type> arguments,
        List<Attributes> passing,
        boolean usesResult,
        boolean isConvergent) {

    static CallForm of(Instruction call, boolean usesResult) {
        List<Type> arguments = new ArrayList<>();
        List<Attributes> passing = new ArrayList<>();
        for (int i = 0; i < call.argumentCount(); i++) {
            arguments.add(call.operand(i).type());
            passing.add(passingOf(call.callAttributes().parameter(i)));
        }
        boolean isConvergent = call.callAttributes().function().has(Attribute.CONVERGENT);
        return new CallForm(call.call().signature(), arguments, passing, usesResult, isConvergent);
    }

    private static Attributes passingOf(Attributes stated) {
        if (stated.has(Attribute.BY_VALUE)) {
            return stated;
        }
        return stated.has(Attribute.SIGN_EXTEND) ? Attributes.NONE.with(Attribute.SIGN_EXTEND) : Attributes.NONE;
    }

    /** Whether the types agree, or differ only in ways that C programs count on and that calling conventions allow. */
    boolean canCall(Function function, DataLayout layout) {
        List<Type> parameters = function.signature().parameters();
        if (parameters.size() > arguments.size()) {
            return false;
        }
        for (int i = 0; i < parameters.size(); i++) {
            if (!passAlike(arguments.get(i), parameters.get(i), layout)) {
                return false;
            }
        }
        return !usesResult || passAlike(function.signature().result(), signature.result(), layout);
    }

    /** Whether {@code function} takes every argument, and has a result just if the call does. */
    boolean hasArityOf(Function function) {
        FunctionType other = function.signature();
        return other.parameters().size() == signature.parameters().size()
                && other.result().isVoid() == signature.result().isVoid();
    }

    private static boolean passAlike(Type first, Type second, DataLayout layout) {
        if (first == second) {
            return true;
        }
        if (first instanceof PointerType && second instanceof PointerType) {
            return first.addressSpace() != AddressSpace.CONSTANT && second.addressSpace() != AddressSpace.CONSTANT;
        }
        if (isWord(first) && isWord(second)) {
            return Math.max(layout.bits(first), Integer.SIZE) == Math.max(layout.bits(second), Integer.SIZE);
        }
        // Two files may have two names for one structure.
        return first.isAggregate()
                && second.isAggregate()
                && first.isSized()
                && second.isSized()
                && layout.allocSize(first) == layout.allocSize(second);
    }

    private static boolean isWord(Type type) {
        return type instanceof IntType || type instanceof PointerType;
    }
}
