/* Prints the median seconds that libspirula takes for a file, after the first call: calls INPUT FLAGS */
#include <spirula.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { CALLS = 500, MOST_BYTES = 1 << 24 };

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + ((double)time.tv_nsec / 1e9);
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int argc, char **argv) {
    static char ir[MOST_BYTES];
    FILE *file = argc == 3 ? fopen(argv[1], "rb") : NULL;
    if (file == NULL) {
        return EXIT_FAILURE;
    }
    size_t size = fread(ir, 1, sizeof ir, file);
    (void)fclose(file);
    spirula_compiler *compiler = spirula_compiler_create(0);
    spirula_options *options = spirula_options_create();
    if (compiler == NULL || options == NULL || !spirula_options_add_flags(options, argv[2])) {
        return EXIT_FAILURE;
    }
    double seconds[1 + CALLS];
    for (int call = 0; call <= CALLS; call++) {
        double start = now();
        spirula_result *result = spirula_compile(compiler, ir, size, argv[1], options);
        if (spirula_result_status(result) != SPIRULA_SUCCESS) {
            return EXIT_FAILURE;
        }
        spirula_result_release(result);
        seconds[call] = now() - start;
    }
    qsort(seconds + 1, CALLS, sizeof *seconds, compare);
    printf("%f\n", seconds[1 + (CALLS / 2)]);
    return EXIT_SUCCESS;
}
