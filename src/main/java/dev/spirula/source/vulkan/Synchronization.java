package dev.spirula.source.vulkan;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Branches;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.AccessMode;
import dev.spirula.ir.operation.AtomicOperation;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Ordering;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;
import dev.spirula.target.operation.SpirvBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Atomics become LLVM's, and barriers get a scope and semantics that Vulkan has. Where either is known only at run time,
 * the strongest serves.
 */
final class Synchronization {
    private static final int SCOPE = 1;
    private static final int SEMANTICS = 2;
    private static final int BOTH_WAYS = MemorySemantics.AcquireRelease | MemorySemantics.SequentiallyConsistent;
    private static final int ONE_WAY = MemorySemantics.Acquire | MemorySemantics.Release;
    private static final int VULKAN_MEMORY =
            MemorySemantics.UniformMemory | MemorySemantics.WorkgroupMemory | MemorySemantics.ImageMemory;

    private final Instruction call;
    private final SpirvBuilder spirv;
    private final Builder builder;

    Synchronization(Instruction call, SpirvBuilder spirv) {
        this.call = call;
        this.spirv = spirv;
        this.builder = spirv.builder;
    }

    @Nullable
    Value restate() {
        return switch (call.spirv().operation().number()) {
            case Op.ControlBarrier -> controlBarrier();
            case Op.MemoryBarrier -> settleMemory(0) ? call : null;
            case Op.AtomicLoad ->
                builder.emit(Opcode.LOAD, call.type(), oneWay(call.type(), Ordering.ACQUIRE), pointer());
            case Op.AtomicStore -> store(value());
            case Op.AtomicFlagClear -> store(IntConstant.i32(0));
            case Op.AtomicFlagTestAndSet ->
                builder.compare(Predicate.NE, update(AtomicOperation.XCHG, IntConstant.i32(1)), 0);
            case Op.AtomicCompareExchange -> compareExchange();
            case Op.AtomicIIncrement -> update(AtomicOperation.ADD, Constant.integer(call.type(), 1));
            case Op.AtomicIDecrement -> update(AtomicOperation.SUB, Constant.integer(call.type(), 1));
            case Op.AtomicExchange -> update(AtomicOperation.XCHG, value());
            case Op.AtomicIAdd -> update(AtomicOperation.ADD, value());
            case Op.AtomicISub -> update(AtomicOperation.SUB, value());
            case Op.AtomicSMin -> update(AtomicOperation.MIN, value());
            case Op.AtomicUMin -> update(AtomicOperation.UMIN, value());
            case Op.AtomicSMax -> update(AtomicOperation.MAX, value());
            case Op.AtomicUMax -> update(AtomicOperation.UMAX, value());
            case Op.AtomicAnd -> update(AtomicOperation.AND, value());
            case Op.AtomicOr -> update(AtomicOperation.OR, value());
            case Op.AtomicXor -> update(AtomicOperation.XOR, value());
            case Op.AtomicFAddEXT -> update(AtomicOperation.FADD, value());
            case Op.AtomicFMinEXT -> update(AtomicOperation.FMIN, value());
            case Op.AtomicFMaxEXT -> update(AtomicOperation.FMAX, value());
            default -> throw spirv.refusal("has no form in Vulkan");
        };
    }

    // Barriers

    private @Nullable Value controlBarrier() {
        settleMemory(1);
        Value group = call.operand(0);
        if (group instanceof IntConstant known) {
            if (known.unsigned() != Scope.Workgroup && known.unsigned() != Scope.Subgroup) {
                throw spirv.refusal("can make only a work-group or a sub-group wait");
            }
            return call;
        }
        Branches.either(
                builder,
                builder.compare(Predicate.EQ, group, Scope.Subgroup),
                () -> waitFor(Scope.Subgroup),
                () -> waitFor(Scope.Workgroup));
        return null;
    }

    private void waitFor(int group) {
        builder.emitLike(call, call.type(), call.copyOperands()).setOperand(0, IntConstant.i32(group));
    }

