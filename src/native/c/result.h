/* How a result is filled, mostly by the Java class CResult. It is plain memory, and so outlives its compiler. */
#ifndef SPIRULA_RESULT_H
#define SPIRULA_RESULT_H

#include "spirula.h"

/* Until it is finished, a result says that memory ran out. */
spirula_result *result_create(void);
void result_finish(spirula_result *result, spirula_status status);

/* Returns memory that is released with the result, or NULL. The pointers given below must lead to such memory. */
void *result_allocate(spirula_result *result, size_t size);

void result_set_module(spirula_result *result, const uint32_t *words, size_t word_count, const char *assembly,
                       const char *reflection);

/* These return false if memory ran out. An origin belongs to the latest diagnostic. */
bool result_add_diagnostic(spirula_result *result, spirula_severity severity, uint32_t line, uint32_t column,
                           const char *file, const char *context, const char *message, const char *text);
bool result_add_origin(spirula_result *result, const char *file, uint32_t line, uint32_t column);

#endif
