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
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.module.FloatAtomics;
import dev.spirula.target.Target;
import org.jspecify.annotations.Nullable;

/**
 * Leaves only the atomics that SPIR-V has: on {@code i32} and {@code i64}, with loads, stores and exchanges of floats,
 * and float arithmetic where an allowed extension has it. Shaders also keep those on {@code i8} and {@code i16}, whose
 * word is found when their pointers are resolved. Needs dominators to come first, and keeps that.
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
                instruction -> isAtomicAccess(instruction) && !isNative(instruction, function, target),
                (access, builder) -> isUnshared(access.operand(0), target)
                        ? PlainAtomics.replace(access, builder)
                        : SharedAtomic.replace(access, builder, target));
    }

    static boolean isAtomicAccess(Instruction instruction) {
        return switch (instruction.opcode()) {
            case LOAD, STORE, ATOMIC_RMW, CMPXCHG -> instruction.access().isAtomic();
            default -> false;
        };
    }

    /** Whether no other invocation can write to the memory. A shader's plain pointer may have been cast from any. */
    private static boolean isUnshared(Value pointer, Target target) {
        return switch (pointer.type().addressSpace()) {
            case AddressSpace.FUNCTION -> !target.isShader() || isIntoAlloca(pointer);
            case AddressSpace.CONSTANT, AddressSpace.PRIVATE, AddressSpace.INPUT, AddressSpace.PUSH_CONSTANT -> true;
            default -> false;
        };
    }

    /** A library's function keeps the instruction that it was written with, as it does with llvm-spirv. */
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
        boolean isKept = !target.isShader() && isOnExportedParameter(access, function);
        if (!isAligned || (isUnshared(pointer, target) && !isKept)) {
            return false;
        }
        AtomicOperation operation = access.access().operation();
        if (access.opcode() == Opcode.ATOMIC_RMW && operation.isFloat()) {
            return allowsFloatOperation(operation, type, target);
        }
        if (type.isVector() || !Target.isCoreNumber(type)) {
            return false;
        }
        boolean wideEnough = type.scalarBits() >= Integer.SIZE || (target.isShader() && type.holdsIntegers());
        return wideEnough && (access.opcode() != Opcode.ATOMIC_RMW || hasOpcode(operation));
    }

    /** Whether core SPIR-V has an instruction for {@code operation}. */
    private static boolean hasOpcode(AtomicOperation operation) {
        return switch (operation) {
            case XCHG, ADD, SUB, AND, OR, XOR, MAX, MIN, UMAX, UMIN -> true;
            default -> false;
        };
    }

    /** Whether an allowed extension has an instruction for {@code operation} on {@code type}. */
    public static boolean allowsFloatOperation(AtomicOperation operation, Type type, Target target) {
        boolean adds = operation == AtomicOperation.FADD || operation == AtomicOperation.FSUB;
        if (!adds && operation != AtomicOperation.FMIN && operation != AtomicOperation.FMAX) {
            return false;
        }
        FloatAtomics kind = floatAtomics(type, target);
        return kind != null && target.environment().allowsCapability(kind.capability(adds));
    }

    private static @Nullable FloatAtomics floatAtomics(Type type, Target target) {
        if (type == FloatType.FLOAT || type == FloatType.DOUBLE) {
            return type == FloatType.FLOAT ? FloatAtomics.SINGLE : FloatAtomics.DOUBLE;
        }
        if (target.isShader()) {
            return null;
        }
        if (type.scalar() == FloatType.HALF) {
            return switch (type.lanes()) {
                case 2, 4 -> FloatAtomics.HALF_VECTOR;
                default -> type.isVector() ? null : FloatAtomics.HALF;
            };
        }
        return type == FloatType.BFLOAT ? FloatAtomics.BFLOAT : null;
    }
}
