package dev.spirula.ir.metadata;

import dev.spirula.ir.type.Type;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The attributes of one function, result, parameter or variable.
 *
 * @param keywords a bit for each {@link Attribute} that is present
 * @param alignment the operand of {@code align}, or 0
 * @param dereferenceable the operand of {@code dereferenceable}, or 0
 * @param pointee the operand of {@code byval}, {@code byref}, {@code sret} or {@code elementtype}
 * @param strings the {@code "key"="value"} attributes, sorted by key; a key alone has an empty value
 */
public record Attributes(
        int keywords,
        long alignment,
        long dereferenceable,
        @Nullable Type pointee,
        Map<String, String> strings) {
    public static final Attributes NONE = new Attributes(0, 0, 0, null, Map.of());

    /** The key that marks a declaration through which a function's number could leave the module, or enter it. */
    public static final String PASSES_FUNCTIONS = "spirula-passes-functions";

    public boolean has(Attribute attribute) {
        return (keywords & bit(attribute)) != 0;
    }

    /** Whether a pointer parameter passes the value that it points to. */
    public boolean isPassedInMemory() {
        return has(Attribute.BY_VALUE) || has(Attribute.BY_REFERENCE);
    }

    public @Nullable String string(String key) {
        return strings.get(key);
    }

    public Attributes with(Attribute attribute) {
        return new Attributes(keywords | bit(attribute), alignment, dereferenceable, pointee, strings);
    }

    Attributes without(Attribute attribute) {
        return new Attributes(keywords & ~bit(attribute), alignment, dereferenceable, pointee, strings);
    }

    public Attributes withAlignment(long bytes) {
        return new Attributes(keywords | bit(Attribute.ALIGN), bytes, dereferenceable, pointee, strings);
    }

    public Attributes withDereferenceable(long bytes) {
        return new Attributes(keywords | bit(Attribute.DEREFERENCEABLE), alignment, bytes, pointee, strings);
    }

    public Attributes withPointee(Type type) {
        return new Attributes(keywords, alignment, dereferenceable, type, strings);
    }

    public Attributes withStrings(Map<String, String> added) {
        Map<String, String> all = new TreeMap<>(strings);
        all.putAll(added);
        return new Attributes(keywords, alignment, dereferenceable, pointee, Collections.unmodifiableMap(all));
    }

    /** The union of both sets. Where both have an attribute with an operand, {@code other}'s operand wins. */
    public Attributes merge(Attributes other) {
        if (this == NONE) {
            return other;
        }
        return new Attributes(
                        keywords | other.keywords,
                        other.alignment != 0 ? other.alignment : alignment,
                        other.dereferenceable != 0 ? other.dereferenceable : dereferenceable,
                        other.pointee != null ? other.pointee : pointee,
                        strings)
                .withStrings(other.strings);
    }

    private static int bit(Attribute attribute) {
        return 1 << attribute.ordinal();
    }
}
