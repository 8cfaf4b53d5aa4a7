package dev.spirula.spirv.grammar;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The instructions of one {@link Table}, each decoded when it is first asked for. */
final class SyntaxTable {
    /** The instructions that make up most of a module have small numbers, and are found by indexing. */
    private static final int COMMON = 512;

    private final Table table;
    private final String prefix;

    /** Threads may race to fill a slot: a {@link Syntax} is immutable, and either will do. */
    private final @Nullable Syntax[] common = new Syntax[COMMON];

    private final Map<Integer, Syntax> rare = new ConcurrentHashMap<>();
    private final Map<String, Integer> numbers = new ConcurrentHashMap<>();

    SyntaxTable(Table table, String prefix) {
        this.table = table;
        this.prefix = prefix;
    }

    @Nullable
    Syntax find(int number) {
        Syntax syntax = isCommon(number) ? common[number] : rare.get(number);
        return syntax != null ? syntax : decode(number);
    }

    @Nullable
    Syntax find(String name) {
        Integer known = numbers.get(name);
        int number = known != null ? known : table.numberOf(name);
        if (known == null && number >= 0) {
            numbers.put(name, number);
        }
        return find(number);
    }

    void decodeAll() {
        table.forEachNumber(
                number -> numbers.put(Objects.requireNonNull(find(number)).name(), number));
    }

    private @Nullable Syntax decode(int number) {
        Row row = table.row(number);
        if (row == null) {
            return null;
        }
        Syntax syntax = new Syntax(number, row, prefix);
        if (isCommon(number)) {
            common[number] = syntax;
        } else {
            rare.put(number, syntax);
        }
        return syntax;
    }

    private static boolean isCommon(int number) {
        return number >= 0 && number < COMMON;
    }
}
