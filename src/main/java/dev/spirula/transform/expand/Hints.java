package dev.spirula.transform.expand;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import org.jspecify.annotations.Nullable;

/** The intrinsics that compute little or nothing: hints to an optimiser, and questions with a safe answer. */
final class Hints extends Expansion {
    /** What {@code llvm.get.rounding} calls rounding to nearest even. */
    private static final int TO_NEAREST = 1;

    Hints(Site site) {
        super(site);
    }

    @Nullable
    Value expand() {
        return switch (call.intrinsic()) {
            case EXPECT,
                    EXPECT_WITH_PROBABILITY,
                    LAUNDER_INVARIANT_GROUP,
                    STRIP_INVARIANT_GROUP,
                    ANNOTATION,
                    PTR_ANNOTATION,
                    THREADLOCAL_ADDRESS,
                    SSA_COPY -> argument(0);
            case STACKSAVE, RETURN_ADDRESS, FRAME_ADDRESS, INVARIANT_START, ALLOW_CHECK, READ_COUNTER ->
                Constant.zero(type);
            case IS_CONSTANT ->
                Constant.integer(type, argument(0) instanceof Constant known && !known.isSymbolic() ? 1 : 0);
            // An unknown size is 0 as a lower bound, and all ones as an upper one.
            case OBJECTSIZE -> Constant.integer(type, call.immediate(1) != 0 ? 0 : -1);
            case GET_ROUNDING -> IntConstant.i32(TO_NEAREST);
            case WIDENABLE_CONDITION -> IntConstant.TRUE;
            case LOAD_RELATIVE -> loadRelative();
            case PTRMASK -> maskPointer();
            case ASSUME,
                    STACKRESTORE,
                    LIFETIME_START,
                    LIFETIME_END,
                    INVARIANT_END,
                    NOALIAS_SCOPE_DECL,
                    PREFETCH,
                    DONOTHING,
                    SIDEEFFECT,
                    FAKE_USE,
                    PROFILE,
                    VAR_ANNOTATION,
                    DEBUGTRAP -> null;

            default -> throw notInFamily();
        };
    }

    private Value loadRelative() {
        Value distance = builder.load(IntType.I32, builder.addBytes(argument(0), argument(1)), Integer.BYTES);
        return builder.cast(Opcode.ADDRSPACE_CAST, builder.addBytes(argument(0), distance), type);
    }

    /** Steps back by the bits that the mask clears, so that the result stays derived from the pointer. */
    private Value maskPointer() {
        Value mask = argument(1);
        Value address = builder.cast(Opcode.PTR_TO_INT, argument(0), mask.type());
        return builder.addBytes(argument(0), builder.negate(builder.and(address, builder.not(mask))));
    }
}
