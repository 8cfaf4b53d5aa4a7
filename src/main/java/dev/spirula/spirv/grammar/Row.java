package dev.spirula.spirv.grammar;

import dev.spirula.spirv.Version;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of a {@link Table}. Its five fields are parted by semicolons and their items by spaces:
 *
 * <pre>number name alias...;first-version last-version;capability...;extension...;operand...</pre>
 *
 * What was never core has no version. An operand is a kind, with {@code ?} if optional and {@code *} if repeated.
 */
final class Row {
    private static final int NAMES = 0;
    private static final int VERSIONS = 1;
    private static final int CAPABILITIES = 2;
    private static final int EXTENSIONS = 3;
    private static final int OPERANDS = 4;

    private final String[] fields;

    Row(String line) {
        fields = line.split(";", -1);
    }

    String name() {
        return items(NAMES).get(1);
    }

    Feature feature(String description) {
        List<String> versions = items(VERSIONS);
        List<String> names = items(CAPABILITIES);
        int[] capabilities = new int[names.size()];
        for (int i = 0; i < capabilities.length; i++) {
            capabilities[i] = OperandKind.CAPABILITY.numberOf(names.get(i));
        }
        Version last = version(versions, 1);
        return new Feature(
                description, version(versions, 0), last == null ? Version.V1_6 : last, capabilities, items(EXTENSIONS));
    }

    List<Operand> operands() {
        List<Operand> operands = new ArrayList<>();
        for (String item : items(OPERANDS)) {
            Operand.Quantifier quantifier = switch (item.charAt(item.length() - 1)) {
                case '?' -> Operand.Quantifier.OPTIONAL;
                case '*' -> Operand.Quantifier.REPEATED;
                default -> Operand.Quantifier.ONE;
            };
            String kind = quantifier == Operand.Quantifier.ONE ? item : item.substring(0, item.length() - 1);
            operands.add(new Operand(OperandKind.named(kind), quantifier));
        }
        return List.copyOf(operands);
    }

    private static @Nullable Version version(List<String> versions, int index) {
        return index < versions.size() ? Version.values()[versions.get(index).charAt(2) - '0'] : null;
    }

    private List<String> items(int field) {
        return fields[field].isEmpty() ? List.of() : List.of(fields[field].split(" ", -1));
    }
}
