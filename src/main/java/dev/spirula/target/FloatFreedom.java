package dev.spirula.target;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Flags;

/** The fast-math flags of a floating-point operation: its own, and those that its function's attributes imply. */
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
     * The fast-math {@link Flags} in force. An operation that cannot carry flags gets them all if its function was
     * compiled with fast math. The sign of that is no-signed-zeros-fp-math, the only such attribute that clang 23 sets.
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
