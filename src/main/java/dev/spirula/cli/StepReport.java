package dev.spirula.cli;

import dev.spirula.StepListener;
import dev.spirula.diagnostic.Spelling;
import java.io.PrintStream;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** Prints what {@code --print-after} and {@code --time-passes} ask for. */
final class StepReport implements StepListener {
    private static final double NANOS_PER_MILLI = 1e6;
    private static final String EVERY_STEP = "all";

    private final List<String> printedSteps;
    private final boolean timed;
    private final PrintStream errors;
    private final Map<String, Duration> times = new LinkedHashMap<>();

    StepReport(Arguments arguments, PrintStream errors) {
        this.printedSteps = arguments.items(Flag.PRINT_AFTER);
        this.timed = arguments.has(Flag.TIME_PASSES);
        this.errors = errors;
    }

    boolean isWanted() {
        return timed || !printedSteps.isEmpty();
    }

    @Override
    public void afterStep(String step, Duration elapsed, Supplier<String> ir) {
        times.merge(step, elapsed, Duration::plus);
        if (printedSteps.contains(step) || printedSteps.contains(EVERY_STEP)) {
            errors.println("; IR after " + step);
            errors.print(ir.get());
        }
    }

    /** Ends the report. Step names are checked only now, since which steps run depends on the module. */
    void finish() throws CommandException {
        for (String step : printedSteps) {
            if (!times.containsKey(step) && !step.equals(EVERY_STEP)) {
                throw new CommandException("--print-after: '" + step + "' is not among the steps ("
                        + String.join(", ", times.keySet()) + ")" + Spelling.suggestion(step, times.keySet()));
            }
        }
        if (timed) {
            times.forEach(this::printTime);
            printTime("total", times.values().stream().reduce(Duration.ZERO, Duration::plus));
        }
    }

    private void printTime(String step, Duration time) {
        errors.printf(Locale.ROOT, "%9.1f ms  %s%n", time.toNanos() / NANOS_PER_MILLI, step);
    }
}
