package dev.spirula.source.hlsl;

import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Where the host puts the members of a cbuffer. HLSL gives a vector of three lanes no room for a fourth, and clang pads
 * a cbuffer accordingly, yet states a data layout that does give that room. In {@code <{ <3 x float>, float }>}, the
 * second member is at 12.
 */
final class HostLayout {
    /** The bytes of one of a cbuffer's registers. */
    private static final int ROW = 16;

    /** A type whose structures have become {@code spirv.Layout}s, and its size on the host. */
    private record Stated(Type type, long size) {}

    private final Types types;
    private final DataLayout layout;
    private boolean differs;

    private HostLayout(IrModule module) {
        this.types = module.types();
        this.layout = module.layout();
    }

    /** {@code contents} itself if the data layout is right about it, and otherwise a {@code spirv.Layout}. */
    static Type of(Type contents, IrModule module) {
        HostLayout host = new HostLayout(module);
        Type stated = host.state(contents).type();
        return host.differs ? stated : contents;
    }

    private Stated state(Type type) {
        if (type instanceof StructType struct && struct.isPacked()) {
            return stateStruct(struct);
        }
        if (!(type instanceof ArrayType array) || array.memberCount() > Short.MAX_VALUE) {
            return new Stated(type, layout.storeSize(type));
        }
        Stated element = state(array.element());
        if (array.element().scalarBits() > 0 && !array.element().isVector()) {
            // This is a matrix. It becomes a structure, since an array in a spirv.Layout starts a row for each element.
            return stateStruct(types.struct(Collections.nCopies((int) array.memberCount(), array.element()), true));
        }
        long stride = DataLayout.alignUp(element.size(), ROW);
        differs |= stride != layout.allocSize(array.element());
        long size = array.memberCount() == 0 ? 0 : stride * (array.memberCount() - 1) + element.size();
        return new Stated(types.array(element.type(), array.memberCount()), size);
    }

    /**
     * clang measures a member that is itself an aggregate by the data layout, so the padding behind one may be wrong.
     * From there on members are packed by HLSL's rule, unless a longer gap shows that the source chose the offset.
     */
    private Stated stateStruct(StructType struct) {
        List<Type> members = new ArrayList<>();
        List<Integer> numbers = new ArrayList<>();
        long end = 0;
        long clangEnd = 0;
        long padding = 0;
        for (int i = 0; i < struct.memberCount(); i++) {
            Type type = struct.member(i);
            Stated member = state(type);
            long start = clangEnd + padding;
            if (Handles.isPadding(type)) {
                start = end;
                padding += member.size();
            } else {
                boolean trusted = end == clangEnd || start > DataLayout.alignUp(clangEnd, ROW);
                clangEnd = start + layout.storeSize(type);
                padding = 0;
                start = trusted ? start : packed(end, type, member.size());
                end = start + member.size();
                differs |= start != layout.offsetOf(struct, i);
            }
            members.add(member.type());
            numbers.add((int) start);
        }
        long size = padding > 0 ? DataLayout.alignUp(end, ROW) : end;
        numbers.addFirst((int) size);
        String name = struct.name();
        Type fields = name == null ? types.struct(members, true) : types.namedStruct(name, members, true);
        return new Stated(types.target(Handles.LAYOUT, List.of(fields), numbers), size);
    }

    /** An aggregate begins a row, as does anything that would otherwise straddle two. */
    private static long packed(long end, Type type, long size) {
        long start = DataLayout.alignUp(end, Math.max(1, type.scalarBits() / Byte.SIZE));
        return type.isAggregate() || start % ROW + size > ROW ? DataLayout.alignUp(end, ROW) : start;
    }
}
