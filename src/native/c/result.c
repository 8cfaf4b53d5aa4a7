#include "result.h"

#include <stdlib.h>

struct block {
    struct block *earlier;
    max_align_t contents[];
};

struct spirula_result {
    spirula_status status;
    const uint32_t *words;
    size_t word_count;
    const char *assembly;
    const char *reflection;
    spirula_diagnostic *diagnostics;
    size_t diagnostic_count;
    struct block *blocks;
};

static const spirula_result out_of_memory = {.status = SPIRULA_OUT_OF_MEMORY};

spirula_result *result_create(void) {
    spirula_result *result = malloc(sizeof *result);
    if (result != NULL) {
        *result = out_of_memory;
    }
    return result;
}

void result_finish(spirula_result *result, spirula_status status) { result->status = status; }

void *result_allocate(spirula_result *result, size_t size) {
    struct block *block = malloc(sizeof *block + size);
    if (block == NULL) {
        return NULL;
    }
    block->earlier = result->blocks;
    result->blocks = block;
    return block->contents;
}

void result_set_module(spirula_result *result, const uint32_t *words, size_t word_count, const char *assembly,
                       const char *reflection) {
    result->words = words;
    result->word_count = word_count;
    result->assembly = assembly;
    result->reflection = reflection;
}

bool result_add_diagnostic(spirula_result *result, spirula_severity severity, uint32_t line, uint32_t column,
                           const char *file, const char *context, const char *message, const char *text) {
    spirula_diagnostic *all = reallocarray(result->diagnostics, result->diagnostic_count + 1, sizeof *all);
    if (all == NULL) {
        return false;
    }
    all[result->diagnostic_count++] =
        (spirula_diagnostic){severity, line, column, file, context, message, text, NULL, 0};
    result->diagnostics = all;
    return true;
}

bool result_add_origin(spirula_result *result, const char *file, uint32_t line, uint32_t column) {
    spirula_diagnostic *latest = &result->diagnostics[result->diagnostic_count - 1];
    spirula_origin *all = reallocarray((void *)latest->origins, latest->origin_count + 1, sizeof *all);
    if (all == NULL) {
        return false;
    }
    all[latest->origin_count++] = (spirula_origin){file, line, column};
    latest->origins = all;
    return true;
}

void spirula_result_release(spirula_result *result) {
    if (result == NULL) {
        return;
    }
    for (size_t i = 0; i < result->diagnostic_count; i++) {
        free((void *)result->diagnostics[i].origins);
    }
    free(result->diagnostics);
    while (result->blocks != NULL) {
        struct block *block = result->blocks;
        result->blocks = block->earlier;
        free(block);
    }
    free(result);
}

static const spirula_result *contents(const spirula_result *result) { return result == NULL ? &out_of_memory : result; }

spirula_status spirula_result_status(const spirula_result *result) { return contents(result)->status; }

const uint32_t *spirula_result_words(const spirula_result *result) { return contents(result)->words; }

size_t spirula_result_word_count(const spirula_result *result) { return contents(result)->word_count; }

const char *spirula_result_assembly(const spirula_result *result) { return contents(result)->assembly; }

const char *spirula_result_reflection(const spirula_result *result) { return contents(result)->reflection; }

size_t spirula_result_diagnostic_count(const spirula_result *result) { return contents(result)->diagnostic_count; }

const spirula_diagnostic *spirula_result_diagnostic(const spirula_result *result, size_t index) {
    return index < spirula_result_diagnostic_count(result) ? &result->diagnostics[index] : NULL;
}
