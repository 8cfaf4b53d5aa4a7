package dev.spirula.ir.verify;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Refusals;
import dev.spirula.ir.Alias;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The rules for variables, aliases and the headers of functions. */
final class GlobalRules {
    private GlobalRules() {}

    static void check(IrModule module, Refusals refusals) {
        ConstantRules constants = new ConstantRules();
        for (GlobalVariable variable : module.variables()) {
            try {
                checkVariable(variable, constants);
            } catch (InputException fault) {
                refusals.add(within("variable", variable, fault));
            }
        }
        Map<Constant, Boolean> finished = new IdentityHashMap<>();
        for (Alias alias : module.aliases()) {
            try {
                Expect.type("the aliasee", alias.type(), alias.aliasee().type());
                Expect.that(alias.aliasee().isSymbolic(), "the aliasee must be a global or an expression");
                constants.check(alias.aliasee());
                checkAcyclic(alias, finished);
            } catch (InputException fault) {
                refusals.add(within("alias", alias, fault));
                // The search has left its path marked, and other aliases may lead to the same fault.
                break;
            }
        }
        for (Function function : module.functions()) {
            try {
                checkFunction(function);
            } catch (InputException fault) {
                refusals.add(fault);
            }
        }
    }

    static void checkFunction(Function function) {
        try {
            FunctionType signature = function.signature();
            checkLinkage(function);
            checkSignature(signature, function);
            for (Parameter parameter : function.parameters()) {
                checkAttributes(function.attributes().parameter(parameter.index()), parameter.type());
            }
            if (function.isKernel()) {
                Expect.type("the result of a kernel", MarkerType.VOID, signature.result());
                Expect.that(!signature.isVariadic(), "a kernel cannot be variadic");
            }
            Expect.that(function.intrinsic() == null || function.isDeclaration(), "an intrinsic cannot be defined");
        } catch (InputException fault) {
            throw within("function", function, fault);
        }
    }

    /** The attributes of a parameter or an argument of type {@code type}. */
    static void checkAttributes(Attributes attributes, Type type) {
        if (attributes.has(Attribute.ALIGN)) {
            Expect.alignment(attributes.alignment());
        }
        if (attributes.isPassedInMemory() || attributes.has(Attribute.STRUCT_RETURN)) {
            Expect.that(type instanceof PointerType, "byval, byref and sret must stand on a pointer", type);
            Expect.sized(
                    "the type in byval, byref or sret",
                    Objects.requireNonNullElse(attributes.pointee(), MarkerType.VOID));
        }
    }

    /** Whether {@code callee} is an intrinsic that Spirula does not know, and so may take metadata and tokens. */
    static boolean isUnknownIntrinsic(Value callee) {
        return callee instanceof Function function
                && function.isDeclaration()
                && function.name().startsWith(Intrinsic.PREFIX);
    }

    private static void checkVariable(GlobalVariable variable, ConstantRules constants) {
        Type type = variable.valueType();
        Expect.that(!(type instanceof MarkerType || type instanceof FunctionType), "it must hold data", type);
        checkLinkage(variable);
        if (variable.alignment() != 0) {
            Expect.alignment(variable.alignment());
        }
        Constant initializer = variable.initializer();
        if (initializer != null) {
            Expect.sized("its type", type);
            Expect.type("the initialiser", type, initializer.type());
            constants.check(initializer);
        }
    }

    private static void checkLinkage(GlobalValue global) {
        Linkage linkage = global.linkage();
        Expect.that(
                !global.isDeclaration() || linkage == Linkage.EXTERNAL || linkage == Linkage.EXTERN_WEAK,
                "a declaration must have external linkage");
        Expect.that(
                linkage != Linkage.APPENDING
                        || (global instanceof GlobalVariable variable && variable.valueType() instanceof ArrayType),
                "only an array can have appending linkage");
    }

    private static void checkSignature(FunctionType signature, Function function) {
        Type result = signature.result();
        Expect.that(result.isVoid() || canPass(result, function), "the result must be data or void", result);
        for (Type parameter : signature.parameters()) {
            Expect.that(canPass(parameter, function), "a parameter must be data", parameter);
        }
    }

    /** A declaration may mention an opaque structure, as long as nothing calls it. */
    private static boolean canPass(Type type, Function function) {
        if (type instanceof MarkerType) {
            return !type.isVoid() && isUnknownIntrinsic(function);
        }
        return type.isSized() || (function.isDeclaration() && type.isAggregate());
    }

    /** A depth-first search. {@code finished} maps the constants on the path to false, and completed ones to true. */
    private static void checkAcyclic(Alias start, Map<Constant, Boolean> finished) {
        Deque<Constant> stack = new ArrayDeque<>(List.of(start));
        while (!stack.isEmpty()) {
            Constant constant = stack.peek();
            if (finished.putIfAbsent(constant, false) != null) {
                finished.put(stack.pop(), true);
                continue;
            }
            for (Constant part : constant instanceof Alias alias ? List.of(alias.aliasee()) : constant.parts()) {
                Expect.that(finished.getOrDefault(part, true), "it leads to a cycle of aliases");
                stack.push(part);
            }
        }
    }

    private static InputException within(String kind, GlobalValue global, InputException fault) {
        String subject = global.name().isEmpty() ? kind : kind + " '" + global.name() + "'";
        return Expect.within(global.position(), subject, fault);
    }
}
