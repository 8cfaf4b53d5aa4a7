package dev.spirula;

import java.time.Duration;
import java.util.function.Supplier;

/** Watches a compilation from inside. The steps and their names may change from one release to the next. */
@FunctionalInterface
public interface StepListener {
    /**
     * Hears that a step has ended. Calls for one compilation come in order and never overlap, though not on the thread
     * that asked for it. What this method throws ends the compilation, and reaches that thread.
     *
     * @param step the step's name, such as {@code read}
     * @param elapsed how long the step took
     * @param ir prints the module as it stands, in LLVM's text format; valid only during this call
     */
    void afterStep(String step, Duration elapsed, Supplier<String> ir);
}
