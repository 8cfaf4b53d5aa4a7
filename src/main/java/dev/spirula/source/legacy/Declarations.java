package dev.spirula.source.legacy;

import dev.spirula.ir.CallingConvention;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.PointerType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Declares the builtins that a transform calls, once for each name and signature. For one thread. */
final class Declarations {
    private final IrModule module;
    private final Map<List<Object>, Function> declared = new HashMap<>();

    Declarations(IrModule module) {
        this.module = module;
    }

    Function get(String name, FunctionType signature, int position) {
        return declared.computeIfAbsent(List.of(name, signature), unused -> add(name, signature, position));
    }

    private Function add(String name, FunctionType signature, int position) {
        PointerType type = module.types().pointer(module.layout().programSpace());
        Function function = new Function(name, type, signature, position);
        function.setConvention(CallingConvention.SPIR_FUNC);
        module.functions().add(function);
        return function;
    }
}
