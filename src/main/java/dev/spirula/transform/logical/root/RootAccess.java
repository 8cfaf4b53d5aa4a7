package dev.spirula.transform.logical.root;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.metadata.Attributes;
import org.jspecify.annotations.Nullable;

/**
 * One use of one root. Its instruction waits in the function, with poison for a pointer, until the root is declared.
 *
 * @param span the offsets that it may begin at
 * @param size in bytes
 * @param passedTo for a {@link Kind#REFERENCE}, the parameter that receives it, unless it goes to a SPIR-V operation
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
        /** A handle for the next call. */
        HANDLE,
        /** The number of elements in a buffer. */
        LENGTH,
        /** A pointer for the next call, which is a SPIR-V operation or of a function that the module does not define. */
        REFERENCE
    }

    public record Callee(Function function, int parameter) {
        public Attributes attributes() {
            return function.attributes().parameter(parameter);
        }
    }

    /** A use that is of the root as a whole. */
    public RootAccess(Kind kind, Instruction instruction, Root root, Address address) {
        this(kind, instruction, root, address, Span.ANYWHERE, 0, null);
    }

    /** Whether other invocations can tell that this access is atomic. */
    public boolean isSharedAtomic() {
        return kind == Kind.MEMORY && instruction.access().isAtomic() && root.isShared();
    }

    public Position position() {
        return new Position(address.offset(), span);
    }
}
