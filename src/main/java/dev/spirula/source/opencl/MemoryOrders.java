package dev.spirula.source.opencl;

import static dev.spirula.spirv.MemorySemantics.Acquire;
import static dev.spirula.spirv.MemorySemantics.AcquireRelease;
import static dev.spirula.spirv.MemorySemantics.Relaxed;
import static dev.spirula.spirv.MemorySemantics.Release;
import static dev.spirula.spirv.MemorySemantics.SequentiallyConsistent;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.source.builtin.BuiltinCall;
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;
import java.util.ArrayList;
import java.util.List;

/**
 * Translates OpenCL C's {@code memory_order}, {@code memory_scope} and fence flags, which may be known only at run time, and
 * builds the barriers and fences that take them.
 */
public final class MemoryOrders {
    // For relaxed, consume, acquire, release, acq_rel and seq_cst: the part of each order that an access can have.
    static final List<Integer> LOAD = List.of(Relaxed, Acquire, Acquire, Relaxed, Acquire, SequentiallyConsistent);
    static final List<Integer> STORE = List.of(Relaxed, Relaxed, Relaxed, Release, Release, SequentiallyConsistent);
    static final List<Integer> UPDATE =
            List.of(Relaxed, Acquire, Acquire, Release, AcquireRelease, SequentiallyConsistent);

    /** In the order of {@code memory_scope}. */
    private static final List<Integer> SCOPES =
            List.of(Scope.Invocation, Scope.Workgroup, Scope.Device, Scope.CrossDevice, Scope.Subgroup);

    private static final int ALL_MEMORY = MemorySemantics.WorkgroupMemory | MemorySemantics.CrossWorkgroupMemory;

    /** {@code CLK_LOCAL_MEM_FENCE} and {@code CLK_GLOBAL_MEM_FENCE}, which are adjacent in SPIR-V too. */
    private static final int MEMORY_FLAGS = 3;

    private static final int IMAGE_FLAG = 4;
    private static final int IMAGE_SCALE = MemorySemantics.ImageMemory / IMAGE_FLAG;

    private final BuiltinCall call;
    private final Builder builder;

    public MemoryOrders(BuiltinCall call) {
        this.call = call;
        this.builder = call.builder;
    }

    /** An argument after the flags is the scope of the memory. Those who wait for each other are always {@code group}. */
    public Value barrier(SpirvOperation operation, int group, int ordering) {
        Value semantics = withFlags(IntConstant.i32(ordering));
        return call.apply(operation, call.type, IntConstant.i32(group), scope(1, group), semantics);
    }

    public Value fence(int ordering) {
        return call.result(Op.MemoryBarrier, IntConstant.i32(Scope.Workgroup), withFlags(IntConstant.i32(ordering)));
    }

    /** The arguments are the flags, an order and a scope. */
    public Value orderedFence() {
        return call.result(Op.MemoryBarrier, scope(2, Scope.Device), withFlags(translate(1, UPDATE)));
    }

    /** The scope that an argument names, or {@code absent} if the call ends before it. */
    Value scope(int index, int absent) {
        return index < call.count() ? translate(index, SCOPES) : IntConstant.i32(absent);
    }

    /** The semantics of an atomic access, which orders all memory. Without the argument it is sequentially consistent. */
    Value semantics(int index, List<Integer> orderings) {
        List<Integer> semantics = new ArrayList<>();
        for (int ordering : orderings) {
            semantics.add(ordering == Relaxed ? ordering : ordering | ALL_MEMORY);
        }
        return index < call.count() ? translate(index, semantics) : IntConstant.i32(semantics.getLast());
    }

    /** Applies {@code ordering} to the memory that the fence flags in the first argument name. */
    private Value withFlags(Value ordering) {
        Value flags = call.word(0);
        if (!(flags instanceof IntConstant known)) {
            Value buffers = builder.mul(builder.and(flags, MEMORY_FLAGS), MemorySemantics.WorkgroupMemory);
            return builder.or(builder.or(buffers, builder.mul(builder.and(flags, IMAGE_FLAG), IMAGE_SCALE)), ordering);
        }
        long memory = (known.unsigned() & MEMORY_FLAGS) * MemorySemantics.WorkgroupMemory
                | (known.unsigned() & IMAGE_FLAG) * IMAGE_SCALE;
        return ordering instanceof IntConstant order
                ? IntConstant.i32((int) (memory | order.unsigned()))
                : builder.binary(Opcode.OR, ordering, memory);
    }

    /** The entry of {@code table} at an argument. The last serves for any index beyond it. */
    private Value translate(int index, List<Integer> table) {
        Value key = call.word(index);
        if (key instanceof IntConstant known) {
            return IntConstant.i32(table.get((int) Math.min(known.unsigned(), table.size() - 1)));
        }
        Value entry = IntConstant.i32(table.getLast());
        for (int i = 0; i < table.size() - 1; i++) {
            entry = builder.select(builder.compare(Predicate.EQ, key, i), IntConstant.i32(table.get(i)), entry);
        }
        return entry;
    }
}
