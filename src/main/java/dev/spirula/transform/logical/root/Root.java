package dev.spirula.transform.logical.root;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.Type;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A variable or a resource that pointers lead into. Only the single-threaded phases may change its fields. */
public final class Root {
    public enum Kind {
        LOCAL,
        STATIC,
        WORKGROUP,
        /** A stage's input or output, or a built-in variable. */
        STAGE,
        /** What a parameter of an exported function points to. */
        PARAMETER,
        /** A storage or uniform buffer, or the push constants. */
        BLOCK,
        /** A storage buffer of a kernel, or a variable in one. It has no type, and is reached through {@link Views}. */
        BUFFER,
        /** All the memory that device addresses lead into. */
        DEVICE,
        /** An image, with or without a sampler of its own. */
        IMAGE,
        /** A resource that no pointer leads into: a sampler, or an acceleration structure. */
        SAMPLER
    }

    /** The size of memory whose length the host decides. It is larger than any 32-bit offset. */
    public static final long UNBOUNDED = 1L << 40;

    public Kind kind;
    public int space;
    public long size;

    /** The type that the input gives the memory; for a resource, its handle's. */
    public final Type declared;

    /** The global, alloca, parameter or binding call that stands for this root in the input. */
    public final Value source;

    /** The function of an alloca or a parameter. */
    public @Nullable Function owner;

    public @Nullable Resource resource;

    /** Tells this root from all others at run time. Null pointers have 0. */
    public int tag;

    /** The root that holds this root's bytes, at offset {@link #start}: itself, or a {@linkplain Roots#pool pool}. */
    public Root host = this;

    public long start;

    /** How the memory is declared in the end; null until it is accessed. */
    public @Nullable Shape shape;

    /** The pointer that access chains start from; null until the root is declared. */
    public @Nullable Value variable;

    /** The variables that stand for a buffer or an image whose accesses each have a type of their own. */
    public final Views views = new Views();

    Root(Kind kind, int space, Type declared, long size, Value source) {
        this.kind = kind;
        this.space = space;
        this.declared = declared;
        this.size = size;
        this.source = source;
    }

    public Shape shape() {
        return Objects.requireNonNull(shape);
    }

    Value variable() {
        return Objects.requireNonNull(variable);
    }

    public boolean isArrayOfResources() {
        return resource != null && resource.isArray();
    }

    /** Whether other invocations may write to the memory. */
    public boolean isShared() {
        return kind == Kind.IMAGE
                || kind == Kind.DEVICE
                || space == AddressSpace.WORKGROUP
                || space == AddressSpace.STORAGE_BUFFER;
    }

    public boolean isReadOnly() {
        return space == AddressSpace.INPUT
                || space == AddressSpace.PUSH_CONSTANT
                || (resource != null && !resource.isWritable())
                || (kind == Kind.BUFFER && ((GlobalVariable) host.source).isConstant());
    }

    /** Whether the host may have written pointers there. The module itself gives its own variables their first bytes. */
    public boolean isFilledByHost() {
        return kind == Kind.BLOCK || kind == Kind.DEVICE || (kind == Kind.BUFFER && size == UNBOUNDED);
    }

    /** The address space that OpenCL would say the memory is in. */
    public int openClSpace() {
        return switch (kind) {
            case BUFFER, DEVICE -> AddressSpace.GLOBAL;
            case WORKGROUP -> AddressSpace.WORKGROUP;
            default -> AddressSpace.FUNCTION;
        };
    }

    public int position() {
        if (source instanceof GlobalValue global) {
            return global.position();
        }
        return source instanceof Instruction instruction
                ? instruction.position()
                : Objects.requireNonNull(owner).position();
    }
}
