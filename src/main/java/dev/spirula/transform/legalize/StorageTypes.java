package dev.spirula.transform.legalize;

import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.TypeMap;
import dev.spirula.ir.type.Types;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives each type a <em>storage type</em> that is legal in memory and has the same size and member offsets: {@code i24}
 * is kept in {@code i32}, and {@code { i1, i128 }} in {@code { i8, [2 x i64] }}, padded if need be.
 */
public final class StorageTypes {
    /** The place of a member that takes no room, and so is left out. */
    public static final int ABSENT = -1;

    /** {@code places} are the indices of a structure's members in its storage type. */
    private record Storage(Type type, int[] places) {}

    private final Types types;
    private final DataLayout layout;
    private final LegalTypes legal;
    private final TypeMap<Storage> cache = new TypeMap<>();

    StorageTypes(IrModule module, LegalTypes legal) {
        this.types = module.types();
        this.layout = module.layout();
        this.legal = legal;
    }

    public Type of(Type type) {
        return legal.isLegalInMemory(type) ? type : storage(type).type();
    }

    /** Like {@link #of}, but never empty: a variable needs an address of its own. */
    public Type ofVariable(Type type) {
        return !legal.isLegalInMemory(type) && layout.allocSize(type) == 0 ? types.array(IntType.I8, 1) : of(type);
    }

    /** Where a member of {@code aggregate} is in the storage type, or {@link #ABSENT}. */
    public int place(Type aggregate, int member) {
        if (legal.isLegalInMemory(aggregate)) {
            return member;
        }
        if (layout.allocSize(aggregate.member(member)) == 0) {
            return ABSENT;
        }
        return aggregate instanceof StructType ? storage(aggregate).places()[member] : member;
    }

    private Storage storage(Type type) {
        Storage known = cache.get(type);
        return known != null ? known : cache.put(type, choose(type));
    }

    private Storage choose(Type type) {
        if (type instanceof StructType struct) {
            Storage plain = arrange(struct, false);
            return hasSameLayout(struct, plain) ? plain : arrange(struct, true);
        }
        return new Storage(withoutMembers(type), new int[0]);
    }

    private Type withoutMembers(Type type) {
        long size = layout.allocSize(type);
        if (size == 0) {
            return types.struct(List.of(), false);
        }
        if (type instanceof ArrayType array) {
            return types.array(of(array.element()), array.memberCount());
        }
        Type unit = unit(type, size);
        long count = size / layout.allocSize(unit);
        return count == 1 ? unit : types.array(unit, count);
    }

    /**
     * The element to store a number in: its own lane type, which may be a pointer, or else the widest integer that
     * fits.
     */
    private Type unit(Type type, long size) {
        if (dividesEvenly(type.scalar(), size)) {
            return type.scalar();
        }
        for (int bits = LegalTypes.MAX_INTEGER_BITS; bits > Byte.SIZE; bits /= 2) {
            if (dividesEvenly(types.integer(bits), size)) {
                return types.integer(bits);
            }
        }
        return IntType.I8;
    }

    private boolean dividesEvenly(Type unit, long size) {
        return legal.isLegalInMemory(unit)
                && layout.allocSize(unit) * Byte.SIZE == layout.bits(unit)
                && size % layout.allocSize(unit) == 0;
    }

    private Storage arrange(StructType struct, boolean spellPadding) {
        List<Type> members = new ArrayList<>();
        int[] places = new int[struct.members().size()];
        long end = 0;
        for (int i = 0; i < places.length; i++) {
            long size = layout.allocSize(struct.member(i));
            places[i] = ABSENT;
            if (size > 0) {
                long offset = layout.offsetOf(struct, i);
                if (spellPadding) {
                    pad(members, offset - end);
                }
                places[i] = members.size();
                members.add(of(struct.member(i)));
                end = offset + size;
            }
        }
        if (spellPadding) {
            pad(members, layout.allocSize(struct) - end);
        }
        return new Storage(types.struct(members, spellPadding || struct.isPacked()), places);
    }

    private void pad(List<Type> members, long bytes) {
        if (bytes > 0) {
            members.add(types.array(IntType.I8, bytes));
        }
    }

    private boolean hasSameLayout(StructType struct, Storage candidate) {
        Type type = candidate.type();
        for (int i = 0; i < candidate.places().length; i++) {
            int place = candidate.places()[i];
            if (place != ABSENT && layout.offsetOf(type, place) != layout.offsetOf(struct, i)) {
                return false;
            }
        }
        return legal.isLegalInMemory(type) && layout.allocSize(type) == layout.allocSize(struct);
    }
}
