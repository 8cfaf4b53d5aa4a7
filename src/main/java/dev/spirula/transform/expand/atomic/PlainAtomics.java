package dev.spirula.transform.expand.atomic;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.AtomicOperation;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.Type;
import java.util.List;

/** Builds atomic instructions as plain code, which is correct on memory that no other invocation writes. */
public final class PlainAtomics {
    private PlainAtomics() {}

    /** Builds a plain form of an atomic load, store, {@code atomicrmw} or {@code cmpxchg}, and returns its result. */
    public static Value replace(Instruction access, Builder builder) {
        Value pointer = access.operand(0);
        long alignment = access.access().alignment();
        int flags = access.flags() & Flags.VOLATILE;
        if (access.opcode() == Opcode.STORE) {
            return flagged(builder.store(pointer, access.operand(1), alignment), flags);
        }
        Value old = flagged(builder.load(access.accessedType(), pointer, alignment), flags);
        if (access.opcode() == Opcode.CMPXCHG) {
            Value matches = builder.compare(Predicate.EQ, old, access.operand(1));
            flagged(builder.store(pointer, builder.select(matches, access.operand(2), old), alignment), flags);
            return builder.compose(access.type(), List.of(old, matches));
        }
        if (access.opcode() == Opcode.ATOMIC_RMW) {
            Value updated = update(builder, access.access().operation(), old, access.operand(1));
            flagged(builder.store(pointer, updated, alignment), flags);
        }
        return old;
    }

    private static Instruction flagged(Instruction instruction, int flags) {
        instruction.setFlags(flags);
        return instruction;
    }

    /** The value that an {@code atomicrmw} stores. For an operation of core SPIR-V, the code needs no expansion. */
    public static Value update(Builder builder, AtomicOperation operation, Value old, Value operand) {
        Type type = old.type();
        return switch (operation) {
            case XCHG -> operand;
            case ADD -> builder.add(old, operand);
            case SUB -> builder.sub(old, operand);
            case AND -> builder.and(old, operand);
            case NAND -> builder.not(builder.and(old, operand));
            case OR -> builder.or(old, operand);
            case XOR -> builder.xor(old, operand);
            case MAX -> builder.intrinsic(Intrinsic.SMAX, type, old, operand);
            case MIN -> builder.intrinsic(Intrinsic.SMIN, type, old, operand);
            case UMAX -> builder.intrinsic(Intrinsic.UMAX, type, old, operand);
            case UMIN -> builder.intrinsic(Intrinsic.UMIN, type, old, operand);
            case FADD -> builder.binary(Opcode.FADD, old, operand);
            case FSUB -> builder.binary(Opcode.FSUB, old, operand);
            case FMAX -> builder.intrinsic(Intrinsic.MAXNUM, type, old, operand);
            case FMIN -> builder.intrinsic(Intrinsic.MINNUM, type, old, operand);
            case FMAXIMUM -> builder.intrinsic(Intrinsic.MAXIMUM, type, old, operand);
            case FMINIMUM -> builder.intrinsic(Intrinsic.MINIMUM, type, old, operand);
            case FMAXIMUMNUM -> builder.intrinsic(Intrinsic.MAXIMUMNUM, type, old, operand);
            case FMINIMUMNUM -> builder.intrinsic(Intrinsic.MINIMUMNUM, type, old, operand);
            case UINC_WRAP ->
                builder.select(builder.compare(Predicate.UGE, old, operand), Constant.zero(type), builder.add(old, 1));
            case UDEC_WRAP -> {
                // Zero wraps to the greatest value, so one comparison covers it and values above the operand.
                Value less = builder.add(old, -1);
                yield builder.select(builder.compare(Predicate.UGE, less, operand), operand, less);
            }
            case USUB_COND ->
                builder.select(builder.compare(Predicate.UGE, old, operand), builder.sub(old, operand), old);
            case USUB_SAT -> builder.intrinsic(Intrinsic.USUB_SAT, type, old, operand);
        };
    }
}
