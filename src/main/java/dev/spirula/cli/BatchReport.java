package dev.spirula.cli;

import org.jspecify.annotations.Nullable;

/** Prints the messages of jobs in input order, however they finish. A terminal also shows progress. */
final class BatchReport {
    private static final String ERASE_LINE = "\r\033[K";

    private final Messages messages;

    /** The messages of each job, or null until it ends. */
    private final @Nullable String[] texts;

    private int finished;
    private int printed;
    private int status = Messages.SUCCESS;

    BatchReport(int jobs, Messages messages) {
        this.messages = messages;
        this.texts = new String[jobs];
    }

    synchronized void finish(int job, int jobStatus, String text) {
        texts[job] = text;
        finished++;
        status = Math.max(status, jobStatus);
        boolean showsProgress = messages.terminal() != Terminal.NONE;
        StringBuilder news = new StringBuilder(showsProgress ? ERASE_LINE : "");
        for (; printed < texts.length && texts[printed] != null; printed++) {
            news.append(texts[printed]);
        }
        if (showsProgress && finished < texts.length) {
            news.append(finished).append(" of ").append(texts.length).append(" files");
        }
        messages.errors().print(news);
        messages.errors().flush();
    }

    synchronized int status() {
        return status;
    }
}
