package dev.spirula.concurrent;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs independent tasks on several threads. When tasks fail, the caller sees the failure of the earliest one, as it
 * would in a serial run. Threads live for one call only, so there is nothing to close.
 */
public final class Workers {
    /** Runs everything on the caller's thread. */
    public static final Workers SERIAL = new Workers(1);

    private final int threads;

    /** Workers on {@code threads} threads, the caller's included. */
    public Workers(int threads) {
        this.threads = threads;
    }

    public <T> void forEach(List<T> items, Consumer<? super T> task) {
        forEachIndex(items.size(), index -> task.accept(items.get(index)));
    }

    public void forEachIndex(int count, IntConsumer task) {
        Batch batch = new Batch(count, task);
        List<Thread> started = new ArrayList<>();
        for (int i = 1; i < Math.min(threads, count); i++) {
            started.add(DeepStack.start("spirula-worker", batch));
        }
        batch.run();
        for (Thread thread : started) {
            DeepStack.awaitUninterruptibly(thread);
        }
        batch.rethrowFailure();
    }

    /** Hands out indices in order, so every task before a failed one has started and will finish. */
    private static final class Batch implements Runnable {
        private final AtomicInteger next = new AtomicInteger();
        private final IntConsumer task;

        /** The count of tasks, until one fails; then the index of the earliest that has. */
        private volatile int end;

        private @Nullable Throwable failure;

        Batch(int count, IntConsumer task) {
            this.end = count;
            this.task = task;
        }

        @Override
        public void run() {
            for (int index = next.getAndIncrement(); index < end; index = next.getAndIncrement()) {
                try {
                    if (Thread.currentThread().isInterrupted()) {
                        throw new CancellationException("the compilation was interrupted");
                    }
                    task.accept(index);
                } catch (RuntimeException | Error e) {
                    fail(index, e);
                }
            }
        }

        private synchronized void fail(int index, Throwable cause) {
            if (index < end) {
                end = index;
                failure = cause;
            }
        }

        synchronized void rethrowFailure() {
            if (failure instanceof RuntimeException exception) {
                throw exception;
            }
            if (failure instanceof Error error) {
                throw error;
            }
        }
    }
}
