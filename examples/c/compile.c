/* Compiles a file of LLVM IR to SPIR-V, and prints its reflection: compile INPUT OUTPUT [FLAGS] */
#include <spirula.h>
#include <stdio.h>
#include <stdlib.h>

/* Returns the contents of a file, which the caller frees, or NULL. */
static char *read_file(const char *name, size_t *size) {
    FILE *file = fopen(name, "rb");
    if (file == NULL) {
        return NULL;
    }
    long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char *bytes = length >= 0 && fseek(file, 0, SEEK_SET) == 0 ? malloc((size_t)length + 1) : NULL;
    if (bytes != NULL) {
        *size = fread(bytes, 1, (size_t)length, file);
    }
    (void)fclose(file);
    return bytes;
}

static bool write_module(const char *name, const spirula_result *result) {
    FILE *file = fopen(name, "wb");
    if (file == NULL) {
        return false;
    }
    size_t count = spirula_result_word_count(result);
    bool is_whole = fwrite(spirula_result_words(result), sizeof(uint32_t), count, file) == count;
    return fclose(file) == 0 && is_whole;
}

/* Returns NULL if memory ran out. */
static spirula_result *compile(const char *name, const char *ir, size_t size, const char *flags) {
    spirula_compiler *compiler = spirula_compiler_create(0);
    spirula_options *options = spirula_options_create();
    spirula_result *result = NULL;
    if (compiler != NULL && options != NULL && spirula_options_add_flags(options, flags)) {
        spirula_options_set_outputs(options, SPIRULA_OUTPUT_REFLECTION);
        result = spirula_compile(compiler, ir, size, name, options);
    }
    spirula_options_release(options);
    spirula_compiler_release(compiler);
    return result;
}

int main(int argc, char **argv) {
    if (argc < 3 || argc > 4) {
        (void)fprintf(stderr, "usage: compile INPUT OUTPUT [FLAGS], with Spirula %s\n", spirula_version());
        return EXIT_FAILURE;
    }
    size_t size = 0;
    char *ir = read_file(argv[1], &size);
    if (ir == NULL) {
        perror(argv[1]);
        return EXIT_FAILURE;
    }
    spirula_result *result = compile(argv[1], ir, size, argc == 4 ? argv[3] : "");
    free(ir);

    for (size_t i = 0; i < spirula_result_diagnostic_count(result); i++) {
        (void)fprintf(stderr, "%s\n", spirula_result_diagnostic(result, i)->text);
    }
    int status = EXIT_FAILURE;
    if (spirula_result_status(result) == SPIRULA_SUCCESS) {
        if (write_module(argv[2], result)) {
            (void)fputs(spirula_result_reflection(result), stdout);
            status = EXIT_SUCCESS;
        } else {
            perror(argv[2]);
        }
    }
    spirula_result_release(result);
    return status;
}
