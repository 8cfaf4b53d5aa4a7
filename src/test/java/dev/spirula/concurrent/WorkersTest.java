package dev.spirula.concurrent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkersTest {
    private static final int THREADS = 4;

    @Test
    void theSameHelpersServeEveryBatchAndEndWithTheClose() {
        Set<Thread> used = ConcurrentHashMap.newKeySet();
        try (Workers workers = new Workers(THREADS)) {
            // No task can end before all have begun, so each has a thread of its own.
            Phaser together = new Phaser(THREADS);
            for (int round = 0; round < 100; round++) {
                workers.forEachIndex(THREADS, index -> {
                    used.add(Thread.currentThread());
                    together.arriveAndAwaitAdvance();
                });
            }
        }
        assertThat(used).hasSize(THREADS).filteredOn(Thread::isAlive).containsExactly(Thread.currentThread());
    }

    @Test
    void aTaskMayStartABatchOfItsOwn() {
        AtomicIntegerArray runs = new AtomicIntegerArray(100 * 100);
        try (Workers workers = new Workers(THREADS)) {
            workers.forEachIndex(
                    100, row -> workers.forEachIndex(100, column -> runs.incrementAndGet(100 * row + column)));
        }
        assertThat(IntStream.range(0, runs.length()).map(runs::get)).containsOnly(1);
    }

    @Test
    void theEarliestFailureWinsAndTheWorkersGoOn() {
        try (Workers workers = new Workers(THREADS)) {
            for (int round = 0; round < 100; round++) {
                assertThatThrownBy(() -> workers.forEachIndex(1000, index -> {
                            if (index >= 500) {
                                throw new IllegalStateException("task " + index);
                            }
                        }))
                        .hasMessage("task 500");
            }
        }
    }
}
