package dev.spirula.target;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Flags;

/** The freedom that an operation on floats has, by its own flags and by the attributes of its function. */
public final class FloatFreedom {
    private final int ofFunction;

    public FloatFreedom(Function function) {
        Attributes attributes = function.attributes().function();
        int unsafe = Flags.FAST_MATH & ~(Flags.NO_NANS | Flags.NO_INFINITIES);
        this.ofFunction = flagsIf(attributes, "no-nans-fp-math", Flags.NO_NANS)
                | flagsIf(attributes, "no-infs-fp-math", Flags.NO_INFINITIES)
                | flagsIf(attributes, "no-signed-zeros-fp-math", Flags.NO_SIGNED_ZEROS)
                | flagsIf(attributes, "unsafe-fp-math", unsafe);
    }

    private static int flagsIf(Attributes attributes, String key, int flags) {
        return "true".equals(attributes.string(key)) ? flags : Flags.NONE;
    }

    /**
     * The fast-math {@link Flags} in force. An operation that has no place for flags is taken to be as free as the rest
     * of a function that was compiled with fast math. Of the attributes that say so, clang 23 sets only the one for zeros.
     */
    public int flagsOf(Instruction operation) {
        boolean isFast = (ofFunction & Flags.NO_SIGNED_ZEROS) != 0;
        return isFast && !takesFlags(operation) ? Flags.FAST_MATH : (operation.flags() & Flags.FAST_MATH) | ofFunction;
    }

    /** Conversions from integers take flags only from LLVM 23 on. */
    private static boolean takesFlags(Instruction operation) {
        return switch (operation.opcode()) {
            case SI_TO_FP, UI_TO_FP, ATOMIC_RMW -> false;
            case INTRINSIC, SPIRV -> operation.type().holdsFloats();
            default -> true;
        };
    }
}
