package dev.spirula.transform.logical.root;

import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.logical.root.Address.Descriptor;
import java.util.List;

/**
 * Pointers of 64 bits. The low word is the offset. The high word is the base, {@code descriptor << tagBits | tag}. A
 * negative offset borrows from the base.
 */
final class WideFormat implements AddressFormat {
    /** Is set in each base if there are device addresses too. No device has memory at 2<sup>62</sup>. */
    private static final int OWN_ADDRESS = 1 << 30;

    private static final int SIGN_BIT = Integer.SIZE - 1;

    private final Type pair;
    private final Type carrier;

    /** How many bits of the base hold the tag: all 32 if the module has no array of resources. */
    private final int tagBits;

    /** The bits of the base that tell an own address from the device's. They count as part of the tag. */
    private final int markBits;

    WideFormat(IrModule module, Roots roots) {
        this.pair = module.types().vector(IntType.I32, 2);
        this.carrier = PointerEncoding.isLaidOutAs(pair, module.types().pointer(AddressSpace.FUNCTION), module.layout())
                ? pair
                : IntType.I64;
        boolean anyArray = false;
        for (Root root : roots.all()) {
            anyArray |= root.isArrayOfResources();
            root.tag |= roots.device() == null ? 0 : OWN_ADDRESS;
        }
        this.markBits = roots.device() == null ? 0 : -OWN_ADDRESS;
        this.tagBits = Integer.SIZE
                - (anyArray ? Integer.numberOfLeadingZeros(roots.all().size()) : 0);
    }

    @Override
    public Type carrier() {
        return carrier;
    }

    @Override
    public Value base(Address address, Builder builder) {
        Value index = address.descriptor().index();
        if (index instanceof Constant constant && constant.isZero()) {
            return address.tag();
        }
        return builder.or(address.tag(), builder.shl(index, tagBits));
    }

    @Override
    public long bitsOf(long base, long offset) {
        return (base << Integer.SIZE) + offset;
    }

    @Override
    public Constant constant(long bits) {
        return carrier instanceof IntType whole
                ? IntConstant.of(whole, bits)
                : Constant.aggregate(
                        pair, List.of(IntConstant.i32((int) bits), IntConstant.i32((int) (bits >>> Integer.SIZE))));
    }

    @Override
    public Value encode(Value base, Value offset, Builder builder) {
        return builder.bitcast(
                builder.compose(pair, List.of(offset, builder.add(base, builder.ashr(offset, SIGN_BIT)))), carrier);
    }

    @Override
    public Address decode(Value encoded, List<Root> hosts, Builder builder) {
        Value words = builder.bitcast(encoded, pair);
        Value offset = builder.extract(words, 0);
        Value base = builder.sub(builder.extract(words, 1), builder.ashr(offset, SIGN_BIT));
        Offset bytes = Offset.of(0, offset, 1);
        if (tagBits == Integer.SIZE) {
            return new Address(hosts, base, Descriptor.FIRST, bytes);
        }
        Descriptor descriptor =
                new Descriptor(builder.lshr(markBits == 0 ? base : builder.and(base, ~markBits), tagBits), true);
        return new Address(hosts, builder.and(base, ((1L << tagBits) - 1) | markBits), descriptor, bytes);
    }

    /** Any result but an {@code i64} holds only the offset, and so needs no 64-bit type. */
    @Override
    public Value toInteger(Value encoded, Type integer, Builder builder) {
        return integer == IntType.I64
                ? builder.bitcast(encoded, integer)
                : builder.zextOrTrunc(builder.extract(builder.bitcast(encoded, pair), 0), integer);
    }

    /** The number of a function or a label is an {@code i32}, and needs no 64-bit type. */
    @Override
    public Value fromInteger(Value integer, Builder builder) {
        if (integer.type() != IntType.I32) {
            return builder.bitcast(builder.zextOrTrunc(integer, IntType.I64), carrier);
        }
        return integer instanceof IntConstant number
                ? constant(number.unsigned())
                : builder.bitcast(builder.insert(Constant.zero(pair), 0, integer), carrier);
    }
}
