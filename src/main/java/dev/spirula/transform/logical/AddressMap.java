package dev.spirula.transform.logical;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Local;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.constant.Constant;
import dev.spirula.transform.logical.root.Address;
import dev.spirula.transform.logical.root.Address.Descriptor;
import dev.spirula.transform.logical.root.Root;
import dev.spirula.transform.logical.root.Roots;
import java.util.Objects;

/** The {@link Address} of each pointer and handle of one function. */
final class AddressMap {
    private final Roots roots;
    private final ValueMap<Address> locals;

    AddressMap(Roots roots, Function function) {
        this.roots = roots;
        this.locals = new ValueMap<>(function);
    }

    void define(Local local, Address address) {
        locals.put(local, address);
    }

    Address of(Value value) {
        if (value instanceof GlobalVariable) {
            return ofRoot(value, Descriptor.FIRST);
        }
        return value instanceof Constant ? Address.NULL : Objects.requireNonNull(locals.get(value));
    }

    /** The first byte of the root of a global, an alloca, a parameter or a binding. */
    Address ofRoot(Value source, Descriptor descriptor) {
        Root root = roots.of(source);
        return Address.of(root, root.isArrayOfResources() ? descriptor : Descriptor.FIRST);
    }
}
