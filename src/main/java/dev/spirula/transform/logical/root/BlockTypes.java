package dev.spirula.transform.logical.root;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import dev.spirula.spirv.Capability;
import dev.spirula.target.Target;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites the type of a buffer's contents as a block that Vulkan accepts, without moving any number. Such a
 * <em>spelling</em> is made of packed structures whose gaps are {@code spirv.Padding}.
 */
public final class BlockTypes {
    /** The spellings that are tried, closest to the source first. */
    private enum Style {
        /** Clang splits the unpadded last element off a cbuffer's array. This style joins the two again. */
        JOINED_ARRAYS,
        AS_DECLARED,
        /** Vectors become arrays, which need be aligned to their elements only. */
        NO_VECTORS
    }

    /** A type with more parts than this, counting each array's element once, becomes an array of words. */
    private static final int MAX_PARTS = 1 << 16;

    private final Types types;
    private final DataLayout layout;
    private final Target target;
    private final int space;
    private final Style style;
    private int parts;

    private BlockTypes(IrModule module, Target target, int space, Style style) {
        this.types = module.types();
        this.layout = module.layout();
        this.target = target;
        this.space = space;
        this.style = style;
    }

    /** The block type for {@code contents}, or null if Vulkan accepts no spelling. */
    public static @Nullable Type of(Type contents, int space, IrModule module, Target target) {
        boolean isStruct = Contents.members(contents, module.layout()) != null;
        Type struct = isStruct ? contents : module.types().struct(List.of(contents), true);
        for (Style style : Style.values()) {
            Type block = new BlockTypes(module, target, space, style).spell(struct, true);
            if (block instanceof StructType && new BlockRules(module.layout(), space).allow(block, 0)) {
                return block;
            }
        }
        return null;
    }

    /** Returns padding for a type that holds no data, and null for one that cannot be spelled in this style. */
    private @Nullable Type spell(Type type, boolean isBlock) {
        Contents.Members members = Contents.members(type, layout);
        if (++parts > MAX_PARTS) {
            return null;
        } else if (members != null) {
            ArrayType joined = style == Style.JOINED_ARRAYS && !isBlock ? joined(members.struct()) : null;
            return joined != null ? spellArray(joined) : spellStruct(members, isBlock);
        } else if (type instanceof ArrayType array) {
            return array.memberCount() == 0 ? null : spellArray(array);
        } else if (type instanceof TargetType) {
            return type;
        } else if (!isStorable(type.scalar())) {
            return null;
        }
        if (type.lanes() == 1) {
            return type.scalar();
        }
        boolean keep = target.isLegalVectorLength(type.lanes()) && style != Style.NO_VECTORS;
        return keep ? type : types.array(type.scalar(), type.lanes());
    }

    private boolean isStorable(Type scalar) {
        return switch (scalar.scalarBits()) {
            case Byte.SIZE -> target.environment().allowsCapability(Capability.StorageBuffer8BitAccess);
            case Short.SIZE ->
                scalar != FloatType.BFLOAT
                        && target.environment().allowsCapability(Capability.StorageBuffer16BitAccess);
            case Integer.SIZE, Long.SIZE -> true;
            default -> false;
        };
    }

    /** {@code { [n x { T, padding }], T }} as {@code [n + 1 x { T, padding }]}; null for any other structure. */
    private @Nullable ArrayType joined(StructType struct) {
        return struct.memberCount() == 2
                        && struct.member(0) instanceof ArrayType front
                        && front.element() instanceof StructType padded
                        && padded.memberCount() == 2
                        && padded.member(0) == struct.member(1)
                        && Handles.isPadding(padded.member(1))
                ? types.array(padded, front.memberCount() + 1)
                : null;
    }

    private @Nullable Type spellArray(ArrayType array) {
        Type element = spell(array.element(), false);
        if (element == null || Handles.isPadding(element)) {
            return element;
        }
        long gap = checkDistance(layout.allocSize(array.element())) - layout.allocSize(element);
        if (gap > 0) {
            List<Type> members =
                    new ArrayList<>(element instanceof StructType struct ? struct.members() : List.of(element));
            members.add(padding(gap));
            element = struct(element, members);
        }
        return gap < 0 ? null : types.array(element, array.memberCount());
    }

    private @Nullable Type spellStruct(Contents.Members source, boolean isBlock) {
        List<Type> members = new ArrayList<>();
        long end = 0;
        for (int i = 0; i < source.offsets().length; i++) {
            Type declared = source.struct().member(i);
            boolean mayBeUnbounded =
                    isBlock && space == AddressSpace.STORAGE_BUFFER && i == source.offsets().length - 1;
            Type member =
                    mayBeUnbounded && declared instanceof ArrayType array ? spellArray(array) : spell(declared, false);
            if (member != null && Handles.isPadding(member)) {
                continue;
            }
            long start = source.offsets()[i];
            if (member == null || start < end) {
                return null;
            }
            if (checkDistance(start) > end) {
                members.add(padding(start - end));
            }
            // A vector of three lanes is padded to four. If the next member needs that room, each lane is a member.
            boolean crowded = member.isVector() && nextOffset(source, i) < start + layout.allocSize(member);
            members.addAll(crowded ? Collections.nCopies(member.lanes(), member.scalar()) : List.of(member));
            end = start + (crowded ? layout.storeSize(member) : layout.allocSize(member));
        }
        return members.isEmpty() ? padding(0) : struct(source.struct(), members);
    }

    private static long nextOffset(Contents.Members source, int member) {
        for (int next = member + 1; next < source.offsets().length; next++) {
            if (!Handles.isPadding(source.struct().member(next))) {
                return source.offsets()[next];
            }
        }
        return Long.MAX_VALUE;
    }

    /** Keeps the name of {@code model}, for those who inspect the shader. */
    private Type struct(Type model, List<Type> members) {
        String name = model instanceof StructType struct ? struct.name() : null;
        return name == null ? types.struct(members, true) : types.namedStruct(name, members, true);
    }

    private Type padding(long bytes) {
        return types.target(Handles.PADDING, List.of(), List.of(checkDistance(bytes)));
    }

    /** SPIR-V states an offset or a stride in one word. */
    private static int checkDistance(long bytes) {
        if (bytes > Integer.MAX_VALUE) {
            throw new InputException("an offset or a stride in a buffer must be below 2 GiB, not " + bytes);
        }
        return (int) bytes;
    }
}
