package dev.spirula.ir.verify;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.operation.AtomicOperation;
import dev.spirula.ir.operation.Ordering;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.Type;
import java.util.List;

/** The types, alignments and orderings of the instructions that touch memory. */
final class MemoryRules {
    private MemoryRules() {}

    static void check(Instruction instruction, DataLayout layout) {
        switch (instruction.opcode()) {
            case ALLOCA -> checkAllocation(instruction);
            case LOAD -> checkLoadOrStore(instruction, 1, Ordering.RELEASE, layout);
            case STORE -> checkLoadOrStore(instruction, 2, Ordering.ACQUIRE, layout);
            case ATOMIC_RMW -> checkUpdate(instruction, layout);
            case CMPXCHG -> checkExchange(instruction, layout);
            case FENCE ->
                Expect.that(
                        instruction.access().ordering().compareTo(Ordering.ACQUIRE) >= 0,
                        "the ordering must be acquire, release, acq_rel or seq_cst");
            case VA_ARG -> {
                checkAddress(instruction, 1);
                Expect.sized("the result", instruction.type());
            }
            default -> throw new IllegalArgumentException(instruction.opcode() + " touches no memory");
        }
    }

    private static void checkAllocation(Instruction alloca) {
        Expect.operands(alloca, 1);
        Type count = alloca.operand(0).type();
        Expect.that(count instanceof IntType, "the number of elements must be an integer", count);
        Expect.that(alloca.type() instanceof PointerType, "the result must be a pointer", alloca.type());
        Expect.sized("the allocated type", alloca.allocation().type());
        Expect.alignment(alloca.allocation().alignment());
    }

    private static void checkAddress(Instruction instruction, int operands) {
        Expect.operands(instruction, operands);
        Type address = instruction.operand(0).type();
        Expect.that(address instanceof PointerType, "the address must be a pointer", address);
    }

    /** Returns the accessed type. */
    private static Type checkAccess(Instruction instruction, int operands, DataLayout layout) {
        checkAddress(instruction, operands);
        Type type = instruction.accessedType();
        Expect.sized("the accessed type", type);
        Expect.alignment(instruction.access().alignment());
        if (instruction.access().isAtomic()) {
            int bits = layout.bits(type);
            Expect.that(
                    bits >= Byte.SIZE && Integer.bitCount(bits) == 1,
                    "an atomic access must be to numbers or pointers whose size in bytes is a power of two",
                    type);
        }
        return type;
    }

    private static void checkLoadOrStore(Instruction instruction, int operands, Ordering unfit, DataLayout layout) {
        checkAccess(instruction, operands, layout);
        checkFit(instruction.access().ordering(), unfit);
    }

    private static void checkFit(Ordering ordering, Ordering unfit) {
        if (ordering == unfit || ordering == Ordering.ACQUIRE_RELEASE) {
            String access = unfit == Ordering.RELEASE ? "reads" : "writes";
            throw new InputException("an access that only " + access + " cannot be " + ordering.keyword());
        }
    }

    private static void checkUpdate(Instruction update, DataLayout layout) {
        Type type = checkAccess(update, 2, layout);
        checkMonotonic(update.access().ordering());
        AtomicOperation operation = update.access().operation();
        if (operation == AtomicOperation.XCHG) {
            Expect.that(!type.isVector(), "the value must be a scalar", type);
        } else if (operation.isFloat()) {
            Expect.that(type.holdsFloats(), "the value must be floating-point", type);
        } else {
            Expect.that(type instanceof IntType, "the value must be an integer", type);
        }
        Expect.type("the result", type, update.type());
    }

    private static void checkExchange(Instruction exchange, DataLayout layout) {
        Type type = checkAccess(exchange, 3, layout);
        Expect.that(
                type instanceof IntType || type instanceof PointerType,
                "the values must be integers or pointers",
                type);
        Expect.type("the new value", type, exchange.operand(2).type());
        checkMonotonic(exchange.access().ordering());
        checkMonotonic(exchange.access().failureOrdering());
        checkFit(exchange.access().failureOrdering(), Ordering.RELEASE);
        Expect.that(
                exchange.type() instanceof StructType pair && pair.members().equals(List.of(type, IntType.I1)),
                "the result must be the old value and an i1",
                exchange.type());
    }

    private static void checkMonotonic(Ordering ordering) {
        Expect.that(ordering.compareTo(Ordering.MONOTONIC) >= 0, "the ordering must be monotonic or stronger");
    }
}
