package dev.spirula.read.text;

import dev.spirula.ir.Value;
import dev.spirula.ir.type.Type;

/** Where an operation's operands come from: a function's body, or a constant expression. */
interface OperandSource {
    /** A value whose type has been read. */
    Value value(Type type);

    /** A type and a value. */
    Value typedValue();
}
