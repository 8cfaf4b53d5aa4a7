/* What an image's runtime takes from the static libraries of a GraalVM, which an ordinary JDK lacks. */
#include <fcntl.h>
#include <sched.h>
#include <stdio.h>
#include <unistd.h>

int JVM_ActiveProcessorCount(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : (int)sysconf(_SC_NPROCESSORS_ONLN);
}

int getThreadId(void) { return gettid(); }

/* The image cannot call a variadic function. It keeps its own file open, which a child of the host must not inherit. */
int openSII(const char *file, int flags, int mode) { return open(file, flags | O_CLOEXEC, mode); }

int fprintfSD(FILE *stream, const char *format, const char *text, int number) {
    return fprintf(stream, format, text, number);
}

/* The image is built for any x86-64, so no feature can be missing. */
int checkCPUFeatures(const char *needed) {
    (void)needed;
    return 0;
}

/* Leaves every further feature unset. They would only choose other routines for copying and comparing arrays. */
void determineCPUFeatures(void *features) { (void)features; }
