package dev.spirula.transform.intrinsic;

import dev.spirula.ir.AddressSpace;
import dev.spirula.ir.AtomicOperation;
import dev.spirula.ir.FloatType;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Opcode;
import dev.spirula.ir.Rewriter;
import dev.spirula.ir.Type;
import dev.spirula.ir.Value;
import dev.spirula.spirv.Capability;
import dev.spirula.spirv.Environment;
import dev.spirula.spirv.Op;
import dev.spirula.target.NativeIntrinsics;
import dev.spirula.target.Target;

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
                instruction -> isAtomicAccess(instruction) && !isNative(instruction, target),
                (access, builder) -> isUnshared(access.operand(0), target)
                        ? PlainAtomics.replace(access, builder)
                        : new SharedAtomic(access, builder, target).expand());
    }

    private static boolean isAtomicAccess(Instruction instruction) {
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

    private static boolean isIntoAlloca(Value pointer) {
        Value base = pointer;
        while (base instanceof Instruction step && step.opcode() == Opcode.GEP) {
            base = step.operand(0);
        }
        return base instanceof Instruction root && root.opcode() == Opcode.ALLOCA;
    }

    private static boolean isNative(Instruction access, Target target) {
        Type type = access.accessedType();
        if (type.isVector()
                || !NativeIntrinsics.isLegalNumber(type)
                || access.access().alignment() * Byte.SIZE < type.scalarBits()
                || isUnshared(access.operand(0), target)) {
            return false;
        }
        AtomicOperation operation = access.access().operation();
        if (access.opcode() == Opcode.ATOMIC_RMW && operation.isFloat()) {
            return allowsFloatOperation(operation, type, target);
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

    public static boolean allowsFloatOperation(AtomicOperation operation, Type type, Target target) {
        boolean adds = operation == AtomicOperation.FADD || operation == AtomicOperation.FSUB;
        if (!adds && operation != AtomicOperation.FMIN && operation != AtomicOperation.FMAX) {
            return false;
        }
        Environment environment = target.environment();
        if (!environment.allowsInstruction(adds ? Op.AtomicFAddEXT : Op.AtomicFMinEXT)) {
            return false;
        }
        if (type == FloatType.HALF) {
            return !target.isShader() && (!adds || environment.allowsCapability(Capability.AtomicFloat16AddEXT));
        }
        return type == FloatType.FLOAT || type == FloatType.DOUBLE;
    }
}
