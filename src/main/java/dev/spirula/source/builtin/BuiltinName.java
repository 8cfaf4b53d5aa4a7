package dev.spirula.source.builtin;

import dev.spirula.ir.Function;
import dev.spirula.ir.mangling.MangledName;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.IntrinsicNames;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.ir.type.Types;
import dev.spirula.target.operation.RowText;
import dev.spirula.target.operation.SpirvOperations;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The name of a declared function, and the rows that it has in the table of builtins.
 *
 * @param key the name in the source, without any ending that only repeats a type
 * @param rest what a {@code *} in a row stands for: the end of the key, or for a row with a whole name all of it
 * @param rows empty for a function that is no builtin
 * @param title what messages call the builtin
 */
public record BuiltinName(MangledName mangled, String key, String rest, List<Builtin> rows, String title) {
    static final String FRIENDLY_PREFIX = "__spirv_";

    private static final List<Builtin> ALL = new ArrayList<>();
    private static final Map<String, List<Builtin>> BY_NAME = new HashMap<>();

    /** The names that end in {@code *}, in the table's order. */
    private static final List<String> OPEN_NAMES = new ArrayList<>();

    static {
        for (RowText row : BuiltinRows.parse()) {
            ALL.add(new Builtin(row));
            for (String name : row.names()) {
                BY_NAME.putIfAbsent(name, new ArrayList<>(1));
                Objects.requireNonNull(BY_NAME.get(name)).add(ALL.getLast());
                if (name.endsWith("*")) {
                    OPEN_NAMES.add(name);
                }
            }
        }
    }

    private BuiltinName(MangledName mangled, String key, String rest, List<Builtin> rows) {
        this(mangled, key, rest, rows, key.startsWith(Intrinsic.PREFIX) ? key : "builtin '" + mangled.base() + "'");
    }

    /** Decodes at once what would otherwise be decoded on first use. A native image does so while it is built. */
    public static void decodeAll() {
        ALL.forEach(Builtin::signature);
        List.of(Intrinsic.values()).forEach(Intrinsic::signature);
        SpirvOperations.decodeAll();
    }

    /** The whole table. */
    public static List<Builtin> allRows() {
        return List.copyOf(ALL);
    }

    public static BuiltinName of(Function declaration, Types types) {
        MangledName mangled = MangledName.parse(declaration.name(), types);
        String key = keyOf(mangled.base());
        String ofLibm = LibmNames.keyOf(declaration, BY_NAME.keySet());
        if (ofLibm != null) {
            String rest = ofLibm.replace(LibmNames.TYPE_LETTER, "");
            return new BuiltinName(mangled, ofLibm, rest, Objects.requireNonNull(BY_NAME.get(ofLibm)));
        } else if (!isReserved(key) && !mangled.isOpenClOverload()) {
            return new BuiltinName(mangled, key, key, List.of());
        }
        List<Builtin> rows = BY_NAME.getOrDefault(BY_NAME.containsKey(key) ? key : Suffixes.generalize(key), List.of());
        for (int i = 0; i < OPEN_NAMES.size() && rows.isEmpty(); i++) {
            String open = OPEN_NAMES.get(i);
            if (key.regionMatches(0, open, 0, open.length() - 1)) {
                return new BuiltinName(
                        mangled, key, key.substring(open.length() - 1), Objects.requireNonNull(BY_NAME.get(open)));
            }
        }
        return new BuiltinName(mangled, key, key, rows);
    }

    /** Whether the name belongs to the implementation, so that no program has a function of its own under it. */
    public boolean isReserved() {
        return isReserved(key);
    }

    /** Whether this is a function of C's math library, which a later link might supply too. */
    public boolean isOfLibm() {
        return !rows.isEmpty() && key.contains(LibmNames.TYPE_LETTER);
    }

    private static boolean isReserved(String key) {
        return key.startsWith("__") || key.startsWith(Intrinsic.PREFIX) || key.equals("printf");
    }

    /** The instruction that a name of SPIR-V friendly IR stands for; null for any other name. */
    public @Nullable SpirvOperation friendlyOperation() {
        return key.startsWith(FRIENDLY_PREFIX) ? SpirvOperations.named(key.substring(FRIENDLY_PREFIX.length())) : null;
    }

    private static String keyOf(String base) {
        if (base.startsWith(Intrinsic.PREFIX)) {
            return withoutTypeSuffixes(base);
        } else if (!base.startsWith(FRIENDLY_PREFIX)) {
            return base;
        }
        // An ending such as _Rint4_sat follows the instruction's name, which in OpenCL.std has underscores of its own.
        String name = base.substring(FRIENDLY_PREFIX.length());
        int end = name.indexOf(!name.startsWith("ocl_") ? "_" : name.contains("__R") ? "__R" : "_R");
        SpirvOperation operation = SpirvOperations.named(end < 0 ? name : name.substring(0, end));
        return operation == null ? base : FRIENDLY_PREFIX + operation.name();
    }

    /**
     * A number counts as a suffix too, since it tells apart the overloads of a function that text does not declare. A part
     * of a name may look like a suffix, as in {@code dot4add.i8packed}, so a name with a row wins.
     */
    private static String withoutTypeSuffixes(String name) {
        String shortest = null;
        for (int dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1)) {
            if (IntrinsicNames.startsTypeSuffix(name, dot + 1)
                    || (dot + 1 < name.length() && Character.isDigit(name.charAt(dot + 1)))) {
                String stem = name.substring(0, dot);
                shortest = shortest == null || BY_NAME.containsKey(stem) ? stem : shortest;
            }
        }
        return shortest == null || BY_NAME.containsKey(name) ? name : shortest;
    }
}
