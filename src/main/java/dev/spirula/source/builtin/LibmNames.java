package dev.spirula.source.builtin;

import dev.spirula.ir.Function;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.Type;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the row of a function of C's math library. Its name is not mangled, and has a letter for its type where the row
 * has {@code <c>}: {@code f} for float, none for double, and {@code l} where long double is double. glibc's
 * {@code __NAME_finite} is the same function.
 */
final class LibmNames {
    static final String TYPE_LETTER = "<c>";

    private static final String FINITE_START = "__";
    private static final String FINITE_END = "_finite";
    private static final String REENTRANT = "_r";

    private LibmNames() {}

    /** The one among {@code keys} that {@code declaration} means, if its name and its type agree; or else null. */
    static @Nullable String keyOf(Function declaration, Set<String> keys) {
        FunctionType signature = declaration.signature();
        if (signature.isVariadic() || signature.parameters().isEmpty()) {
            return null;
        }
        Type real = signature.result().holdsFloats()
                ? signature.result()
                : signature.parameters().getFirst();
        String name = withoutFinite(declaration.name());
        String ending = name.endsWith(REENTRANT) ? REENTRANT : "";
        String stem = name.substring(0, name.length() - ending.length());
        if (real == FloatType.DOUBLE && keys.contains(stem + TYPE_LETTER + ending)) {
            return stem + TYPE_LETTER + ending;
        } else if ((real == FloatType.FLOAT && stem.endsWith("f"))
                || (real == FloatType.DOUBLE && stem.endsWith("l"))) {
            String key = stem.substring(0, stem.length() - 1) + TYPE_LETTER + ending;
            return keys.contains(key) ? key : null;
        }
        return null;
    }

    private static String withoutFinite(String name) {
        int end = name.length() - FINITE_END.length();
        return end > FINITE_START.length() && name.startsWith(FINITE_START) && name.endsWith(FINITE_END)
                ? name.substring(FINITE_START.length(), end)
                : name;
    }
}
