package dev.spirula;

import dev.spirula.ir.IrModule;
import dev.spirula.ir.print.Printer;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Times the steps of one compilation, for the listener if there is one. */
final class StepClock {
    private final @Nullable StepListener listener;
    private long stepStart = System.nanoTime();

    StepClock(@Nullable StepListener listener) {
        this.listener = listener;
    }

    /** Ends a step, which left {@code module}, and starts the next. The listener's own time counts toward neither. */
    void finish(String step, IrModule module) {
        if (listener != null) {
            listener.afterStep(step, Duration.ofNanos(System.nanoTime() - stepStart), () -> Printer.print(module));
            stepStart = System.nanoTime();
        }
    }
}
