package dev.spirula.read;

import dev.spirula.ir.Budget;
import dev.spirula.ir.type.Types;
import java.util.Map;

/**
 * What an input shares with those that it is linked with.
 *
 * @param base is added to each of the input's own positions, so that no two inputs have one in common
 * @param spaces the address space that is meant where bitcode names another
 */
public record ReadingContext(Types types, Budget budget, int base, Map<Integer, Integer> spaces) {
    public ReadingContext(Types types, Budget budget, int base) {
        this(types, budget, base, Map.of());
    }

    /** The context of an input that is compiled by itself. */
    public static ReadingContext alone(int inputBytes) {
        return new ReadingContext(new Types(), new Budget(inputBytes), 0);
    }
}
