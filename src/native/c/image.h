/* The compiled Java code, which is called the image, and how to enter it. */
#ifndef SPIRULA_IMAGE_H
#define SPIRULA_IMAGE_H

#include <pthread.h>
#include <stddef.h>

#include "spirula.h"

/* The part of Native Image's C API that is used here. An isolate is an instance of the image, with a heap of its own.
 */
typedef struct graal_isolate graal_isolate_t;
typedef struct graal_isolatethread graal_isolatethread_t;

typedef struct {
    int version;
    unsigned long reserved_address_space_size;
} graal_create_isolate_params_t;

int graal_create_isolate(graal_create_isolate_params_t *parameters, graal_isolate_t **isolate,
                         graal_isolatethread_t **thread);
graal_isolate_t *graal_get_isolate(graal_isolatethread_t *thread);
int graal_attach_thread(graal_isolate_t *isolate, graal_isolatethread_t **thread);
int graal_detach_thread(graal_isolatethread_t *thread);
int graal_tear_down_isolate(graal_isolatethread_t *thread);

/* Starts a thread that has the deep stack that the image needs, and takes no signals. Returns 0 or an errno. */
int image_start_thread(pthread_t *thread, void *(*work)(void *), void *argument);

/* Makes an isolate and attaches the caller, or returns NULL. A limit of 0 is the default. */
graal_isolatethread_t *image_create(size_t memory_limit);

enum image_task { IMAGE_COMPILE = 0, IMAGE_LINK = 1, IMAGE_REFLECT = 2 };

/* Written in Java, in the package dev.spirula.image. */
void image_limit_heap(graal_isolatethread_t *thread, size_t bytes);
int image_run_command(graal_isolatethread_t *thread, int argc, char **argv);
spirula_status image_compile(graal_isolatethread_t *thread, spirula_result *result, const spirula_input *inputs,
                             size_t count, enum image_task task, const char *flags, unsigned outputs, unsigned threads);

#endif
