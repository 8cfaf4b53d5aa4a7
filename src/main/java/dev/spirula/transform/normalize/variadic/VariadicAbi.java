package dev.spirula.transform.normalize.variadic;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.type.Type;

/** Where variadic arguments lie, and what a {@code va_list} holds. */
interface VariadicAbi {
    /** Stores the variadic arguments of {@code call}, and returns the pointer that its callee gets in their place. */
    Value pass(Instruction call, Builder builder);

    /** Does {@code va_start}, with what {@link #pass} returned. */
    void start(Value list, Value passed, Builder builder);

    /** Does {@code va_copy}. */
    void copy(Value list, Value source, Builder builder);

    /** Does the instruction {@code va_arg}. */
    Value next(Value list, Type type, Builder builder);
}
