package dev.spirula.ir.type;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A structure. A named one equals no other; a literal one is identified by its members. */
public final class StructType extends Type {
    private final @Nullable String name;
    private final List<Type> members;
    private final boolean packed;
    private final boolean opaque;

    /** Null {@code members} make an opaque structure. */
    StructType(int id, @Nullable String name, @Nullable List<Type> members, boolean packed) {
        super(id, members == null ? List.of() : members, members != null && allSized(members));
        this.name = name;
        this.members = members == null ? List.of() : members;
        this.packed = packed;
        this.opaque = members == null;
    }

    private static boolean allSized(List<Type> members) {
        for (Type member : members) {
            if (!member.isSized()) {
                return false;
            }
        }
        return true;
    }

    /** Null for a literal structure, and empty for an unnamed one such as {@code %0}. */
    public @Nullable String name() {
        return name;
    }

    public List<Type> members() {
        return members;
    }

    public boolean isPacked() {
        return packed;
    }

    public boolean isOpaque() {
        return opaque;
    }

    @Override
    public long memberCount() {
        return members.size();
    }

    @Override
    public Type member(int index) {
        return members.get(index);
    }

    /** An empty joiner with the brackets that enclose the members of this type, and those of its constants. */
    public StringJoiner braces() {
        return new StringJoiner(", ", packed ? "<{ " : "{ ", packed ? " }>" : " }")
                .setEmptyValue(packed ? "<{}>" : "{}");
    }

    @Override
    public String toString() {
        if (name != null) {
            return name.isEmpty() ? "%<unnamed>" : "%" + name;
        }
        StringJoiner text = braces();
        for (Type member : members) {
            text.add(member.brief());
        }
        return text.toString();
    }
}
