package dev.spirula.link;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Spelling;
import dev.spirula.ir.Alias;
import dev.spirula.ir.Block;
import dev.spirula.ir.CallingConvention;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.edit.Builder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the functions that {@code --entry} names, and makes entry points of them. */
public final class NamedEntries {
    /** What to tell the user of a result that neither a host nor a linker could use. */
    public static final String NONE =
            "there is no kernel, shader or exported function; name a function with --entry to make it a kernel";

    private final List<OpenPart> parts;
    private final SymbolTable symbols;

    NamedEntries(List<OpenPart> parts, SymbolTable symbols) {
        this.parts = parts;
        this.symbols = symbols;
    }

    /** A function, or an alias of one: Zig exports by aliases, and optimizers merge equal functions into them. */
    GlobalValue find(String name) {
        GlobalValue found = symbols.definition(name);
        List<String> known = new ArrayList<>();
        for (int i = 0; i < parts.size() && found == null; i++) {
            for (GlobalValue global : parts.get(i).globals) {
                if (functionOf(global) != null && parts.get(i).unit.defines(global)) {
                    known.add(global.name());
                    found = global.name().equals(name) ? global : found;
                }
            }
        }
        if (found == null) {
            throw new InputException("--entry names '" + name + "', which no input defines" + hint(name, known));
        } else if (functionOf(found) == null) {
            throw new InputException(found.position(), "--entry names '" + name + "', which is not a function");
        }
        return found;
    }

    /** C++ and Rust mangle a name as its length and itself. */
    private static String hint(String name, List<String> known) {
        for (String candidate : known) {
            if (candidate.startsWith("_") && candidate.contains(name.length() + name)) {
                return "; did you mean '" + candidate + "'? It takes the name that the IR has";
            }
        }
        return Spelling.suggestion(name, known);
    }

    private static @Nullable Function functionOf(GlobalValue global) {
        Value named = global instanceof Alias alias ? Addresses.withoutCasts(alias.aliasee()) : global;
        return named instanceof Function function ? function : null;
    }

    /** Makes the only entry points of what {@link #find} gave, once that is in {@code module}. */
    static void makeTheEntryPoints(List<GlobalValue> entries, IrModule module) {
        Set<Function> entryPoints = new HashSet<>();
        for (GlobalValue entry : entries) {
            entryPoints.add(makeEntryPoint(entry, module));
        }
        for (Function kernel : module.definitions(Function::isKernel)) {
            if (!entryPoints.contains(kernel)) {
                kernel.setConvention(CallingConvention.SPIR_FUNC);
            }
        }
    }

    private static Function makeEntryPoint(GlobalValue named, IrModule module) {
        Function function = functionOf(named);
        if (function == null || function.isDeclaration()) {
            throw new InputException(named.position(), "--entry names '" + named.name() + "', which has no body");
        } else if (named == function && function.isEntryPoint()) {
            return function;
        } else if (!function.signature().result().isVoid()
                || function.signature().isVariadic()) {
            throw new InputException(
                    named.position(),
                    "'" + named.name() + "' cannot be a kernel, which returns nothing and is not variadic; call it from"
                            + " a function that stores its result through a pointer");
        }
        Function kernel = named == function ? function : callerOf(function, named, module);
        kernel.setConvention(CallingConvention.SPIR_KERNEL);
        kernel.setLinkage(Linkage.EXTERNAL);
        return kernel;
    }

    private static Function callerOf(Function callee, GlobalValue alias, IrModule module) {
        Function caller = module.addInternalFunction(alias.name(), callee.signature(), alias.position());
        alias.setLinkage(Linkage.INTERNAL);
        caller.setAttributes(callee.attributes());
        Builder builder = new Builder(module, caller);
        builder.enter(new Block());
        builder.call(callee, caller.parameters().toArray(new Value[0]));
        builder.ret(null);
        return caller;
    }
}
