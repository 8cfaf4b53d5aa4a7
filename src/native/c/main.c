/* The executable. The command runs on a thread of its own, while the first thread waits for signals. */
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "host.h"
#include "image.h"

struct command {
    int argc;
    char **argv;
};

static _Noreturn void refuse(const char *message) {
    (void)fprintf(stderr, "spirula: error: %s\n", message);
    _exit(1);
}

/* The bytes that SPIRULA_MEMORY allows, or 0 if it is not set. */
static size_t memory_limit(void) {
    static const char units[] = "kKmMgGtT";
    const char *text = getenv("SPIRULA_MEMORY");
    if (text == NULL || *text == '\0') {
        return 0;
    }
    char *end = NULL;
    size_t number = strtoull(text, &end, 10);
    const char *unit = strlen(end) == 1 ? strchr(units, *end) : NULL;
    if (*text < '1' || *text > '9' || unit == NULL) {
        refuse("SPIRULA_MEMORY takes a size, such as 512m or 8g");
    }
    long shift = 10 * ((unit - units) / 2 + 1);
    return number > SIZE_MAX >> shift ? SIZE_MAX : number << shift;
}

static void *run(void *argument) {
    const struct command *command = argument;
    graal_isolatethread_t *thread = image_create(memory_limit());
    if (thread == NULL) {
        refuse("the system refused addresses for the heap; ask for fewer with, for example, SPIRULA_MEMORY=512m");
    }
    _exit(image_run_command(thread, command->argc, command->argv));
}

/* Lets a signal do what it would have done, but only while no output has a draft. */
static void deliver(int number) {
    sigset_t one;
    sigemptyset(&one);
    sigaddset(&one, number);
    host_forbid_drafts();
    (void)raise(number);
    pthread_sigmask(SIG_UNBLOCK, &one, NULL);
    /* The signal is one that the process was told to ignore. */
    pthread_sigmask(SIG_BLOCK, &one, NULL);
    host_allow_drafts();
}

int main(int argc, char **argv) {
    static const int fatal[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
    sigset_t awaited;
    sigemptyset(&awaited);
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) {
        sigaddset(&awaited, fatal[i]);
    }
    pthread_sigmask(SIG_BLOCK, &awaited, NULL);

    struct command command = {argc, argv};
    pthread_t thread;
    if (image_start_thread(&thread, run, &command) != 0) {
        refuse("the system refused a thread");
    }
    for (;;) {
        int number = 0;
        if (sigwait(&awaited, &number) == 0) {
            deliver(number);
        }
    }
}
