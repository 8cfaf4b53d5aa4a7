package dev.spirula.transform.stack;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Branches;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Replacements;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * The stack as one function sees it: its address, and the offset of its first free byte, the <em>top</em>. Each function
 * has its own copy of the top, so a return frees what it took. Offsets have 32 bits on every target.
 */
final class StackView {
    private final IrModule module;
    private final StackLimits limits;

    /** Stands for the stack's address until {@link #connect}. */
    private final Instruction base;

    private final Instruction top;
    private long alignment = Integer.BYTES;

    StackView(IrModule module, Function function, StackLimits limits) {
        this.module = module;
        this.limits = limits;
        Builder detached = new Builder(module, function);
        this.base = (Instruction) detached.freeze(Constant.poison(module.types().pointer(AddressSpace.FUNCTION)));
        this.top = detached.alloca(IntType.I32, Integer.BYTES);
    }

    /** The alignment that the stack's address must have. */
    long alignment() {
        return alignment;
    }

    /** Gives the function its stack, in code that {@code prologue} is about to put at its start. */
    void connect(Builder prologue, Value address, Value firstTop) {
        prologue.block().instructions().add(top);
        setTop(prologue, firstTop);
        Replacements replacements = new Replacements(prologue.function());
        replacements.replace(base, address);
        replacements.apply();
    }

    Value top(Builder builder) {
        return builder.load(IntType.I32, top, Integer.BYTES);
    }

    void setTop(Builder builder, Value offset) {
        builder.store(top, offset, Integer.BYTES);
    }

    Value addressOf(Builder builder, Value offset) {
        return builder.addBytes(base, offset);
    }

    /** Takes {@code bytes} from the stack or traps, and returns their offset. */
    Value reserve(Builder builder, long bytes, long aligned) {
        return reserve(builder, IntConstant.i32((int) Math.min(bytes, limits.size() + 1L)), aligned, null);
    }

    /** {@code bytes} must be no more than just over the stack's size unless {@code tooMany}, so no sum wraps. */
    private Value reserve(Builder builder, Value bytes, long aligned, @Nullable Value tooMany) {
        Value start = top(builder);
        if (aligned > 1) {
            alignment = Math.max(alignment, aligned);
            start = builder.and(builder.add(start, aligned - 1), -aligned);
        }
        Value end = builder.add(start, bytes);
        Value overflows = builder.compare(Predicate.UGT, end, limits.size());
        Branches.when(
                builder,
                tooMany == null ? overflows : builder.or(tooMany, overflows),
                () -> builder.intrinsic(Intrinsic.TRAP, MarkerType.VOID));
        setTop(builder, end);
        return start;
    }

    /** Does what {@code alloca} does, for {@code count} elements. */
    Value allocate(Builder builder, Instruction alloca, Value count) {
        Detail.Allocation allocation = alloca.allocation();
        limits.checkHolds(allocation.type(), alloca.position());
        long stride = module.layout().allocSize(allocation.type());
        Value start;
        if (allocation.alignment() > limits.size()) {
            // No address in the stack need be aligned like that.
            start = reserve(builder, Long.MAX_VALUE, 1);
        } else if (stride == 0) {
            start = reserve(builder, 0, allocation.alignment());
        } else {
            Value narrow = builder.zextOrTrunc(count, IntType.I32);
            Value whole = count.type().scalarBits() > Integer.SIZE ? count : narrow;
            Value tooMany = builder.compare(Predicate.UGT, whole, limits.size() / stride);
            start = reserve(
                    builder, builder.mul(narrow, Math.min(stride, limits.size())), allocation.alignment(), tooMany);
        }
        return builder.cast(Opcode.ADDRSPACE_CAST, addressOf(builder, start), alloca.type());
    }

    /** Does {@code llvm.stacksave}. */
    Value save(Builder builder, Type pointer) {
        return builder.cast(Opcode.ADDRSPACE_CAST, addressOf(builder, top(builder)), pointer);
    }

    /** Does {@code llvm.stackrestore}. */
    void restore(Builder builder, Value saved) {
        if (Addresses.withoutCasts(saved) instanceof Instruction step
                && step.opcode() == Opcode.GEP
                && step.operand(0) == base) {
            setTop(builder, step.operand(1));
            return;
        }
        Value end = builder.cast(Opcode.ADDRSPACE_CAST, saved, base.type());
        Value start = builder.cast(Opcode.PTR_TO_INT, base, IntType.I32);
        setTop(builder, builder.sub(builder.cast(Opcode.PTR_TO_INT, end, IntType.I32), start));
    }
}
