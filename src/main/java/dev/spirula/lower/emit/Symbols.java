package dev.spirula.lower.emit;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.module.SpirvModule;
import dev.spirula.target.Target;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntSupplier;

/** The ids of the module's variables and functions. Variables are entered before any function body is lowered. */
public final class Symbols {
    /**
     * A function as its callers see it.
     *
     * @param pointees what each parameter points to, if it is a pointer
     */
    public record Callee(int id, List<Type> pointees) {}

    private final SpirvModule spirv;
    private final boolean hasFunctionPointers;
    private final Map<GlobalVariable, Integer> variables = new IdentityHashMap<>();
    private final ConcurrentHashMap<Function, Callee> functions = new ConcurrentHashMap<>();
    private final ConcurrentHashMap<Long, Integer> builtIns = new ConcurrentHashMap<>();
    private final Map<String, Function> nameOwners = new HashMap<>();

    Symbols(SpirvModule spirv, Target target, List<Function> all) {
        this.hasFunctionPointers = target.hasFunctionPointers();
        this.spirv = spirv;
        for (Function function : all) {
            if (function.hasExternalName() || function.isKernel() || !nameOwners.containsKey(function.name())) {
                nameOwners.put(function.name(), function);
            }
        }
    }

    /**
     * Whether {@code function} may have its name in the module. Internal functions from several files can share one, and
     * OpenCL's drivers take two functions of one name for the same.
     */
    public boolean ownsName(Function function) {
        return nameOwners.get(function.name()) == function;
    }

    public void define(GlobalVariable variable, int id) {
        variables.put(variable, id);
    }

    public boolean isDefined(GlobalVariable variable) {
        return variables.containsKey(variable);
    }

    /** The variable's id, which points to its value type. */
    public int variable(GlobalVariable variable) {
        Integer id = variables.get(variable);
        if (id == null) {
            throw new InputException("'@" + variable.name() + "' cannot be used here");
        }
        return id;
    }

    /** Thread-safe, provided that no thread changes the function's body. */
    public Callee function(Function function) {
        Callee known = functions.get(function);
        return known != null
                ? known
                : functions.computeIfAbsent(function, key -> new Callee(spirv.reserveId(), pointees(key)));
    }

    /** Other modules and indirect callers cannot see the body, so for them only attributes decide pointees. */
    private List<Type> pointees(Function function) {
        return (hasFunctionPointers || function.isExported()) && !function.isKernel()
                ? ParameterPointees.stated(function.signature(), function.attributes())
                : ParameterPointees.of(function);
    }

    /** The variable for a built-in, which {@code declare} makes at the first request. */
    int builtIn(int builtIn, Type type, IntSupplier declare) {
        Long key = (long) builtIn << Integer.SIZE | type.id();
        Integer known = builtIns.get(key);
        return known != null ? known : builtIns.computeIfAbsent(key, unused -> declare.getAsInt());
    }

    /** Whether anything has asked for the function's id. */
    public boolean isReferenced(Function function) {
        return functions.containsKey(function);
    }
}
