package dev.spirula.diagnostic;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/**
 * Gathers the refusals of independent pieces of work, such as the functions of a module, so that one run reports them
 * all. They are thrown as one {@link InputException}, in the order of the work. For one thread.
 */
public final class Refusals {
    private final List<InputException> found = new ArrayList<>();

    /** Goes on past the items that {@code work} refuses, and then throws their refusals. */
    public static <T> void forEach(Iterable<T> items, Consumer<? super T> work) {
        Refusals refusals = new Refusals();
        for (T item : items) {
            try {
                work.accept(item);
            } catch (RuntimeException e) {
                refusals.add(e);
            }
        }
        refusals.throwIfAny();
    }

    /**
     * Keeps a refusal, or throws if work cannot go on. Any other failure that follows a refusal may come of what the
     * refused work left half done, so the refusals are thrown in its place.
     */
    public void add(RuntimeException failure) {
        if (failure instanceof InputException refusal && !refusal.isFinal()) {
            refusal.all().forEach(this::keep);
            return;
        } else if (!(failure instanceof InputException || failure instanceof CancellationException)) {
            throwIfAny();
        }
        throw failure;
    }

    /** One more than the limit is kept, as the sign that there are more. */
    private void keep(InputException refusal) {
        for (InputException known : found) {
            if (known.position() == refusal.position()
                    && (known.position() != InputException.NO_POSITION
                            || known.reason().equals(refusal.reason()))) {
                return;
            }
        }
        found.add(refusal);
        if (found.size() > Limits.ERRORS) {
            throwIfAny();
        }
    }

    public void throwIfAny() {
        if (!found.isEmpty()) {
            throw InputException.of(found);
        }
    }
}
