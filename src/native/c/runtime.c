/* What an image's runtime takes from the static libraries of a GraalVM, which an ordinary JDK lacks. */
#include <fcntl.h>
#include <sched.h>
#include <stdio.h>
#include <sys/platform/x86.h>
#include <unistd.h>

#include "amd64cpufeatures.h"

int JVM_ActiveProcessorCount(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : (int)sysconf(_SC_NPROCESSORS_ONLN);
}

int openSII(const char *file, int flags, int mode) { return open(file, flags, mode); }

int fprintfSD(FILE *stream, const char *format, const char *text, int number) {
    return fprintf(stream, format, text, number);
}

int getThreadId(void) { return gettid(); }

/* The image is built for any x86-64, so no feature can be missing. */
int checkCPUFeatures(const char *needed) {
    (void)needed;
    return 0;
}

/* These choose among routines for copying and comparing arrays. glibc knows already, and asking the processor is slow. */
void determineCPUFeatures(CPUFeatures *features) {
    features->fAVX = CPU_FEATURE_ACTIVE(AVX);
    features->fAVX2 = CPU_FEATURE_ACTIVE(AVX2);
}