    /** Changes the scope at {@code index}, and the semantics after it. Tells whether they still order any memory. */
    private boolean settleMemory(int index) {
        int scope = known(index, Scope.Device);
        int stated = known(index + 1, BOTH_WAYS | VULKAN_MEMORY);
        int memory = (stated & VULKAN_MEMORY)
                | ((stated & MemorySemantics.CrossWorkgroupMemory) == 0 ? 0 : MemorySemantics.UniformMemory);
        int order = (stated & BOTH_WAYS) != 0 || (stated & ONE_WAY) == ONE_WAY
                ? MemorySemantics.AcquireRelease
                : stated & ONE_WAY;
        boolean orders = memory != 0 && order != 0 && scope != Scope.Invocation;
        call.setOperand(index, IntConstant.i32(scope == Scope.CrossDevice ? Scope.Device : scope));
        call.setOperand(index + 1, IntConstant.i32(orders ? memory | order : MemorySemantics.Relaxed));
        return orders;
    }

    private int known(int index, int otherwise) {
        return call.operand(index) instanceof IntConstant known ? (int) known.unsigned() : otherwise;
    }

    // Atomics

    private Value pointer() {
        return call.operand(0);
    }

    private Value value() {
        return call.operand(SEMANTICS + 1);
    }

    private Value store(Value value) {
        return builder.emit(Opcode.STORE, MarkerType.VOID, oneWay(value.type(), Ordering.RELEASE), pointer(), value);
    }

    private Value update(AtomicOperation operation, Value operand) {
        Detail mode = AccessMode.update(sizeOf(operand.type()), ordering(SEMANTICS), scope(), operation);
        return builder.emit(Opcode.ATOMIC_RMW, operand.type(), mode, pointer(), operand);
    }

    /** After the semantics come those of a failure, the new value, and the expected one. */
    private Value compareExchange() {
        Ordering failure = limited(ordering(SEMANTICS + 1), Ordering.ACQUIRE);
        Detail mode = AccessMode.exchange(sizeOf(call.type()), ordering(SEMANTICS), failure, scope());
        Type outcome = builder.types().struct(List.of(call.type(), IntType.I1), false);
        return builder.extract(
                builder.emit(
                        Opcode.CMPXCHG,
                        outcome,
                        mode,
                        pointer(),
                        call.operand(SEMANTICS + 3),
                        call.operand(SEMANTICS + 2)),
                0);
    }

    private Detail oneWay(Type type, Ordering way) {
        return AccessMode.atomic(sizeOf(type), limited(ordering(SEMANTICS), way), scope());
    }

    /** A load can only acquire, and a store only release. */
    private static Ordering limited(Ordering ordering, Ordering way) {
        return ordering == Ordering.MONOTONIC || ordering == Ordering.SEQUENTIALLY_CONSISTENT ? ordering : way;
    }

    private long sizeOf(Type type) {
        long size = builder.layout().storeSize(type);
        if (Long.bitCount(size) != 1 || builder.layout().bits(type) != size * Byte.SIZE) {
            throw spirv.refusal("cannot access " + type + " atomically");
        }
        return size;
    }

    private Ordering ordering(int index) {
        return switch (known(index, BOTH_WAYS) & (BOTH_WAYS | ONE_WAY)) {
            case MemorySemantics.Relaxed -> Ordering.MONOTONIC;
            case MemorySemantics.Acquire -> Ordering.ACQUIRE;
            case MemorySemantics.Release -> Ordering.RELEASE;
            case MemorySemantics.AcquireRelease -> Ordering.ACQUIRE_RELEASE;
            default -> Ordering.SEQUENTIALLY_CONSISTENT;
        };
    }

    private String scope() {
        return switch (known(SCOPE, Scope.Device)) {
            case Scope.Workgroup -> "workgroup";
            case Scope.Subgroup -> "subgroup";
            default -> "device";
        };
    }
}
