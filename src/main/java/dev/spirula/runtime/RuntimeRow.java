package dev.spirula.runtime;

import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.target.operation.RowText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;

/**
 * One function of {@link RuntimeRows}.
 *
 * @param isVariadic whether any further arguments may follow the parameters
 * @param words what follows the action in the table
 */
record RuntimeRow(
        String name,
        CType result,
        List<CType> parameters,
        boolean isVariadic,
        RuntimeAction action,
        List<String> words) {

    /** {@code bits} is the width of the types {@code iN} and {@code uN}. */
    static RuntimeRow parse(String name, RowText text, String bits) {
        List<CType> types = new ArrayList<>();
        StringTokenizer terms = new StringTokenizer(text.signature().replace("N", bits), "(,.)");
        while (terms.hasMoreTokens()) {
            types.add(CType.valueOf(terms.nextToken().toUpperCase(Locale.ROOT)));
        }
        List<String> words = text.words();
        return new RuntimeRow(
                name,
                types.getFirst(),
                types.subList(1, types.size()),
                text.signature().endsWith("...)"),
                RuntimeAction.valueOf(words.getFirst().toUpperCase(Locale.ROOT)),
                words.subList(1, words.size()));
    }

    /** The last word, which names an instruction. */
    Opcode opcode() {
        return Opcode.valueOf(words.getLast().toUpperCase(Locale.ROOT));
    }

    /** The last word, which names an intrinsic. */
    Intrinsic intrinsic() {
        return Intrinsic.valueOf(words.getLast().toUpperCase(Locale.ROOT));
    }
}
