package dev.spirula.ir.edit;

import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** Changes the parameters of a definition. */
public final class Parameters {
    private Parameters() {}

    /**
     * Moves pointer parameters to the address spaces of {@code types}, and casts each back to its old type at the start
     * of the body. The caller updates any calls.
     */
    public static void move(IrModule module, Function function, java.util.function.Function<Parameter, Type> types) {
        Builder builder = new Builder(module, function);
        Replacements replacements = new Replacements(function);
        for (Parameter old : retype(module, function, types)) {
            Parameter moved = function.parameters().get(old.index());
            replacements.replace(old, builder.cast(Opcode.ADDRSPACE_CAST, moved, old.type()));
        }
        replacements.apply();
        builder.prependToEntry();
    }

    /** Adds parameters after the others, and leaves the function not variadic. The caller updates any calls. */
    public static void append(IrModule module, Function function, List<Type> added) {
        List<Parameter> old = function.parameters();
        List<Type> all = new ArrayList<>(function.signature().parameters());
        all.addAll(added);
        function.setSignature(module.types().function(function.signature().result(), all, false));
        Replacements replacements = new Replacements(function);
        for (Parameter parameter : old) {
            Parameter successor = function.parameters().get(parameter.index());
            successor.setName(parameter.name());
            replacements.replace(parameter, successor);
        }
        replacements.apply();
    }

    /** Makes new parameters with the old names, and returns the old ones, whose uses the caller replaces. */
    public static List<Parameter> retype(
            IrModule module, Function function, java.util.function.Function<Parameter, Type> types) {
        List<Parameter> old = function.parameters();
        List<Type> changed = new ArrayList<>();
        for (Parameter parameter : old) {
            changed.add(types.apply(parameter));
        }
        FunctionType signature = function.signature();
        function.setSignature(module.types().function(signature.result(), changed, signature.isVariadic()));
        for (Parameter parameter : old) {
            function.parameters().get(parameter.index()).setName(parameter.name());
        }
        return old;
    }
}
