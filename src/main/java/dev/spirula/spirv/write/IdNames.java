package dev.spirula.spirv.write;

import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.grammar.Encoding;
import dev.spirula.spirv.grammar.Enumerant;
import dev.spirula.spirv.grammar.Grammar;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives ids readable names: those that the module states, or descriptions such as {@code %ptr_Function_i32} and {@code
 * %i32_7}. No two are the same, and none is a number.
 */
final class IdNames {
    /** A nested type's name holds those of its parts, so without a limit it could be as long as the module. */
    private static final int MAX_LENGTH = 60;

    private final int[] words;
    private final @Nullable String[] names;
    private final Set<String> taken = new HashSet<>();
    private final Set<Integer> integerTypes = new HashSet<>();

    IdNames(int[] words) {
        this.words = words;
        this.names = new String[words[Encoding.BOUND_INDEX]];
        for (int start = Encoding.HEADER_WORDS; start < words.length; start += Encoding.length(words[start])) {
            read(start);
        }
    }

    /** The name of an id, or else its number. */
    String of(int id) {
        String name = names[id];
        return name != null ? name : Integer.toString(id);
    }

    private void read(int start) {
        int opcode = Encoding.opcode(words[start]);
        int first = Encoding.length(words[start]) > 1 ? words[start + 1] : 0;
        switch (opcode) {
            case Op.Name, Op.ExtInstImport -> offer(first, Words.stringAt(words, start + 2));
            case Op.EntryPoint -> offer(words[start + 2], Words.stringAt(words, start + 3));
            case Op.Decorate -> {
                if (words[start + 2] == Decoration.BuiltIn) {
                    offer(first, Grammar.require("BuiltIn", words[start + 3]).name());
                }
            }
            case Op.TypeInt -> {
                integerTypes.add(first);
                offer(first, (words[start + 3] == 0 ? "i" : "signed_i") + words[start + 2]);
            }
            case Op.TypeFloat -> offer(first, "f" + words[start + 2]);
            case Op.TypeVector -> offer(first, "v" + words[start + 3] + of(words[start + 2]));
            case Op.TypeArray, Op.TypeRuntimeArray -> offer(first, "array_" + of(words[start + 2]));
            case Op.TypePointer -> {
                Enumerant storage = Grammar.require("StorageClass", words[start + 2]);
                offer(first, "ptr_" + storage.name() + "_" + of(words[start + 3]));
            }
            case Op.TypeVoid,
                    Op.TypeBool,
                    Op.TypeStruct,
                    Op.TypeFunction,
                    Op.TypeImage,
                    Op.TypeSampler,
                    Op.TypeSampledImage,
                    Op.TypeEvent -> {
                String name = Grammar.require(opcode).name();
                offer(first, name.substring("Type".length()).toLowerCase(Locale.ROOT));
            }
            case Op.ConstantTrue -> offer(words[start + 2], "true");
            case Op.ConstantFalse -> offer(words[start + 2], "false");
            case Op.ConstantNull -> offer(words[start + 2], "null_" + of(first));
            case Op.Undef -> offer(words[start + 2], "undef_" + of(first));
            case Op.Constant -> nameNumber(start);
            default -> {}
        }
    }

    /** Integers that fit a word are named by their values. */
    private void nameNumber(int start) {
        int type = words[start + 1];
        int value = start + 3;
        boolean fits = Arrays.stream(words, value + 1, start + Encoding.length(words[start]))
                .allMatch(word -> word == 0);
        if (integerTypes.contains(type) && fits) {
            offer(words[start + 2], of(type) + "_" + Integer.toUnsignedString(words[value]));
        }
    }

    /** An id keeps the first name that it is offered. */
    private void offer(int id, String wish) {
        if (names[id] != null || wish.isEmpty()) {
            return;
        }
        StringBuilder name = new StringBuilder(Character.isDigit(wish.charAt(0)) ? "_" : "");
        for (int i = 0; i < Math.min(wish.length(), MAX_LENGTH); i++) {
            char unit = wish.charAt(i);
            name.append(unit <= 'z' && Character.isLetterOrDigit(unit) ? unit : '_');
        }
        while (!taken.add(name.toString())) {
            name.append("_id").append(id);
        }
        names[id] = name.toString();
    }
}
