package dev.spirula.lower.builtin;

import static dev.spirula.lower.kernel.PhysicalAddressing.ALL_MEMORY;
import static dev.spirula.spirv.MemorySemantics.Acquire;
import static dev.spirula.spirv.MemorySemantics.AcquireRelease;
import static dev.spirula.spirv.MemorySemantics.Relaxed;
import static dev.spirula.spirv.MemorySemantics.Release;
import static dev.spirula.spirv.MemorySemantics.SequentiallyConsistent;

import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.type.IntType;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;

/** OpenCL C's {@code memory_order}, {@code memory_scope} and fence flags, which may be known only at run time. */
final class MemoryOrders {
    /** What an atomic does to its memory. */
    enum Access {
        LOAD,
        STORE,
        UPDATE;

        /** For relaxed, consume, acquire, release, acq_rel and seq_cst: the part of each that the access can have. */
        int[] orderings() {
            return switch (this) {
                case LOAD -> new int[] {Relaxed, Acquire, Acquire, Relaxed, Acquire, SequentiallyConsistent};
                case STORE -> new int[] {Relaxed, Relaxed, Relaxed, Release, Release, SequentiallyConsistent};
                case UPDATE -> new int[] {Relaxed, Acquire, Acquire, Release, AcquireRelease, SequentiallyConsistent};
            };
        }
    }

    /** {@code CLK_LOCAL_MEM_FENCE} and {@code CLK_GLOBAL_MEM_FENCE}, which are adjacent in SPIR-V too. */
    private static final int MEMORY_FLAGS = 3;

    private static final int IMAGE_FLAG = 4;
    private static final int IMAGE_SCALE = MemorySemantics.ImageMemory / IMAGE_FLAG;

    /** In the order of {@code memory_scope}. */
    private static final int[] SCOPES = {
        Scope.Invocation, Scope.Workgroup, Scope.Device, Scope.CrossDevice, Scope.Subgroup
    };

    /** The same for an atomic access, which OpenCL does not have for a work-item alone. */
    private static final int[] ATOMIC_SCOPES = {
        Scope.Workgroup, Scope.Workgroup, Scope.Device, Scope.CrossDevice, Scope.Subgroup
    };

    private MemoryOrders() {}

    /** Vulkan has neither OpenCL's sequential consistency nor its kinds of memory. */
    private static void requireKernel(BuiltinCall call) {
        if (call.out().target().isShader()) {
            throw call.refusal("cannot be used in a shader; LLVM's atomic instructions and llvm.spv's barriers can");
        }
    }

    /** The scope of an atomic access. Without the argument it is the device. */
    static int atomicScope(BuiltinCall call, int index) {
        return index < call.count()
                ? translate(call, index, ATOMIC_SCOPES)
                : call.out().i32(Scope.Device);
    }

    /** The same from an argument that is one of SPIR-V's own scopes. */
    static int atomicSpirvScope(BuiltinCall call, int index) {
        FunctionEmitter out = call.out();
        if (call.argument(index) instanceof IntConstant) {
            return out.i32(call.literal(index) == Scope.Invocation ? Scope.Workgroup : call.literal(index));
        }
        int stated = call.word(index);
        int isAlone = out.value(Op.IEqual, IntType.I1, stated, out.i32(Scope.Invocation));
        return out.value(Op.Select, IntType.I32, isAlone, out.i32(Scope.Workgroup), stated);
    }

    /** The scope that an argument names, or {@code absent} if the call ends before it. */
    static int scope(BuiltinCall call, int index, int absent) {
        return index < call.count()
                ? translate(call, index, SCOPES)
                : call.out().i32(absent);
    }

    /** The semantics of an atomic, which orders all memory. Without the argument it is sequentially consistent. */
    static int semantics(BuiltinCall call, int index, Access access) {
        requireKernel(call);
        if (index >= call.count()) {
            return call.out().i32(SequentiallyConsistent | ALL_MEMORY);
        }
        int[] semantics = access.orderings();
        for (int i = 0; i < semantics.length; i++) {
            semantics[i] |= semantics[i] == Relaxed ? 0 : ALL_MEMORY;
        }
        return translate(call, index, semantics);
    }

    /** The semantics that apply an ordering to the memory named by the fence flags in the first argument. */
    static int fence(BuiltinCall call, int ordering) {
        requireKernel(call);
        FunctionEmitter out = call.out();
        return call.argument(0) instanceof IntConstant
                ? out.i32(memory(call.literal(0)) | ordering)
                : out.value(Op.BitwiseOr, IntType.I32, memory(call), out.i32(ordering));
    }

    /** The same, where the second argument is the order. */
    static int orderedFence(BuiltinCall call) {
        int[] orderings = Access.UPDATE.orderings();
        return call.argument(1) instanceof IntConstant
                ? fence(call, entry(orderings, call.literal(1)))
                : call.out().value(Op.BitwiseOr, IntType.I32, fence(call, Relaxed), translate(call, 1, orderings));
    }

    private static int memory(int flags) {
        return (flags & MEMORY_FLAGS) * MemorySemantics.WorkgroupMemory | (flags & IMAGE_FLAG) * IMAGE_SCALE;
    }

    private static int memory(BuiltinCall call) {
        FunctionEmitter out = call.out();
        int flags = call.word(0);
        int buffers = scaled(out, flags, MEMORY_FLAGS, MemorySemantics.WorkgroupMemory);
        return out.value(Op.BitwiseOr, IntType.I32, buffers, scaled(out, flags, IMAGE_FLAG, IMAGE_SCALE));
    }

    private static int scaled(FunctionEmitter out, int flags, int mask, int factor) {
        return out.value(
                Op.IMul, IntType.I32, out.value(Op.BitwiseAnd, IntType.I32, flags, out.i32(mask)), out.i32(factor));
    }

    private static int entry(int[] table, int key) {
        return table[key >= 0 && key < table.length ? key : table.length - 1];
    }

    /** The entry of {@code table} at an argument. The last serves for any index beyond it. */
    private static int translate(BuiltinCall call, int index, int[] table) {
        FunctionEmitter out = call.out();
        int last = table.length - 1;
        if (call.argument(index) instanceof IntConstant) {
            return out.i32(entry(table, call.literal(index)));
        }
        int key = call.word(index);
        int entry = out.i32(table[last]);
        for (int i = 0; i < last; i++) {
            int matches = out.value(Op.IEqual, IntType.I1, key, out.i32(i));
            entry = out.value(Op.Select, IntType.I32, matches, out.i32(table[i]), entry);
        }
        return entry;
    }
}
