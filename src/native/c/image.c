#include "image.h"

#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/sysinfo.h>
#include <unistd.h>

enum {
    MIB = 1 << 20,
    /* As in DeepStack. */
    STACK_BYTES = 64 * MIB,
    LEAST_HEAP_BYTES = 16 * MIB,
    /* Room for the objects that were made when the image was built. */
    IMAGE_BYTES = 32 * MIB
};

int image_start_thread(pthread_t *thread, void *(*work)(void *), void *argument) {
    sigset_t all;
    sigfillset(&all);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int error = pthread_attr_setsigmask_np(&attributes, &all);
    if (error == 0) {
        error = pthread_create(thread, &attributes, work, argument);
    }
    pthread_attr_destroy(&attributes);
    return error;
}

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

/* A control group's file that is missing, or that says "max", sets no limit. */
static size_t limit_in(const char *file) {
    char text[32] = {0};
    int descriptor = open(file, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return SIZE_MAX;
    }
    size_t limit = read(descriptor, text, sizeof text - 1) > 0 ? strtoull(text, NULL, 10) : 0;
    close(descriptor);
    return limit == 0 ? SIZE_MAX : limit;
}

static size_t heap_limit(size_t wanted) {
    struct sysinfo machine;
    sysinfo(&machine);
    size_t limit = least(wanted, (machine.totalram + machine.totalswap) * machine.mem_unit);
    if (wanted == 0) {
        size_t container =
            least(limit_in("/sys/fs/cgroup/memory.max"), limit_in("/sys/fs/cgroup/memory/memory.limit_in_bytes"));
        limit = least(machine.totalram * machine.mem_unit, container) / 4 * 3;
    }
    /* Under `ulimit -v`, the heap's addresses must leave room for stacks and for the rest of the process. */
    struct rlimit addresses;
    getrlimit(RLIMIT_AS, &addresses);
    limit = least(limit, addresses.rlim_cur / 4);
    return limit < LEAST_HEAP_BYTES ? LEAST_HEAP_BYTES : limit;
}

graal_isolatethread_t *image_create(size_t memory_limit) {
    size_t limit = heap_limit(memory_limit);
    /* A collection copies objects, and cannot recover if the addresses run out. */
    size_t addresses = (2 * limit + IMAGE_BYTES) / MIB * MIB;
    graal_create_isolate_params_t parameters = {.version = 1, .reserved_address_space_size = addresses};
    graal_isolatethread_t *thread = NULL;
    if (graal_create_isolate(&parameters, NULL, &thread) != 0) {
        return NULL;
    }
    image_limit_heap(thread, limit);
    return thread;
}
