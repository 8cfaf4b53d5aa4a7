package dev.spirula.transform;

import java.util.List;
import java.util.Set;

/**
 * One transform of one module, ready to run, with its place in a pipeline stated as {@link Property properties}.
 *
 * @param name what {@code --print-after} and {@code --run-steps} call it
 */
public record Step(
        String name, Runnable action, List<Property> needed, List<Property> established, List<Property> spoiled) {
    public static Step of(String name, Runnable action) {
        return new Step(name, action, List.of(), List.of(), List.of());
    }

    public Step needs(Property... properties) {
        return new Step(name, action, List.of(properties), established, spoiled);
    }

    public Step establishes(Property... properties) {
        return new Step(name, action, needed, List.of(properties), spoiled);
    }

    public Step spoils(Property... properties) {
        return new Step(name, action, needed, established, List.of(properties));
    }

    /** Turns the properties that hold before this step into those that hold after it. */
    public void update(Set<Property> holding) {
        holding.removeAll(spoiled);
        holding.addAll(established);
    }
}
