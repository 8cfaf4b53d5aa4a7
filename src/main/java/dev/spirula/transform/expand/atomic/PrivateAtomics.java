package dev.spirula.transform.expand.atomic;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.FlowGraph;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Branches;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.Type;
import dev.spirula.target.Flavor;
import dev.spirula.target.Target;
import dev.spirula.transform.optimize.Copies;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns atomics on generic pointers to private memory, which OpenCL leaves undefined, into plain code. A pointer that
 * may or may not be private is tested at run time. {@link ExpandAtomics} handles pointers whose type is private.
 *
 * <pre>
 * atomicrmw add (addrspacecast %alloca), 1   becomes   %old = load %p; store (add %old, 1), %p
 * </pre>
 */
public final class PrivateAtomics {
    private final IrModule module;
    private final FlowGraph flow = new FlowGraph();

    /** The two origins of a generic pointer. */
    private final Object privateMemory = new Object();

    private final Object sharedMemory = new Object();

    /** Stands for all pointers that the analysis loses sight of, such as those in memory, integers and results. */
    private final Object escaped = new Object();

    private PrivateAtomics(IrModule module) {
        this.module = module;
    }

    public static void run(IrModule module, Target target) {
        copyExportsForOwnCalls(module);
        List<Function> atomic = module.definitions(
                function -> function.mayContainAtomics() && function.anyInstruction(PrivateAtomics::isGenericAtomic));
        // AMD's devices run such atomics themselves.
        if (!atomic.isEmpty() && target.flavor() != Flavor.AMD) {
            new PrivateAtomics(module).rewrite(atomic);
        }
    }

    /** An exported function keeps the atomic on its private parameter, so the module's own calls go to a copy. */
    private static void copyExportsForOwnCalls(IrModule module) {
        Set<Function> keeping = new HashSet<>(module.definitions(function -> function.mayContainAtomics()
                && function.anyInstruction(access -> ExpandAtomics.isOnExportedParameter(access, function))));
        if (keeping.isEmpty()) {
            return;
        }
        Map<Function, Function> copies = new HashMap<>();
        for (int i = 0; i < module.functions().size(); i++) {
            module.functions().get(i).forEachInstruction(call -> {
                if (keeping.contains(call.calledFunction())) {
                    Function copy =
                            copies.computeIfAbsent((Function) call.callee(), own -> Copies.internal(module, own));
                    call.setOperand(call.argumentCount(), copy);
                }
            });
        }
    }

    private static boolean isGenericAtomic(Instruction instruction) {
        return ExpandAtomics.isAtomicAccess(instruction) && isGeneric(instruction.operand(0));
    }

    private static boolean isGeneric(Value value) {
        return value.type().holdsPointers() && value.type().addressSpace() == AddressSpace.GENERIC;
    }

    private void rewrite(List<Function> functions) {
        flow.add(sharedMemory, escaped);
        boolean callsIndirectly = !module.definitions(function -> function.anyInstruction(Instruction::isIndirectCall))
                .isEmpty();
        for (Function function : module.definitions()) {
            // A parameter counts as certainly private only if all callers are known.
            if (function.isExported() || function.isKernel() || callsIndirectly) {
                function.parameters()
                        .forEach(parameter -> flow.add(callsIndirectly ? escaped : sharedMemory, parameter));
            }
            function.forEachInstruction(this::visit);
        }
        Set<Object> mayBePrivate = flow.reachedFrom(privateMemory);
        Set<Object> mayBeShared = flow.reachedFrom(sharedMemory);
        for (Function function : functions) {
            Rewriter.rewrite(
                    module,
                    function,
                    access -> isGenericAtomic(access) && mayBePrivate.contains(access.operand(0)),
                    (access, builder) -> mayBeShared.contains(access.operand(0))
                            ? askAtRunTime(access, builder)
                            : PlainAtomics.replace(access, builder));
        }
    }

    private void visit(Instruction instruction) {
        Opcode opcode = instruction.opcode();
        boolean passesOn = isGeneric(instruction)
                && (opcode == Opcode.GEP || opcode == Opcode.PHI || opcode == Opcode.SELECT || opcode == Opcode.FREEZE);
        if (isGeneric(instruction) && opcode == Opcode.ADDRSPACE_CAST) {
            boolean isPrivate = instruction.operand(0).type().addressSpace() == AddressSpace.FUNCTION;
            flow.add(isPrivate ? privateMemory : sharedMemory, instruction);
        } else if (isGeneric(instruction) && !passesOn) {
            flow.add(escaped, instruction);
        }
        for (int i = 0; i < instruction.argumentCount(); i++) {
            Value operand = instruction.operand(i);
            if (isGeneric(operand) && !isOnlyLookedAt(instruction, i)) {
                flow.add(operand, passesOn ? instruction : receiver(instruction, i));
            }
        }
    }

    private static boolean isOnlyLookedAt(Instruction user, int operand) {
        return switch (user.opcode()) {
            case LOAD, STORE, ATOMIC_RMW, CMPXCHG -> operand == 0;
            case ICMP, ADDRSPACE_CAST -> true;
            case INTRINSIC -> user.type().isVoid();
            default -> false;
        };
    }

    private Object receiver(Instruction user, int operand) {
        Function callee = user.calledFunction();
        return callee == null || callee.isDeclaration()
                ? escaped
                : callee.parameters().get(operand);
    }

    /** Tests for shared memory, not for private: CPU drivers let every cast succeed, and must keep the atomic. */
    private static @Nullable Value askAtRunTime(Instruction access, Builder builder) {
        Value pointer = access.operand(0);
        Value isShared =
                builder.or(isIn(AddressSpace.GLOBAL, pointer, builder), isIn(AddressSpace.WORKGROUP, pointer, builder));
        List<Value> results = new ArrayList<>();
        List<Block> ends = new ArrayList<>();
        Branches.either(
                builder,
                isShared,
                () -> {
                    results.add(builder.emitLike(access, access.type(), access.copyOperands()));
                    ends.add(builder.block());
                },
                () -> {
                    results.add(PlainAtomics.replace(access, builder));
                    ends.add(builder.block());
                });
        return access.type().isVoid() ? null : builder.phi(access.type(), results, ends);
    }

    private static Value isIn(int space, Value pointer, Builder builder) {
        Type type = builder.types().pointer(space);
        Value cast = builder.intrinsic(Intrinsic.GENERIC_CAST_TO_PTR_EXPLICIT, type, pointer);
        return builder.compare(Predicate.NE, cast, Constant.zero(type));
    }
}
