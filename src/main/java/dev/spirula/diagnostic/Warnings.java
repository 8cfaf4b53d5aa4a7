package dev.spirula.diagnostic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The warnings of one compilation, which any thread may add to. Each message is kept once, at its earliest position,
 * since repeats tell the user nothing and locating a position is slow.
 */
public final class Warnings {
    /** A message, the first place that it applies to, and how many places do. */
    public record Warning(String message, int position, int count) {}

    private final Map<String, Warning> byMessage = new HashMap<>();

    /** Reports that a request in the input is ignored, though the output is still correct. */
    public synchronized void add(int position, String message) {
        Warning known = byMessage.get(message);
        byMessage.put(
                message,
                known == null
                        ? new Warning(message, position, 1)
                        : new Warning(message, Math.min(position, known.position()), known.count() + 1));
    }

    /** Returns the warnings in the order of the input. */
    public synchronized List<Warning> list() {
        List<Warning> list = new ArrayList<>(byMessage.values());
        if (list.size() > 1) {
            list.sort(Comparator.comparingInt(Warning::position).thenComparing(Warning::message));
        }
        return list;
    }
}
