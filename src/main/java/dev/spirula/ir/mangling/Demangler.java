package dev.spirula.ir.mangling;

import dev.spirula.diagnostic.Limits;
import dev.spirula.ir.mangling.MangledName.SourceType;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses the subset of Itanium mangling that builtins use, and stops silently at anything else. */
final class Demangler {
    private static final int SUBSTITUTION_RADIX = 36;

    private final String text;
    private final Types types;

    /** What {@code S_}, {@code S0_} and so on stand for: every compound type so far, innermost first. */
    private final List<SourceType> substitutions = new ArrayList<>();

    private final List<SourceType> templateArguments = new ArrayList<>();
    private int next;
    private int depth;

    Demangler(String text, Types types) {
        this.text = text;
        this.types = types;
    }

    MangledName parse() {
        String base = accept("_Z") ? identifier() : null;
        if (base == null) {
            return new MangledName(text, false, SourceType.UNKNOWN, List.of());
        }
        List<SourceType> parameters = new ArrayList<>();
        SourceType result = accept("I") ? templateResult() : SourceType.UNKNOWN;
        if (result != null) {
            for (SourceType type = type(); type != null; type = type()) {
                parameters.add(type);
            }
        }
        return new MangledName(base, true, result == null ? SourceType.UNKNOWN : result, parameters);
    }

    /** A template's name counts as a substitution, and the result type follows its arguments. */
    private @Nullable SourceType templateResult() {
        substitutions.add(SourceType.UNKNOWN);
        return readTypesToEnd(templateArguments) ? type() : null;
    }

    private boolean readTypesToEnd(List<SourceType> into) {
        while (!accept("E")) {
            SourceType type = type();
            if (type == null) {
                return false;
            }
            into.add(type);
        }
        return true;
    }

    private @Nullable SourceType type() {
        if (next == text.length() || depth == Limits.NESTING) {
            return null;
        }
        depth++;
        SourceType type =
                Character.isDigit(text.charAt(next)) ? instance(remember(className())) : typeAfter(text.charAt(next++));
        depth--;
        return type;
    }

    private @Nullable SourceType typeAfter(char letter) {
        return switch (letter) {
            case 'v', 'z' -> SourceType.UNKNOWN;
            case 'b', 'h' -> number(IntType.I8, true);
            case 'c', 'a' -> number(IntType.I8, false);
            case 's', 't' -> number(IntType.I16, letter == 't');
            case 'i', 'j' -> number(IntType.I32, letter == 'j');
            case 'l', 'x', 'm', 'y' -> number(IntType.I64, letter == 'm' || letter == 'y');
            case 'f' -> number(FloatType.FLOAT, false);
            case 'd' -> number(FloatType.DOUBLE, false);
            case 'D' -> extendedType();
            case 'P', 'R' -> remember(pointerTo(type()));
            case 'U', 'K', 'V', 'r' -> qualifiedType();
            case 'S' -> instance(indexed(substitutions));
            case 'T' -> remember(indexed(templateArguments));
            case 'N' -> nestedName();
            case 'L' -> literalArgument();
            case 'X' -> accept("T") && indexed(templateArguments) != null && accept("E") ? SourceType.UNKNOWN : null;
            default -> null;
        };
    }

    private @Nullable SourceType extendedType() {
        if (accept("h") || accept("F16_")) {
            return number(FloatType.HALF, false);
        } else if (accept("F16b")) {
            return number(FloatType.BFLOAT, false);
        } else if (accept("B") || accept("U")) {
            boolean unsigned = text.charAt(next - 1) == 'U';
            int bits = decimal();
            return bits > 0 && bits <= Limits.INTEGER_BITS && accept("_")
                    ? number(types.integer(bits), unsigned)
                    : null;
        }
        int lanes = accept("v") ? decimal() : 0;
        SourceType lane = lanes > 0 && lanes <= Limits.VECTOR_LENGTH && accept("_") ? type() : null;
        if (lane == null || lane.data() == null || lane.data().isVector()) {
            return null;
        }
        return remember(number(types.scalarOrVector(lane.data(), lanes), lane.unsigned()));
    }

    /** All the qualifiers of a type make one substitution, but {@code _Atomic} makes a type of its own. */
    private @Nullable SourceType qualifiedType() {
        next--;
        if (!accept("U7_Atomic")) {
            while (!text.startsWith("U7_Atomic", next) && skipQualifier()) {
                // The qualifiers themselves are in the IR's types, or do not matter.
            }
        }
        return remember(type());
    }

    private boolean skipQualifier() {
        return accept("K") || accept("V") || accept("r") || (accept("U") && identifier() != null);
    }

    /** A name in a namespace, such as {@code N5__spv5Scope4FlagE}, each of whose prefixes can be substituted. */
    private @Nullable SourceType nestedName() {
        SourceType last = accept("S") ? indexed(substitutions) : SourceType.UNKNOWN;
        while (last != null && !accept("E")) {
            last = text.startsWith("I", next) ? instance(last) : remember(className());
        }
        return last;
    }

    /** A class with the template arguments that follow it, if any do. */
    private @Nullable SourceType instance(@Nullable SourceType template) {
        if (template == null || !accept("I")) {
            return template;
        }
        return readTypesToEnd(new ArrayList<>()) ? remember(template) : null;
    }

    /** A number as the argument of a template, such as {@code Lm16E}. */
    private @Nullable SourceType literalArgument() {
        if (type() == null) {
            return null;
        }
        accept("n");
        decimal();
        return accept("E") ? SourceType.UNKNOWN : null;
    }

    private static @Nullable SourceType pointerTo(@Nullable SourceType type) {
        return type == null
                ? null
                : new SourceType(type.data(), type.unsigned(), type.className(), type.pointers() + 1);
    }

    /** SYCL's {@code half} is a class that wraps the number, so it is read as that number. */
    private @Nullable SourceType className() {
        String name = identifier();
        return name == null ? null : new SourceType(name.equals("half") ? FloatType.HALF : null, false, name, 0);
    }

    /** An entry of {@code table}: {@code _} is the first, and {@code 0_} the second. */
    private @Nullable SourceType indexed(List<SourceType> table) {
        int index = 0;
        if (!accept("_")) {
            index = numeral(SUBSTITUTION_RADIX) + 1;
            if (!accept("_")) {
                return null;
            }
        }
        return index < table.size() ? table.get(index) : SourceType.UNKNOWN;
    }

    private @Nullable String identifier() {
        int length = decimal();
        if (length == 0 || length > text.length() - next) {
            return null;
        }
        next += length;
        return text.substring(next - length, next);
    }

    private int decimal() {
        return numeral(10);
    }

    /** A number that is too large for an int saturates. */
    private int numeral(int radix) {
        long value = 0;
        for (; next < text.length() && Character.digit(text.charAt(next), radix) >= 0; next++) {
            value = Math.min(value * radix + Character.digit(text.charAt(next), radix), Integer.MAX_VALUE - 1);
        }
        return (int) value;
    }

    private boolean accept(String expected) {
        boolean found = text.startsWith(expected, next);
        next += found ? expected.length() : 0;
        return found;
    }

    private @Nullable SourceType remember(@Nullable SourceType type) {
        if (type != null) {
            substitutions.add(type);
        }
        return type;
    }

    private static SourceType number(Type type, boolean unsigned) {
        return new SourceType(type, unsigned, "", 0);
    }
}
