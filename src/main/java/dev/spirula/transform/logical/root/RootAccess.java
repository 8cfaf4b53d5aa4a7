package dev.spirula.transform.logical.root;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.metadata.Attributes;
import org.jspecify.annotations.Nullable;

/**
 * One use of one root. Until the root is declared, the instruction has poison in the place of its pointer.
 *
 * @param span the offsets that the access may begin at
 * @param size in bytes
 * @param passedTo the parameter that receives a {@link Kind#REFERENCE}; null if a SPIR-V operation does
 */
public record RootAccess(
        Kind kind,
        Instruction instruction,
        Root root,
        Address address,
        Span span,
        long size,
        @Nullable Callee passedTo) {
    public enum Kind {
        /** A load, a store or an atomic instruction. */
        MEMORY,
        /** A placeholder for a handle that is passed to a call. */
        HANDLE,
        /** The number of elements in a buffer. */
        LENGTH,
        /** A placeholder for a pointer that is passed to a SPIR-V operation or to a foreign function. */
        REFERENCE,
        /** A placeholder for a pointer to a ray query. */
        RAY_QUERY,
        /** The load or the store of a cooperative matrix. The size is that of what its stride counts. */
        MATRIX
    }

    public record Callee(Function function, int parameter) {
        public Attributes attributes() {
            return function.attributes().parameter(parameter);
        }
    }

    /** A use of the root as a whole. */
    public RootAccess(Kind kind, Instruction instruction, Root root, Address address) {
        this(kind, instruction, root, address, Span.ANYWHERE, 0, null);
    }

    /** Whether other invocations can tell that this access is atomic. */
    public boolean isSharedAtomic() {
        return kind == Kind.MEMORY && instruction.access().isAtomic() && root.isShared();
    }

    public Position position() {
        return new Position(root.kind == Root.Kind.DEVICE ? Offset.ZERO : address.offset(), span);
    }
}
