package dev.spirula.lower.shader;

import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.PointerType;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.ImageOperands;
import dev.spirula.spirv.MemoryAccess;
import dev.spirula.spirv.Scope;
import dev.spirula.spirv.Words;
import java.util.Arrays;

/**
 * Writes the optional operands of a shader's accesses to memory and images. Vulkan's own memory model has no Coherent and
 * no Volatile variables. There each access to such a variable, or to workgroup memory, says that others must see it.
 */
public final class AccessOperands {
    private AccessOperands() {}

    /** Adds the memory operands to those of a load or a store. An access by device address must state its alignment. */
    static Words ofMemory(FunctionEmitter out, Words operands, Value pointer, boolean writes, boolean isVolatile) {
        boolean isAligned = pointer.type().addressSpace() == AddressSpace.DEVICE_ADDRESS;
        int scope = sharingScope(out, pointer);
        int mask = isAligned ? MemoryAccess.Aligned : MemoryAccess.None;
        if (isVolatile || (out.module().hasVulkanMemoryModel() && isDecorated(pointer, Decoration.Volatile))) {
            mask |= MemoryAccess.Volatile;
        }
        if (scope != Scope.Invocation) {
            mask |= MemoryAccess.NonPrivatePointer
                    | (writes ? MemoryAccess.MakePointerAvailable : MemoryAccess.MakePointerVisible);
        }
        if (mask != MemoryAccess.None) {
            operands.add(mask);
        }
        if (isAligned) {
            operands.add((int) out.module().ir().layout().allocSize(out.pointee(pointer)));
        }
        return scope == Scope.Invocation ? operands : operands.add(out.i32(scope));
    }

    /** The operands of a cooperative matrix's load or store. Of the memory operands that it states, only Volatile matters. */
    public static int[] ofMatrix(FunctionEmitter out, Instruction call, int[] stated) {
        boolean writes = call.type().isVoid();
        int maskIndex = writes ? 4 : 3;
        boolean isVolatile = stated.length > maskIndex && (stated[maskIndex] & MemoryAccess.Volatile) != 0;
        return ofMemory(out, new Words().addAll(Arrays.copyOf(stated, maskIndex)), call.operand(0), writes, isVolatile)
                .toArray();
    }

    /** The operands of an image's read or write. No bit that such an access may have puts an operand after the scope. */
    public static int[] ofTexel(FunctionEmitter out, Instruction call, int[] stated) {
        boolean writes = call.type().isVoid();
        int maskIndex = writes ? 3 : 2;
        int scope = sharingScope(out, call.operand(0));
        int[] operands = Arrays.copyOf(stated, Math.max(stated.length, maskIndex + 1));
        if (scope == Scope.Invocation || (operands[maskIndex] & ImageOperands.NonPrivateTexel) != 0) {
            return stated;
        }
        operands[maskIndex] |= ImageOperands.NonPrivateTexel
                | (writes ? ImageOperands.MakeTexelAvailable : ImageOperands.MakeTexelVisible)
                | (isDecorated(call.operand(0), Decoration.Volatile) ? ImageOperands.VolatileTexel : 0);
        return new Words().addAll(operands).add(out.i32(scope)).toArray();
    }

    /** The scope in which an access must make itself seen; Invocation if it need say nothing. */
    private static int sharingScope(FunctionEmitter out, Value reference) {
        if (!out.module().hasVulkanMemoryModel()) {
            return Scope.Invocation;
        }
        // A handle stands for its image. The load of the handle itself, or of a private variable, shares nothing.
        int space = reference.type() instanceof PointerType pointer ? pointer.space() : AddressSpace.STORAGE_BUFFER;
        boolean isCoherent = switch (space) {
            case AddressSpace.DEVICE_ADDRESS -> reference instanceof Instruction pointer && pointer.immediate(2) != 0;
            case AddressSpace.STORAGE_BUFFER ->
                isDecorated(reference, Decoration.Coherent) || isDecorated(reference, Decoration.Volatile);
            default -> false;
        };
        return isCoherent ? Scope.QueueFamily : space == AddressSpace.WORKGROUP ? Scope.Workgroup : Scope.Invocation;
    }

    private static boolean isDecorated(Value reference, int decoration) {
        Value base = reference;
        while (base instanceof Instruction step && (step.opcode() == Opcode.GEP || step.opcode() == Opcode.LOAD)) {
            base = step.operand(0);
        }
        return base instanceof GlobalVariable variable && DecorationNodes.has(variable.attachments(), decoration);
    }
}
