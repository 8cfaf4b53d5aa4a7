package dev.spirula.ir.type;

import dev.spirula.diagnostic.InputException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The entries of a {@code target datalayout} string, and LLVM's defaults for the rest. Alignments are in bytes. */
final class LayoutSpecification {
    record Pointer(int bits, int alignment) {}

    private final String text;
    private final Map<Integer, Pointer> pointers = new HashMap<>(Map.of(0, new Pointer(64, 8)));
    private final TreeMap<Integer, Integer> integers = new TreeMap<>(Map.of(1, 1, 8, 1, 16, 2, 32, 4, 64, 4));
    private final Map<Integer, Integer> floats = new HashMap<>();
    private final Map<Integer, Integer> vectors = new HashMap<>();
    private final Map<Character, Integer> defaultSpaces = new HashMap<>();

    /** The preferred alignments that differ from the ABI's, by the start of their entry, such as {@code i64}. */
    private final Map<String, Integer> preferred = new HashMap<>(Map.of("i64", 8, "a", 8));

    private int aggregateAlignment = 1;

    /** Whether a vector with no entry of its own is aligned as its lanes are, as in shaders after LLVM 22. */
    private boolean alignsVectorsToLanes;

    LayoutSpecification(String text) {
        this.text = text;
        if (!text.isEmpty()) {
            for (String entry : text.split("-", -1)) {
                read(entry);
            }
        }
    }

    private void read(String entry) {
        if (entry.isEmpty()) {
            throw malformed(entry);
        }
        char letter = entry.charAt(0);
        String[] fields = entry.substring(1).split(":", -1);
        switch (letter) {
            case 'E' -> throw new InputException("the data layout is big-endian, and SPIR-V targets are little-endian");
            case 'p' -> {
                fields[0] = fields[0].substring(countLetters(fields[0]));
                pointers.put(
                        fields[0].isEmpty() ? 0 : number(entry, fields, 0),
                        new Pointer(number(entry, fields, 1), alignment(entry, fields, 2)));
            }
            case 'i' -> integers.put(number(entry, fields, 0), alignment(entry, fields, 1));
            case 'f' -> floats.put(number(entry, fields, 0), alignment(entry, fields, 1));
            case 'v' -> {
                if (entry.equals("ve")) {
                    alignsVectorsToLanes = true;
                } else {
                    vectors.put(number(entry, fields, 0), alignment(entry, fields, 1));
                }
            }
            case 'a' -> aggregateAlignment = number(entry, fields, 1) == 0 ? 1 : alignment(entry, fields, 1);
            case 'P', 'A', 'G' -> defaultSpaces.put(letter, number(entry, fields, 0));
            // Little-endian, mangling, native integers, the stack, function pointers and an obsolete entry.
            case 'e', 'm', 'n', 'S', 'F', 's' -> {}
            default -> throw malformed(entry);
        }
        if (letter == 'i' && number(entry, fields, 0) == Byte.SIZE && alignment(entry, fields, 1) != 1) {
            throw new InputException("the data layout must align i8 to 8 bits");
        }
        if ("ifva".indexOf(letter) >= 0) {
            boolean stated = fields.length > 2 && number(entry, fields, 2) != 0;
            preferred.put(letter == 'a' ? "a" : letter + fields[0], stated ? alignment(entry, fields, 2) : 1);
        }
    }

    /** Letters between {@code p} and its address space are properties that do not affect layout. */
    private static int countLetters(String field) {
        int count = 0;
        while (count < field.length() && Character.isLetter(field.charAt(count))) {
            count++;
        }
        return count;
    }

    private static int number(String entry, String[] fields, int index) {
        try {
            return Integer.parseInt(index < fields.length ? fields[index] : "");
        } catch (NumberFormatException e) {
            throw malformed(entry);
        }
    }

    private static int alignment(String entry, String[] fields, int index) {
        int bits = number(entry, fields, index);
        if (bits < Byte.SIZE || Integer.bitCount(bits) != 1) {
            throw malformed(entry);
        }
        return bits / Byte.SIZE;
    }

    private static InputException malformed(String entry) {
        return new InputException("malformed entry '" + entry + "' in the data layout");
    }

    String text() {
        return text;
    }

    Pointer pointer(int addressSpace) {
        return pointers.getOrDefault(addressSpace, Objects.requireNonNull(pointers.get(0)));
    }

    int defaultSpace(char letter) {
        return defaultSpaces.getOrDefault(letter, 0);
    }

    int aggregateAlignment() {
        return aggregateAlignment;
    }

    /** The preferred alignment of anything but an array, where that exceeds the ABI's; otherwise 1. */
    int preferredAlignment(Type type) {
        int bits = type.lanes() * type.scalarBits();
        if (type instanceof IntType) {
            Integer next = integers.ceilingKey(bits);
            return preferred.getOrDefault("i" + (next != null ? next : integers.lastKey()), 1);
        }
        return preferred.getOrDefault(type.isAggregate() ? "a" : (type.isVector() ? "v" : "f") + bits, 1);
    }

    /** The alignment of a number, a pointer or a vector that is {@code bits} wide. */
    int alignment(Type type, int bits) {
        if (type instanceof PointerType pointer) {
            return pointer(pointer.space()).alignment();
        }
        if (type instanceof IntType) {
            Map.Entry<Integer, Integer> next = integers.ceilingEntry(bits);
            return Objects.requireNonNull(next != null ? next : integers.lastEntry())
                    .getValue();
        }
        if (type.isVector() && alignsVectorsToLanes) {
            return vectors.getOrDefault(bits, alignment(type.scalar(), type.scalarBits()));
        }
        // With no entry, the alignment is the size, rounded up to a power of two.
        int natural = Integer.highestOneBit(2 * Math.ceilDiv(bits, Byte.SIZE) - 1);
        return (type.isVector() ? vectors : floats).getOrDefault(bits, natural);
    }
}
