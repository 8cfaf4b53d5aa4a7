package dev.spirula.ir.type;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** The signature of a function or a call. */
public final class FunctionType extends Type {
    private final Type result;
    private final List<Type> parameters;
    private final boolean variadic;

    FunctionType(int id, Type result, List<Type> parameters, boolean variadic) {
        super(id, withResult(parameters, result), false);
        this.result = result;
        this.parameters = parameters;
        this.variadic = variadic;
    }

    private static List<Type> withResult(List<Type> parameters, Type result) {
        List<Type> all = new ArrayList<>(parameters);
        all.add(result);
        return all;
    }

    public Type result() {
        return result;
    }

    public List<Type> parameters() {
        return parameters;
    }

    public boolean isVariadic() {
        return variadic;
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", result + " (", ")");
        for (Type parameter : parameters) {
            text.add(parameter.brief());
        }
        return (variadic ? text.add("...") : text).toString();
    }
}
