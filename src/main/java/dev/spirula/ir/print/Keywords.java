package dev.spirula.ir.print;

import dev.spirula.ir.CallingConvention;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.Value;
import dev.spirula.ir.Visibility;
import dev.spirula.ir.operation.FlagKeyword;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Operation;
import dev.spirula.ir.operation.Ordering;
import java.util.Locale;

/** The optional words of instructions and globals. Each comes with a space before it, or is empty. */
final class Keywords {
    private Keywords() {}

    static String flags(Operation operation) {
        StringBuilder text = new StringBuilder();
        int left = operation.flags();
        for (FlagKeyword word : FlagKeyword.values()) {
            if ((left & word.flags()) == word.flags()) {
                text.append(' ').append(word.keyword());
                left &= ~word.flags();
            }
        }
        return text
                + (operation.has(Flags.WEAK) ? " weak" : "")
                + (operation.has(Flags.VOLATILE) && !operation.opcode().isCall() ? " volatile" : "");
    }

    static String convention(CallingConvention convention) {
        return convention == CallingConvention.C ? "" : lowerCase(convention);
    }

    static String linkageAndVisibility(GlobalValue global) {
        boolean implied =
                global.linkage() == Linkage.EXTERNAL && !(global instanceof GlobalVariable && global.isDeclaration());
        return (implied ? "" : lowerCase(global.linkage()))
                + (global.visibility() == Visibility.DEFAULT ? "" : lowerCase(global.visibility()));
    }

    /** {@code implied} is the address space that a reader would assume if none were printed. */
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
