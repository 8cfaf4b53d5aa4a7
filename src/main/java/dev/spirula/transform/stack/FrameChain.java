package dev.spirula.transform.stack;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.IntType;

/**
 * How the members of one cycle push and pop their frames. The word below each frame is the place to return to. It is the
 * last of the caller's frame, which then lies a known distance below. A caller that has grown the stack beyond its frame
 * pushes a <em>link</em> instead, which also holds its frame's offset.
 */
final class FrameChain {
    private static final int WORD = Integer.BYTES;

    private final StackView stack;
    private final long alignment;

    /** The variable that holds the offset of the running call's frame. */
    private final Value frame;

    /** Every frame starts at a multiple of {@code alignment}, and its size is one. */
    FrameChain(StackView stack, long alignment, Builder prologue) {
        this.stack = stack;
        this.alignment = Math.max(alignment, WORD);
        this.frame = prologue.alloca(IntType.I32, WORD);
    }

    StackView stack() {
        return stack;
    }

    /** The size of a frame whose cells take {@code bytes}. */
    long sizeFor(long bytes, boolean holdsPlace) {
        return DataLayout.alignUp(holdsPlace ? bytes + WORD : bytes, alignment);
    }

    /** Has the outermost call return to the loop's exit. */
    void begin(Builder builder) {
        stack.reserve(builder, alignment, alignment);
        builder.store(wordBelow(builder, stack.top(builder), 1), ResumeLoop.EXIT, WORD);
    }

    void push(Builder builder, long size) {
        builder.store(frame, size == 0 ? stack.top(builder) : stack.reserve(builder, size, 1), WORD);
    }

    /** Frees the frame and all above it. */
    void pop(Builder builder) {
        stack.setTop(builder, frame(builder));
    }

    /** The place to return to, after a {@link #pop}. */
    Value returnPlace(Builder builder) {
        return builder.load(IntType.I32, wordBelow(builder, stack.top(builder), 1), WORD);
    }

    /** Has the call that is about to start return to {@code place}. */
    void suspend(Builder builder, IntConstant place, boolean needsLink) {
        if (needsLink) {
            stack.reserve(builder, linkSize(), alignment);
            builder.store(wordBelow(builder, stack.top(builder), 2), frame(builder), WORD);
        }
        builder.store(wordBelow(builder, stack.top(builder), 1), place, WORD);
    }

    /** Finds the caller's frame again, which has {@code size} bytes. */
    void resume(Builder builder, long size, boolean hasLink) {
        Value top = stack.top(builder);
        if (hasLink) {
            builder.store(frame, builder.load(IntType.I32, wordBelow(builder, top, 2), WORD), WORD);
            stack.setTop(builder, builder.add(top, -linkSize()));
        } else {
            builder.store(frame, builder.add(top, -size), WORD);
        }
    }

    Value addressOf(Builder builder, StackFrame.Cell cell) {
        return stack.addressOf(builder, builder.add(frame(builder), cell.offset));
    }

    private Value frame(Builder builder) {
        return builder.load(IntType.I32, frame, WORD);
    }

    private long linkSize() {
        return Math.max(alignment, 2L * WORD);
    }

    private Value wordBelow(Builder builder, Value offset, long words) {
        return stack.addressOf(builder, builder.add(offset, -words * WORD));
    }
}
