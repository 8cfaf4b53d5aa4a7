package dev.spirula.diagnostic;

/**
 * A refusal of the input: it is malformed, or SPIR-V cannot express it.
 *
 * <p>The place is a <em>position</em>, an int that only the reader can interpret: a byte offset in text, a bit offset
 * in bitcode. Everything in the IR carries one and passes it on to its replacement, so a step needs no other context
 * to refuse. The reader turns it into a {@link Location}, which a person can use.
 */
public final class InputException extends RuntimeException {
    /** The position of a fault that belongs to the input as a whole. */
    public static final int NO_POSITION = -1;

    private static final long serialVersionUID = 1;

    private final int position;

    public InputException(int position, String cause) {
        super(cause);
        this.position = position;
    }

    /** A refusal by code that does not know the place; a caller that does adds it with {@link #orAt}. */
    public InputException(String cause) {
        this(NO_POSITION, cause);
    }

    public int position() {
        return position;
    }

    /** This refusal if it has a position, and otherwise the same refusal at {@code fallback}. */
    public InputException orAt(int fallback) {
        return position == NO_POSITION ? new InputException(fallback, String.valueOf(getMessage())) : this;
    }
}
