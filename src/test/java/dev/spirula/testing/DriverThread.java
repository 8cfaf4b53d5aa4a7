package dev.spirula.testing;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Calls a driver on a thread of its own. Drivers compile, and may run kernels, on the caller's stack, which must be
 * large; and a module that never ends must fail its test instead of stopping all the others.
 */
final class DriverThread {
    private static final long STACK_BYTES = 256L << 20;
    private static final int TIME_LIMIT_SECONDS = 90;

    private DriverThread() {}

    static void run(Runnable work) {
        FutureTask<Boolean> task = new FutureTask<>(work, true);
        Thread.ofPlatform().name("driver").daemon().stackSize(STACK_BYTES).start(task);
        try {
            task.get(TIME_LIMIT_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            throw new AssertionError(String.valueOf(e.getCause()), e);
        } catch (TimeoutException e) {
            throw new AssertionError("the driver did not finish within " + TIME_LIMIT_SECONDS + " seconds", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError("interrupted while waiting for the driver", e);
        }
    }
}
