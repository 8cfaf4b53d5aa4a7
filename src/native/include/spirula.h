/*
 * Spirula, a compiler from LLVM IR to SPIR-V.
 *
 * Ownership: each object is released by its own function, in any order. The library keeps no pointer that it is given.
 * A pointer that a result gives out is valid until that result is released. All strings are UTF-8.
 *
 * Threads: any number may share a compiler, a result, or options that are not being changed.
 *
 * The library never prints, never exits, and installs no signal handler.
 */
#ifndef SPIRULA_H
#define SPIRULA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The release, such as "1.2.0". */
const char *spirula_version(void);

/* Holds the memory that compilations work in. Keep one for as long as there is more to compile. */
typedef struct spirula_compiler spirula_compiler;

/*
 * `memory_limit` bounds that memory, in bytes; 0 means three quarters of the machine's or the container's.
 * Returns NULL if the system refuses the address space or a thread.
 */
spirula_compiler *spirula_compiler_create(size_t memory_limit);

/* No compilation may be using it. Its results stay valid. Takes NULL too. */
void spirula_compiler_release(spirula_compiler *compiler);

/* How to compile. */
typedef struct spirula_options spirula_options;

/* What a result may hold besides the module's words. */
enum spirula_output { SPIRULA_OUTPUT_ASSEMBLY = 1, SPIRULA_OUTPUT_REFLECTION = 2 };

/* These return NULL if memory ran out. */
spirula_options *spirula_options_create(void);
spirula_options *spirula_options_clone(const spirula_options *options);

/* Takes NULL too. */
void spirula_options_release(spirula_options *options);

/*
 * Adds flags of the command, such as "-mtriple=spirv64v1.2 --spirv-ext=+SPV_KHR_bit_instructions". A wrong one makes
 * a compilation end with SPIRULA_BAD_OPTIONS. Returns false if memory ran out.
 */
bool spirula_options_add_flags(spirula_options *options, const char *flags);

/* Chooses any of `enum spirula_output`, joined with |. The default is none. */
void spirula_options_set_outputs(spirula_options *options, unsigned outputs);

/* Limits the threads that share one large input. The default, 0, is one for each core. */
void spirula_options_set_threads(spirula_options *options, unsigned threads);

/* All that came of one compilation. It never changes. */
typedef struct spirula_result spirula_result;

/*
 * Compiles `size` bytes of text or bitcode, which diagnostics call `name`. `name` and `options` may be NULL.
 * Returns NULL only if memory ran out, and the functions of results take NULL to mean that.
 */
spirula_result *spirula_compile(spirula_compiler *compiler, const void *ir, size_t size, const char *name,
                                const spirula_options *options);

/* One input of a link: text, bitcode, or an archive of bitcode. `name` may be NULL. */
typedef struct spirula_input {
    const void *ir;
    size_t size;
    const char *name;
} spirula_input;

/* Compiles `count` inputs, at least one, into one module, as --link does. Otherwise it is like spirula_compile. */
spirula_result *spirula_link(spirula_compiler *compiler, const spirula_input *inputs, size_t count,
                             const spirula_options *options);

/*
 * Describes `size` bytes of SPIR-V from any compiler, in either byte order. The result has a reflection and no words.
 * A damaged module is SPIRULA_REFUSED. `name` may be NULL.
 */
spirula_result *spirula_reflect(spirula_compiler *compiler, const void *spirv, size_t size, const char *name);

void spirula_result_release(spirula_result *result);

typedef enum spirula_status {
    SPIRULA_SUCCESS = 0,
    /* The input is malformed, or SPIR-V cannot express it. */
    SPIRULA_REFUSED = 1,
    SPIRULA_BAD_OPTIONS = 2,
    /* The compiler is still fit for use. There may be no diagnostic. */
    SPIRULA_OUT_OF_MEMORY = 3,
    /* A bug in Spirula; please report it with the input. */
    SPIRULA_INTERNAL_ERROR = 4
} spirula_status;

spirula_status spirula_result_status(const spirula_result *result);

/* The module, in the machine's byte order. NULL and 0 after a failure. */
const uint32_t *spirula_result_words(const spirula_result *result);
size_t spirula_result_word_count(const spirula_result *result);

/* Text for spirv-as, and the reflection as JSON. NULL after a failure, or unless the options chose it. */
const char *spirula_result_assembly(const spirula_result *result);
const char *spirula_result_reflection(const spirula_result *result);

typedef enum spirula_severity { SPIRULA_ERROR = 0, SPIRULA_WARNING = 1 } spirula_severity;

/* A place in the program that the input was compiled from. Its column is 0 if that is not known. */
typedef struct spirula_origin {
    const char *file;
    uint32_t line;
    uint32_t column;
} spirula_origin;

/* No string is NULL. Later releases may add members at the end. */
typedef struct spirula_diagnostic {
    spirula_severity severity;
    /* Counted from 1, the column in characters. Both are 0 in bitcode, and for the input as a whole. */
    uint32_t line;
    uint32_t column;
    const char *file;
    /* Where in bitcode, such as "in function 'blur'"; otherwise empty. */
    const char *context;
    const char *message;
    /* What the command would print: the place, the message, and the line with a caret. */
    const char *text;
    /* For an error in an input with debug information: its source, then each call that it was inlined through. */
    const spirula_origin *origins;
    size_t origin_count;
} spirula_diagnostic;

/* Errors and warnings. A success has no error. An index past the last gives NULL. */
size_t spirula_result_diagnostic_count(const spirula_result *result);
const spirula_diagnostic *spirula_result_diagnostic(const spirula_result *result, size_t index);

#ifdef __cplusplus
}
#endif

#endif
