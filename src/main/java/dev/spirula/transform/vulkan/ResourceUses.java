package dev.spirula.transform.vulkan;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.operation.AccessMode;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Ordering;
import dev.spirula.ir.type.Handles;
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Op;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How some functions use each resource, and whether they order memory. Needs logical pointers. */
final class ResourceUses {
    enum Use {
        READ,
        WRITE,
        ATOMIC,
        VOLATILE
    }

    private final Map<GlobalVariable, Set<Use>> uses = new HashMap<>();
    private final Set<Use> ofDevice = EnumSet.noneOf(Use.class);
    private boolean hasOrderedAtomics;
    private boolean hasDeviceBarriers;

    ResourceUses(List<Function> functions) {
        for (Function function : functions) {
            function.forEachInstruction(this::visit);
        }
    }

    Set<Use> of(GlobalVariable resource) {
        return uses.getOrDefault(resource, Set.of());
    }

    /** The uses of device addresses. */
    Set<Use> ofDevice() {
        return ofDevice;
    }

    /** Whether any atomic access or fence releases or acquires. */
    boolean hasOrderedAtomics() {
        return hasOrderedAtomics;
    }

    /** Whether any barrier covers buffers and images. */
    boolean hasDeviceBarriers() {
        return hasDeviceBarriers;
    }

    private void visit(Instruction instruction) {
        if (instruction.detail() instanceof AccessMode access) {
            boolean orders = access.ordering().compareTo(Ordering.MONOTONIC) > 0
                    || access.failureOrdering().compareTo(Ordering.MONOTONIC) > 0;
            hasOrderedAtomics |= orders && !access.scope().equals("singlethread");
            if (instruction.opcode() != Opcode.FENCE && !Handles.isHandle(instruction.type())) {
                Use plain = instruction.opcode() == Opcode.LOAD ? Use.READ : Use.WRITE;
                add(instruction, instruction.operand(0), access.isAtomic() ? Use.ATOMIC : plain);
            }
        } else if (instruction.opcode() == Opcode.INTRINSIC) {
            if (instruction.intrinsic().family() == Intrinsic.Family.TEXELS) {
                add(instruction, instruction.operand(0), instruction.type().isVoid() ? Use.WRITE : Use.READ);
            }
        } else if (instruction.isSpirv(Op.ControlBarrier) || instruction.isSpirv(Op.MemoryBarrier)) {
            long semantics = instruction.immediate(instruction.argumentCount() - 1);
            hasDeviceBarriers |= (semantics & (MemorySemantics.UniformMemory | MemorySemantics.ImageMemory)) != 0;
        } else if (instruction.opcode() == Opcode.SPIRV
                && instruction.spirv().operation().movesMatrix()) {
            add(instruction, instruction.operand(0), instruction.type().isVoid() ? Use.WRITE : Use.READ);
        } else if (instruction.opcode().isCall()) {
            for (int i = 0; i < instruction.argumentCount(); i++) {
                add(instruction, instruction.operand(i), Use.READ);
                add(instruction, instruction.operand(i), Use.WRITE);
            }
        }
    }

    private void add(Instruction user, Value reference, Use use) {
        Value base = reference;
        while (base instanceof Instruction step && Handles.isReference(step.type()) && step.opcode() != Opcode.ALLOCA) {
            base = step.operand(0);
        }
        Set<Use> known = base instanceof GlobalVariable variable
                ? uses.computeIfAbsent(variable, key -> EnumSet.noneOf(Use.class))
                : reference instanceof Instruction pointer && pointer.is(Intrinsic.DEVICE_POINTER) ? ofDevice : null;
        if (known != null) {
            known.add(use);
            if (user.has(Flags.VOLATILE) && use != Use.ATOMIC) {
                known.add(Use.VOLATILE);
            }
        }
    }
}
