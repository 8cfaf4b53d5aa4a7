package dev.spirula.transform.stack;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.TypeMap;
import dev.spirula.target.Target;

/** How much the stack holds, and of which types. Not thread-safe. */
final class StackLimits {
    private final Target target;
    private final TypeMap<Boolean> storable = new TypeMap<>();

    StackLimits(Target target) {
        this.target = target;
    }

    /** In bytes. Twice this still fits in 32 bits. */
    int size() {
        return target.output().stackSize();
    }

    /** Refuses a type that has no bits to put on the stack. */
    void checkHolds(Type type, int position) {
        if (!holds(type)) {
            throw new InputException(
                    position,
                    "a value of type " + type + " cannot be kept on the stack; a recursive function can keep one"
                            + " across its calls only as a parameter that they all pass on unchanged");
        }
    }

    private boolean holds(Type type) {
        if (type instanceof TargetType) {
            // Logical addressing gives each handle a number.
            return target.isAllLogical() && (Handles.isHandle(type) || Handles.isPadding(type));
        } else if (!type.isAggregate()) {
            return true;
        }
        Boolean known = storable.get(type);
        return known != null
                ? known
                : storable.put(type, type.memberTypes().stream().allMatch(this::holds));
    }
}
