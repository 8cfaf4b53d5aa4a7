package dev.spirula.concurrent;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Limits;
import dev.spirula.diagnostic.Refusals;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs independent tasks on several threads. When tasks fail, the caller sees what it would in a serial run: their
 * {@link Refusals}, or else the earliest failure. Helper threads start on demand, and live until {@link #close}.
 */
public final class Workers implements AutoCloseable {
    /** Runs everything on the caller's thread. */
    public static final Workers SERIAL = new Workers(1);

    private final int threads;
    private final List<Thread> helpers = new ArrayList<>();

    /**
     * The batch that helpers may join. The caller withdraws it when no task is left, so a late helper delays nobody.
     */
    private @Nullable Batch offered;

    private int busyHelpers;
    private boolean isClosed;

    /** Workers on {@code threads} threads, the caller's included. */
    public Workers(int threads) {
        this.threads = threads;
    }

    public <T> void forEach(List<T> items, Consumer<? super T> task) {
        forEachIndex(items.size(), index -> task.accept(items.get(index)));
    }

    public void forEachIndex(int count, IntConsumer task) {
        Batch batch = new Batch(count, task);
        int wanted = Math.min(threads, count) - 1;
        boolean isShared = wanted > 0 && offer(batch, wanted);
        batch.run();
        if (isShared) {
            awaitHelpers();
        }
        batch.rethrowFailure();
    }

    private void startHelper() {
        Thread helper = DeepStack.newThread("spirula-worker", this::help);
        // The batch records the failures of tasks. If a helper dies between batches, the others do its share.
        helper.setUncaughtExceptionHandler((thread, failure) -> {});
        helpers.add(helper);
        helper.start();
    }

    /** Offers a batch to the helpers, unless they have one already, as when a task starts a nested batch. */
    private synchronized boolean offer(Batch batch, int wanted) {
        if (offered != null || busyHelpers > 0) {
            return false;
        }
        while (helpers.size() < wanted) {
            startHelper();
        }
        offered = batch;
        notifyAll();
        return true;
    }

    /** Defers an interrupt, since no task may outlive the call that started it. */
    private synchronized void awaitHelpers() {
        offered = null;
        boolean interrupted = false;
        while (busyHelpers > 0) {
            interrupted |= pause();
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void help() {
        DeepStack.adoptCurrentThread();
        while (helpOnce()) {
            // The batch is local to helpOnce, so that an idle helper keeps no module from being collected.
        }
    }

    private boolean helpOnce() {
        Batch batch = join();
        if (batch == null) {
            return false;
        }
        try {
            batch.run();
        } finally {
            leave();
        }
        return true;
    }

    /** Waits for a batch that has tasks left. Returns null after {@link #close}. */
    private synchronized @Nullable Batch join() {
        while (!isClosed) {
            if (offered != null && offered.hasTasks()) {
                busyHelpers++;
                return offered;
            }
            pause();
        }
        return null;
    }

    private synchronized void leave() {
        busyHelpers--;
        notifyAll();
    }

    /** Waits for a notification, and returns true if interrupted. */
    @SuppressWarnings("WaitNotInLoop") // Each caller loops.
    private boolean pause() {
        try {
            wait();
            return false;
        } catch (InterruptedException e) {
            return true;
        }
    }

    @Override
    public void close() {
        synchronized (this) {
            isClosed = true;
            notifyAll();
        }
        helpers.forEach(DeepStack::awaitUninterruptibly);
    }

    /** Hands out indices in order, so every task before a failed one has started and will finish. */
    private static final class Batch {
        private final AtomicInteger next = new AtomicInteger();
        private final AtomicInteger done = new AtomicInteger();
        private final IntConsumer task;

        /** The number of tasks, or the index of the task whose failure ends the batch. */
        private volatile int end;

        /** By the index of the task. None is past {@link #end}. */
        private final TreeMap<Integer, Throwable> failures = new TreeMap<>();

        Batch(int count, IntConsumer task) {
            this.end = count;
            this.task = task;
        }

        boolean hasTasks() {
            return next.get() < end;
        }

        void run() {
            for (int index = next.getAndIncrement(); index < end; index = next.getAndIncrement()) {
                try {
                    if (Thread.currentThread().isInterrupted()) {
                        throw new CancellationException("the compilation was interrupted");
                    }
                    task.accept(index);
                    done.incrementAndGet();
                } catch (RuntimeException | Error e) {
                    fail(index, e);
                }
            }
        }

        private synchronized void fail(int index, Throwable cause) {
            if (index >= end) {
                return;
            }
            failures.put(index, cause);
            if (!(cause instanceof InputException)) {
                end = index;
                failures.tailMap(index, false).clear();
            } else if (failures.size() > Limits.ERRORS) {
                if (failures.size() > Limits.ERRORS + 1) {
                    failures.pollLastEntry();
                }
                end = failures.lastKey();
            }
        }

        synchronized void rethrowFailure() {
            if (!failures.isEmpty()) {
                Refusals refusals = new Refusals();
                for (Throwable failure : failures.values()) {
                    if (failure instanceof Error error) {
                        refusals.throwIfAny();
                        throw error;
                    }
                    refusals.add((RuntimeException) failure);
                }
                refusals.throwIfAny();
            }
            // In a native image even locking allocates, so recording a failure can itself run out of memory.
            if (done.get() < end) {
                throw new OutOfMemoryError("a task was lost");
            }
        }
    }
}
