package dev.spirula.concurrent;

import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Runs work on a deep stack, whatever the stack of the thread that asks for it. */
public final class DeepStack {
    /** Enough for the deepest nesting that the readers accept. */
    private static final long STACK_BYTES = 64L << 20;

    private static final ThreadLocal<Boolean> IS_DEEP = ThreadLocal.withInitial(() -> false);

    private DeepStack() {}

    /** Records that the current thread has a stack of {@link #STACK_BYTES}. */
    public static void adoptCurrentThread() {
        IS_DEEP.set(true);
    }

    /** {@code task} must first call {@link #adoptCurrentThread}. */
    static Thread newThread(String name, Runnable task) {
        return new Thread(null, task, name, STACK_BYTES);
    }

    /** Defers an interrupt, since no task may outlive the call that started it. */
    static void awaitUninterruptibly(Thread thread) {
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns or throws what {@code work} does. Interrupting the caller interrupts the work, and waits for its end. */
    public static <T> T call(Supplier<T> work) {
        if (IS_DEEP.get()) {
            return work.get();
        }
        FutureTask<T> task = new FutureTask<>(() -> {
            adoptCurrentThread();
            return work.get();
        });
        Thread thread = newThread("spirula", task);
        thread.start();
        try {
            return task.get();
        } catch (InterruptedException e) {
            thread.interrupt();
            awaitUninterruptibly(thread);
            Thread.currentThread().interrupt();
            throw new CancellationException("the compilation was interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) e.getCause();
        }
    }
}
