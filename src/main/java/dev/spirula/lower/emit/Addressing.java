package dev.spirula.lower.emit;

import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.operation.Ordering;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Scope;

/** The memory operations that differ between kernels and shaders. Thread-safe. */
public interface Addressing {
    /** The id of the type of a pointer to {@code variable}. */
    int typeOf(GlobalVariable variable);

    /** The id of {@code type} with a layout by which the host can read it. */
    int typeForHost(Type type);

    /** Lowers a {@code getelementptr}. */
    int offset(FunctionEmitter out, Instruction gep);

    /** The id of {@code pointer} as the argument of a function whose parameter points to {@code pointee}. */
    int argument(FunctionEmitter out, Type pointee, Value pointer);

    /** Lowers a load that is not atomic. */
    int load(FunctionEmitter out, Instruction load, int pointer);

    /** Lowers a store that is not atomic. */
    void store(FunctionEmitter out, Instruction store, int pointer, int value);

    /** The {@link Scope} of an atomic access or a fence. */
    int scope(Instruction atomic);

    /** The {@link MemorySemantics} of one of the orderings of an atomic access or a fence. */
    int semantics(Instruction atomic, Ordering ordering);

    /** Emits any barrier needed before a sequentially consistent load, including that of a failing cmpxchg. */
    default void precedeSequentialLoad(FunctionEmitter out, Instruction atomic) {}

    /** The semantics of a {@code cmpxchg} that fails, and so only loads. */
    default int failureSemantics(Instruction exchange) {
        return semantics(exchange, exchange.access().failureOrdering());
    }

    /** The {@link MemorySemantics} of {@code ordering}, for the kinds of memory in the mask {@code memory}. */
    static int semanticsOf(Ordering ordering, int memory) {
        return switch (ordering) {
            case NOT_ATOMIC, UNORDERED, MONOTONIC -> MemorySemantics.Relaxed;
            case ACQUIRE -> MemorySemantics.Acquire | memory;
            case RELEASE -> MemorySemantics.Release | memory;
            case ACQUIRE_RELEASE -> MemorySemantics.AcquireRelease | memory;
            case SEQUENTIALLY_CONSISTENT -> MemorySemantics.SequentiallyConsistent | memory;
        };
    }

    /** The scope that {@code syncscope} names. */
    static int statedScope(Instruction atomic) {
        return switch (atomic.access().scope()) {
            case "singlethread", "work_item" -> Scope.Invocation;
            case "subgroup", "sub_group", "wavefront" -> Scope.Subgroup;
            case "workgroup" -> Scope.Workgroup;
            case "device", "agent" -> Scope.Device;
            default -> Scope.CrossDevice;
        };
    }
}
