package dev.spirula.fuzz;

import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Consumer;

/** Tells of a file that takes too long. It counts the processor's time, so a busy machine raises no false alarm. */
final class Watchdog extends TimerTask {
    private static final long PERIOD_MILLISECONDS = 1000;

    private final Duration patience;
    private final Consumer<byte[]> alarm;
    private volatile byte[] current = {};
    private byte[] lastSeen = current;
    private Duration firstSeen = processorTime();

    Watchdog(Duration patience, Consumer<byte[]> alarm) {
        this.patience = patience;
        this.alarm = alarm;
        new Timer(true).schedule(this, PERIOD_MILLISECONDS, PERIOD_MILLISECONDS);
    }

    void watch(byte[] file) {
        current = file;
    }

    @Override
    public void run() {
        byte[] file = current;
        if (file != lastSeen) {
            lastSeen = file;
            firstSeen = processorTime();
        } else if (file.length > 0 && processorTime().minus(firstSeen).compareTo(patience) > 0) {
            alarm.accept(file);
        }
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
