package dev.spirula.ir.print;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives things names that are unique among them, such as the values and blocks of one function. */
final class UniqueNames<T> {
    private final Map<T, String> names = new IdentityHashMap<>();
    private final List<T> members = new ArrayList<>();
    private final Set<String> taken = new HashSet<>();
    private int nextNumber;
    private int nextSuffix = 1;

    /** The name of {@code member}, without a sigil. The first call decides it: a number if there is no {@code wish}. */
    String name(T member, @Nullable String wish) {
        String name = names.get(member);
        if (name == null) {
            name = fresh(wish);
            names.put(member, name);
            members.add(member);
        }
        return name;
    }

    @Nullable
    String find(T member) {
        return names.get(member);
    }

    /** A name that belongs to no member. */
    String fresh(@Nullable String wish) {
        if (wish == null || wish.isEmpty()) {
            return Integer.toString(nextNumber++);
        }
        String name = wish;
        while (!taken.add(name)) {
            name = wish + "." + nextSuffix++;
        }
        return Quoting.identifier(name);
    }

    /** The live list of what has been named, in that order. */
    List<T> members() {
        return members;
    }
}
