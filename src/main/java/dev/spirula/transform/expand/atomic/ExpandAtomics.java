package dev.spirula.transform.expand.atomic;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.AtomicOperation;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.Type;
import dev.spirula.target.Target;

/**
 * Rewrites the atomics that the target lacks. SPIR-V has them on {@code i32} and {@code i64}; loads, stores and
 * exchanges of floats; and float arithmetic with an extension. Atomics on {@code i8} and {@code i16} in logical memory
 * stay until their pointers are resolved. Atomics on memory that no other invocation writes become plain code.
 *
 * <pre>
 * atomicrmw nand ptr %p, i32 %v   becomes   do { %new = ~(%old &amp; %v) } while (!cmpxchg %p, %old, %new)
 * </pre>
 */
public final class ExpandAtomics {
    private ExpandAtomics() {}

    public static void run(IrModule module, Function function, Target target) {
        Rewriter.rewrite(
                module,
                function,
                instruction -> isForeign(instruction, function, target),
                (access, builder) -> isUnshared(access.operand(0), target)
                        ? PlainAtomics.replace(access, builder)
                        : SharedAtomic.replace(access, builder, target));
    }

    /** Whether {@code instruction} is an atomic access that the target lacks. */
    public static boolean isForeign(Instruction instruction, Function function, Target target) {
        return isAtomicAccess(instruction) && !isNative(instruction, function, target);
    }

    static boolean isAtomicAccess(Instruction instruction) {
        return switch (instruction.opcode()) {
            case LOAD, STORE, ATOMIC_RMW, CMPXCHG -> instruction.access().isAtomic();
            default -> false;
        };
    }

    /** Whether no other invocation can write the memory. A logical pointer in space 0 may come from any space. */
    private static boolean isUnshared(Value pointer, Target target) {
        return switch (pointer.type().addressSpace()) {
            case AddressSpace.FUNCTION -> !target.isLogical(AddressSpace.FUNCTION) || isIntoAlloca(pointer);
            case AddressSpace.CONSTANT, AddressSpace.PRIVATE, AddressSpace.INPUT, AddressSpace.PUSH_CONSTANT -> true;
            default -> false;
        };
    }

    /** An atomic on a private-pointer parameter of an exported function stays atomic, as it does with llvm-spirv. */
    static boolean isOnExportedParameter(Instruction access, Function function) {
        return function.isExported()
                && isAtomicAccess(access)
                && access.operand(0) instanceof Parameter pointer
                && pointer.type().addressSpace() == AddressSpace.FUNCTION;
    }

    private static boolean isIntoAlloca(Value pointer) {
        Value base = pointer;
        while (base instanceof Instruction step && step.opcode() == Opcode.GEP) {
            base = step.operand(0);
        }
        return base instanceof Instruction root && root.opcode() == Opcode.ALLOCA;
    }

    private static boolean isNative(Instruction access, Function function, Target target) {
        Type type = access.accessedType();
        Value pointer = access.operand(0);
        boolean isAligned = access.access().alignment() * Byte.SIZE >= (long) type.lanes() * type.scalarBits();
        boolean isLogical = target.isLogical(pointer.type().addressSpace());
        boolean isKept = !isLogical && isOnExportedParameter(access, function);
        if (!isAligned || (isUnshared(pointer, target) && !isKept)) {
            return false;
        }
        AtomicOperation operation = access.access().operation();
        if (access.opcode() == Opcode.ATOMIC_RMW && operation.isFloat()) {
            return target.hasFloatAtomic(operation, type);
        }
        if (type.isVector() || !Target.isCoreNumber(type)) {
            return false;
        }
        boolean wideEnough = type.scalarBits() >= Integer.SIZE || (isLogical && type.holdsIntegers());
        return wideEnough && (access.opcode() != Opcode.ATOMIC_RMW || hasOpcode(operation));
    }

    /** Whether core SPIR-V has an instruction for {@code operation}. */
    private static boolean hasOpcode(AtomicOperation operation) {
        return switch (operation) {
            case XCHG, ADD, SUB, AND, OR, XOR, MAX, MIN, UMAX, UMIN -> true;
            default -> false;
        };
    }
}
