package dev.spirula.transform.stack;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Local;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;

/** Tells whether an instruction may capture a pointer, that is, leave it in memory. Not thread-safe. */
final class Captures {
    /** How deeply calls are followed, which keeps the recursion shallow. */
    private static final int DEPTH = 32;

    private final Map<Parameter, Boolean> known = new IdentityHashMap<>();
    private int depth;

    /** Whether the result of {@code user} may lead to the memory that one of its operands points to. */
    static boolean derivesFromOperands(Instruction user) {
        return switch (user.opcode()) {
            case LOAD, STORE, ATOMIC_RMW, CMPXCHG, ICMP -> false;
            case CALL, INTRINSIC, SPIRV ->
                user.type().holdsPointers() || user.type().isAggregate();
            default -> true;
        };
    }

    boolean keeps(Instruction user, Value pointer) {
        for (int i = 0; i < user.operandCount(); i++) {
            if (user.operand(i) == pointer && keepsOperand(user, i)) {
                return true;
            }
        }
        return false;
    }

    boolean keepsAny(Instruction user, Set<Object> pointers) {
        for (int i = 0; i < user.operandCount(); i++) {
            if (pointers.contains(user.operand(i)) && keepsOperand(user, i)) {
                return true;
            }
        }
        return false;
    }

    private boolean keepsOperand(Instruction user, int index) {
        Function callee = user.calledFunction();
        return switch (user.opcode()) {
            case STORE, ATOMIC_RMW, CMPXCHG -> index > 0;
            case CALL -> callee == null || mayKeep(callee, index);
            case INTRINSIC -> user.is(Intrinsic.MEMSET_PATTERN) ? index == 1 : index == 0 && storesLanes(user);
            default -> false;
        };
    }

    private static boolean storesLanes(Instruction call) {
        return call.intrinsic().family() == Intrinsic.Family.LANE_ACCESSES
                && call.type().isVoid();
    }

    private boolean mayKeep(Function callee, int index) {
        Attributes stated = callee.attributes().parameter(index);
        if (stated.has(Attribute.NO_CAPTURE)
                || stated.has(Attribute.BY_VALUE)
                || (stated.has(Attribute.STRUCT_RETURN) && callee.isDeclaration())) {
            return false;
        }
        if (depth == DEPTH
                || callee.isDeclaration()
                || index >= callee.parameters().size()) {
            return true;
        }
        Parameter parameter = callee.parameters().get(index);
        // Assume a capture until the answer is known, which is safe for recursive calls.
        Boolean kept = known.putIfAbsent(parameter, true);
        if (kept == null) {
            depth++;
            kept = bodyKeeps(callee, parameter);
            depth--;
            known.put(parameter, kept);
        }
        return kept;
    }

    /** Dominators come first, so one pass finds every derived pointer if all phis of pointers count as derived. */
    private boolean bodyKeeps(Function callee, Parameter parameter) {
        BitSet derived = new BitSet();
        derived.set(parameter.id());
        return callee.anyInstruction(user -> {
            boolean derives = user.opcode() == Opcode.PHI && user.type().holdsPointers();
            for (int i = 0; i < user.operandCount(); i++) {
                if (user.operand(i) instanceof Local local && derived.get(local.id())) {
                    if (keepsOperand(user, i) || !staysPointer(user)) {
                        return true;
                    }
                    derives |= derivesFromOperands(user);
                }
            }
            derived.set(user.id(), derives);
            return false;
        });
    }

    /** An address that turns into anything but a pointer cannot be tracked, and counts as captured. */
    private static boolean staysPointer(Instruction user) {
        return !derivesFromOperands(user)
                || user.type().holdsPointers()
                || user.type().isVoid();
    }
}
