package dev.spirula.ir.print;

import dev.spirula.ir.CallingConvention;
import dev.spirula.ir.Flags;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.Operation;
import dev.spirula.ir.Ordering;
import dev.spirula.ir.Value;
import dev.spirula.ir.Visibility;
import java.util.List;
import java.util.Locale;

/** The optional words of instructions and globals. Each comes with a space before it, or is empty. */
final class Keywords {
    private record Flag(int mask, String keyword) {}

    /** In the order that text wants. */
    private static final List<Flag> FLAGS = List.of(
            new Flag(Flags.FAST_MATH, "fast"),
            new Flag(Flags.ALLOW_REASSOCIATION, "reassoc"),
            new Flag(Flags.NO_NANS, "nnan"),
            new Flag(Flags.NO_INFINITIES, "ninf"),
            new Flag(Flags.NO_SIGNED_ZEROS, "nsz"),
            new Flag(Flags.ALLOW_RECIPROCAL, "arcp"),
            new Flag(Flags.ALLOW_CONTRACTION, "contract"),
            new Flag(Flags.APPROXIMATE_FUNCTIONS, "afn"),
            new Flag(Flags.IN_BOUNDS, "inbounds"),
            new Flag(Flags.NO_UNSIGNED_WRAP, "nuw"),
            new Flag(Flags.NO_SIGNED_WRAP, "nsw"),
            new Flag(Flags.EXACT, "exact"),
            new Flag(Flags.DISJOINT, "disjoint"),
            new Flag(Flags.NON_NEGATIVE, "nneg"),
            new Flag(Flags.SAME_SIGN, "samesign"),
            new Flag(Flags.WEAK, "weak"),
            new Flag(Flags.VOLATILE, "volatile"));

    private Keywords() {}

    static String flags(Operation operation) {
        StringBuilder text = new StringBuilder();
        int left = operation.flags();
        for (Flag flag : FLAGS) {
            if ((left & flag.mask()) == flag.mask()) {
                text.append(' ').append(flag.keyword());
                left &= ~flag.mask();
            }
        }
        return text.toString();
    }

    static String convention(CallingConvention convention) {
        return convention == CallingConvention.C ? "" : lowerCase(convention);
    }

    static String linkageAndVisibility(GlobalValue global) {
        boolean implied =
                global.linkage() == Linkage.EXTERNAL && !(global instanceof GlobalVariable && global.isDeclaration());
        return (implied ? "" : " " + global.linkage().keyword())
                + (global.visibility() == Visibility.DEFAULT ? "" : lowerCase(global.visibility()));
    }

    /** {@code implied} is the space that text gives {@code pointer} when none is stated. */
    static String addressSpace(Value pointer, int implied) {
        int space = pointer.type().holdsPointers() ? pointer.type().addressSpace() : 0;
        return space == 0 && implied == 0 ? "" : " addrspace(" + space + ")";
    }

    static String ordering(Ordering ordering) {
        return ordering == Ordering.NOT_ATOMIC ? "" : " " + ordering.keyword();
    }

    private static String lowerCase(Enum<?> constant) {
        return " " + constant.name().toLowerCase(Locale.ROOT);
    }
}
