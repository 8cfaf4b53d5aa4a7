package dev.spirula.read;

import dev.spirula.ir.Budget;
import dev.spirula.ir.type.Types;

/**
 * What an input shares with those that it is linked with.
 *
 * @param base is added to each of the input's own positions, so that no two inputs have one in common
 */
public record ReadingContext(Types types, Budget budget, int base) {
    /** The context of an input that is compiled by itself. */
    public static ReadingContext alone(int inputBytes) {
        return new ReadingContext(new Types(), new Budget(inputBytes), 0);
    }
}
