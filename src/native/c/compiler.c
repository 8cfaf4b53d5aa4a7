/* Compilers and options. The caller's thread never enters the image, so its stack may be of any size or kind. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "image.h"
#include "result.h"

struct spirula_compiler {
    size_t memory_limit;
    graal_isolate_t *isolate;
};

struct spirula_options {
    /* NULL until some are added. */
    char *flags;
    unsigned outputs;
    unsigned threads;
};

struct compilation {
    graal_isolate_t *isolate;
    const spirula_input *inputs;
    size_t count;
    enum image_task task;
    spirula_options options;
    spirula_result *result;
};

const char *spirula_version(void) { return SPIRULA_VERSION; }

/* Does nothing if the system refuses a thread. The work uses the caller's memory, so the wait cannot be cancelled. */
static void run_in_image(void *(*work)(void *), void *argument) {
    int cancellation = 0;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancellation);
    pthread_t thread;
    if (image_start_thread(&thread, work, argument) == 0) {
        pthread_join(thread, NULL);
    }
    pthread_setcancelstate(cancellation, NULL);
}

static void *create_isolate(void *argument) {
    spirula_compiler *compiler = argument;
    graal_isolatethread_t *thread = image_create(compiler->memory_limit);
    if (thread != NULL) {
        compiler->isolate = graal_get_isolate(thread);
        graal_detach_thread(thread);
    }
    return NULL;
}

spirula_compiler *spirula_compiler_create(size_t memory_limit) {
    spirula_compiler *compiler = malloc(sizeof *compiler);
    if (compiler == NULL) {
        return NULL;
    }
    *compiler = (spirula_compiler){.memory_limit = memory_limit};
    run_in_image(create_isolate, compiler);
    if (compiler->isolate == NULL) {
        free(compiler);
        return NULL;
    }
    return compiler;
}

static void *tear_down_isolate(void *isolate) {
    graal_isolatethread_t *thread = NULL;
    if (graal_attach_thread(isolate, &thread) == 0) {
        graal_tear_down_isolate(thread);
    }
    return NULL;
}

void spirula_compiler_release(spirula_compiler *compiler) {
    if (compiler != NULL) {
        run_in_image(tear_down_isolate, compiler->isolate);
        free(compiler);
    }
}

spirula_options *spirula_options_create(void) { return calloc(1, sizeof(spirula_options)); }

spirula_options *spirula_options_clone(const spirula_options *options) {
    spirula_options *copy = malloc(sizeof *copy);
    if (copy == NULL) {
        return NULL;
    }
    *copy = *options;
    copy->flags = NULL;
    if (options->flags != NULL && !spirula_options_add_flags(copy, options->flags)) {
        free(copy);
        return NULL;
    }
    return copy;
}

void spirula_options_release(spirula_options *options) {
    if (options != NULL) {
        free(options->flags);
        free(options);
    }
}

bool spirula_options_add_flags(spirula_options *options, const char *flags) {
    char *joined = NULL;
    if (asprintf(&joined, "%s %s", options->flags == NULL ? "" : options->flags, flags) < 0) {
        return false;
    }
    free(options->flags);
    options->flags = joined;
    return true;
}

void spirula_options_set_outputs(spirula_options *options, unsigned outputs) { options->outputs = outputs; }

void spirula_options_set_threads(spirula_options *options, unsigned threads) { options->threads = threads; }

static void *compile(void *argument) {
    const struct compilation *job = argument;
    graal_isolatethread_t *thread = NULL;
    if (graal_attach_thread(job->isolate, &thread) == 0) {
        const char *flags = job->options.flags == NULL ? "" : job->options.flags;
        result_finish(job->result, image_compile(thread, job->result, job->inputs, job->count, job->task, flags,
                                                 job->options.outputs, job->options.threads));
        graal_detach_thread(thread);
    }
    return NULL;
}

static spirula_result *run(spirula_compiler *compiler, const spirula_input *inputs, size_t count, enum image_task task,
                           const spirula_options *options) {
    struct compilation job = {
        .isolate = compiler->isolate,
        .inputs = inputs,
        .count = count,
        .task = task,
        .options = options == NULL ? (spirula_options){0} : *options,
        .result = result_create(),
    };
    if (job.result != NULL) {
        run_in_image(compile, &job);
    }
    return job.result;
}

spirula_result *spirula_compile(spirula_compiler *compiler, const void *ir, size_t size, const char *name,
                                const spirula_options *options) {
    return run(compiler, &(spirula_input){.ir = ir, .size = size, .name = name}, 1, IMAGE_COMPILE, options);
}

spirula_result *spirula_link(spirula_compiler *compiler, const spirula_input *inputs, size_t count,
                             const spirula_options *options) {
    return run(compiler, inputs, count, IMAGE_LINK, options);
}

spirula_result *spirula_reflect(spirula_compiler *compiler, const void *spirv, size_t size, const char *name) {
    return run(compiler, &(spirula_input){.ir = spirv, .size = size, .name = name}, 1, IMAGE_REFLECT, NULL);
}
