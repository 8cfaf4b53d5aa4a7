package dev.spirula.transform.logical.root;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.type.Type;
import java.util.List;

/** How an {@link Address} is packed into the bits of a pointer. Arithmetic on those bits agrees with that on pointers. */
interface AddressFormat {
    /** The type that holds the bits. It is laid out like a pointer. */
    Type carrier();

    /** What tells apart the things that pointers lead into, as an {@code i32}. */
    Value base(Address address, Builder builder);

    /** The bits of the address that has this base and this offset. */
    long bitsOf(long base, long offset);

    Constant constant(long bits);

    Value encode(Value base, Value offset, Builder builder);

    Address decode(Value encoded, List<Root> hosts, Builder builder);

    Value toInteger(Value encoded, Type integer, Builder builder);

    Value fromInteger(Value integer, Builder builder);
}
