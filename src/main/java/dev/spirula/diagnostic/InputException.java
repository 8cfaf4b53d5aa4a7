package dev.spirula.diagnostic;

import java.util.ArrayList;
import java.util.List;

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
    private final boolean isFinal;

    /** Independent refusals that were found after this one. */
    private final InputException[] later;

    private InputException(int position, String cause, boolean isFinal, InputException... later) {
        super(cause);
        this.position = position;
        this.isFinal = isFinal;
        this.later = later;
    }

    public InputException(int position, String cause) {
        this(position, cause, false);
    }

    /** A refusal by code that does not know the place; a caller that does adds it with {@link #orAt}. */
    public InputException(String cause) {
        this(NO_POSITION, cause);
    }

    /** A refusal after which all other work would fail too, so that it is reported alone. */
    public static InputException alone(String cause) {
        return new InputException(NO_POSITION, cause, true);
    }

    /** The first of some single refusals, carrying the rest. */
    static InputException of(List<InputException> refusals) {
        InputException first = refusals.getFirst();
        InputException[] rest = refusals.subList(1, refusals.size()).toArray(new InputException[0]);
        return rest.length == 0 ? first : new InputException(first.position, first.reason(), false, rest);
    }

    public int position() {
        return position;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }

    boolean isFinal() {
        return isFinal;
    }

    /** This refusal and those that it carries, each by itself. */
    public List<InputException> all() {
        List<InputException> all = new ArrayList<>(List.of(later));
        all.addFirst(later.length == 0 ? this : new InputException(position, reason()));
        return all;
    }

    /** The same refusals, with {@code fallback} as the position of those that have none. */
    public InputException orAt(int fallback) {
        if (later.length == 0) {
            return position == NO_POSITION ? new InputException(fallback, reason(), isFinal) : this;
        }
        List<InputException> placed = all();
        placed.replaceAll(refusal -> refusal.orAt(fallback));
        return of(placed);
    }
}
