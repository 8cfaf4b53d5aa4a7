package dev.spirula.lower.emit;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.StorageClass;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/** One instruction that moves a pointer into an address space, keeping its pointee. */
public record SpaceCast(int opcode, int space) {
    /** The steps of an {@code addrspacecast}. SPIR-V casts only to and from the generic space. */
    public static List<SpaceCast> steps(int from, int to, TypeTable types) {
        int fromClass = types.storageClass(from);
        int toClass = types.storageClass(to);
        if (fromClass == toClass) {
            return List.of();
        }
        if (fromClass == StorageClass.CodeSectionINTEL || toClass == StorageClass.CodeSectionINTEL) {
            return throughFunction(from, to, types);
        }
        if (!isPartOfGeneric(from) || !isPartOfGeneric(to)) {
            throw new InputException("SPIR-V cannot cast a pointer from address space " + from + " to " + to
                    + ": only private, global and local memory share the generic space");
        }
        List<SpaceCast> steps = new ArrayList<>();
        int current = fromClass;
        if (isUnifiedMemory(current)) {
            steps.add(new SpaceCast(Op.PtrCastToCrossWorkgroupINTEL, AddressSpace.GLOBAL));
            current = StorageClass.CrossWorkgroup;
        }
        int goal = isUnifiedMemory(toClass) ? StorageClass.CrossWorkgroup : toClass;
        if (current != goal && current != StorageClass.Generic) {
            steps.add(new SpaceCast(Op.PtrCastToGeneric, AddressSpace.GENERIC));
        }
        if (current != goal && goal != StorageClass.Generic) {
            steps.add(new SpaceCast(Op.GenericCastToPtr, goal == toClass ? to : AddressSpace.GLOBAL));
        }
        if (goal != toClass) {
            steps.add(new SpaceCast(Op.CrossWorkgroupCastToPtrINTEL, to));
        }
        return steps;
    }

    /** SPIR-V has no casts for the code section. Drivers treat its pointers as private ones. */
    private static List<SpaceCast> throughFunction(int from, int to, TypeTable types) {
        List<SpaceCast> steps = new ArrayList<>();
        if (from == AddressSpace.CODE) {
            steps.add(new SpaceCast(Op.Bitcast, AddressSpace.FUNCTION));
            steps.addAll(steps(AddressSpace.FUNCTION, to, types));
        } else {
            steps.addAll(steps(from, AddressSpace.FUNCTION, types));
            steps.add(new SpaceCast(Op.Bitcast, to));
        }
        return steps;
    }

    /**
     * The pointer {@code id} as an atomic's operand. Device-only and host-only pointers must be cast to global ones.
     *
     * @param globalType gives the pointer's type in the global space
     */
    public static int forAtomic(FunctionEmitter out, int id, int space, IntSupplier globalType) {
        int storageClass = out.types().storageClass(space);
        if (storageClass == StorageClass.CodeSectionINTEL) {
            throw new InputException("SPIR-V has no atomic access to code");
        }
        return isUnifiedMemory(storageClass)
                ? out.code().value(Op.PtrCastToCrossWorkgroupINTEL, globalType.getAsInt(), id)
                : id;
    }

    /** Casts a generic pointer to the address space of {@code result}. The cast yields null if it points elsewhere. */
    public static int explicit(FunctionEmitter out, Instruction result, Value pointer) {
        int space = result.type().addressSpace();
        boolean specific =
                space == AddressSpace.FUNCTION || space == AddressSpace.GLOBAL || space == AddressSpace.WORKGROUP;
        if (!specific || pointer.type().addressSpace() != AddressSpace.GENERIC) {
            throw new InputException("an explicit cast goes from a generic pointer to a private, global or local one");
        }
        int type = out.setPointee(result, out.pointee(pointer));
        int storageClass = out.types().storageClass(space);
        return out.code().value(Op.GenericCastToPtrExplicit, type, out.uncast(pointer), storageClass);
    }

    private static boolean isPartOfGeneric(int space) {
        return space == AddressSpace.CODE || (space != AddressSpace.CONSTANT && space <= AddressSpace.HOST_ONLY);
    }

    private static boolean isUnifiedMemory(int storageClass) {
        return storageClass == StorageClass.DeviceOnlyINTEL || storageClass == StorageClass.HostOnlyINTEL;
    }
}
