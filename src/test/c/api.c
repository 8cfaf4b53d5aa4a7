/* Checks what spirula.h promises, and prints only what fails: api BITCODE VERSION */
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <spirula.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#define CHECK(condition) check(condition, #condition, __LINE__)

enum { MAGIC = 0x07230203, MIB = 1 << 20, THREADS = 8, ROUNDS = 100 };

static const char empty_module[] = "target triple = \"spirv64\"\n";

static char bitcode[MIB];
static size_t bitcode_size;
static spirula_compiler *compiler;

static void check(bool holds, const char *condition, int line) {
    if (!holds) {
        (void)fprintf(stderr, "api.c:%d: not %s\n", line, condition);
        exit(EXIT_FAILURE);
    }
}

static spirula_result *compile_text(spirula_compiler *by, const char *text, const char *flags) {
    spirula_options *options = spirula_options_create();
    CHECK(spirula_options_add_flags(options, flags));
    spirula_options_set_outputs(options, SPIRULA_OUTPUT_ASSEMBLY);
    spirula_result *result = spirula_compile(by, text, strlen(text), "ü.ll", options);
    spirula_options_release(options);
    return result;
}

static void check_defaults(void) {
    spirula_result *result = spirula_compile(compiler, bitcode, bitcode_size, NULL, NULL);
    CHECK(spirula_result_status(result) == SPIRULA_SUCCESS);
    CHECK(spirula_result_word_count(result) > 5 && spirula_result_words(result)[0] == MAGIC);
    CHECK(spirula_result_assembly(result) == NULL && spirula_result_reflection(result) == NULL);
    CHECK(spirula_result_diagnostic_count(result) == 0 && spirula_result_diagnostic(result, 0) == NULL);
    spirula_result_release(result);

    CHECK(spirula_result_status(NULL) == SPIRULA_OUT_OF_MEMORY && spirula_result_words(NULL) == NULL);
    spirula_result_release(NULL);
    spirula_options_release(NULL);
    spirula_compiler_release(NULL);
}

static void check_reflection(void) {
    spirula_result *module = spirula_compile(compiler, bitcode, bitcode_size, NULL, NULL);
    size_t size = spirula_result_word_count(module) * sizeof(uint32_t);
    spirula_result *whole = spirula_reflect(compiler, spirula_result_words(module), size, NULL);
    CHECK(spirula_result_status(whole) == SPIRULA_SUCCESS && spirula_result_words(whole) == NULL);
    CHECK(strstr(spirula_result_reflection(whole), "\"entryPoints\"") != NULL);
    spirula_result *cut = spirula_reflect(compiler, spirula_result_words(module), size - 1, "cut.spv");
    CHECK(spirula_result_status(cut) == SPIRULA_REFUSED && spirula_result_reflection(cut) == NULL);
    CHECK(strstr(spirula_result_diagnostic(cut, 0)->message, "the module is damaged") != NULL);
    spirula_result_release(cut);
    spirula_result_release(whole);
    spirula_result_release(module);
}

static void check_options(void) {
    spirula_options *options = spirula_options_create();
    spirula_options_set_outputs(options, SPIRULA_OUTPUT_ASSEMBLY | SPIRULA_OUTPUT_REFLECTION);
    spirula_options_set_threads(options, 3);
    CHECK(spirula_options_add_flags(options, "-O0 -mtriple=spirv64v1.2"));
    spirula_options *copy = spirula_options_clone(options);
    spirula_options_release(options);
    CHECK(spirula_options_add_flags(copy, "-march=spirv32"));
    spirula_result *result = spirula_compile(compiler, empty_module, strlen(empty_module), NULL, copy);
    spirula_options_release(copy);
    CHECK(strstr(spirula_result_assembly(result), "Physical32") != NULL);
    CHECK(strstr(spirula_result_reflection(result), "\"version\": \"1.2\"") != NULL);
    spirula_result_release(result);

    static const char *const wrong[][2] = {
        {"-mtripel=spirv64", "did you mean '-mtriple'"},
        {"-o out.spv", "-o is only for the command"},
        {"@pom.xml", "is not a flag"},
        {"'-O0", "ends inside quotes"},
    };
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) {
        result = compile_text(compiler, empty_module, wrong[i][0]);
        CHECK(spirula_result_status(result) == SPIRULA_BAD_OPTIONS && spirula_result_assembly(result) == NULL);
        CHECK(strstr(spirula_result_diagnostic(result, 0)->message, wrong[i][1]) != NULL);
        spirula_result_release(result);
    }
}

static void check_diagnostics(void) {
    spirula_result *result = compile_text(compiler,
                                          "target triple = \"spirv64\"\n"
                                          "define void @f(ptr %p) !dbg !2 {\n"
                                          "  call void @llvm.set.rounding(i32 0), !dbg !3\n"
                                          "  ret void\n"
                                          "}\n"
                                          "!1 = !DIFile(filename: \"f.c\", directory: \"\")\n"
                                          "!2 = distinct !DISubprogram(name: \"f\", file: !1)\n"
                                          "!3 = !DILocation(line: 7, column: 9, scope: !2)\n",
                                          "");
    CHECK(spirula_result_status(result) == SPIRULA_REFUSED && spirula_result_word_count(result) == 0);
    const spirula_diagnostic *error = spirula_result_diagnostic(result, 0);
    CHECK(error->severity == SPIRULA_ERROR && error->line == 3 && error->column == 3);
    CHECK(strcmp(error->file, "ü.ll") == 0 && strstr(error->text, error->message) != NULL);
    CHECK(error->origin_count == 1 && strcmp(error->origins[0].file, "f.c") == 0);
    CHECK(error->origins[0].line == 7 && error->origins[0].column == 9);
    spirula_result_release(result);

    result = compile_text(compiler,
                          "@g = addrspace(1) global i32 0\n"
                          "@a = alias i32, ptr addrspace(1) @g\n",
                          "-mtriple=spirv64");
    CHECK(spirula_result_status(result) == SPIRULA_SUCCESS && spirula_result_diagnostic_count(result) == 1);
    CHECK(spirula_result_diagnostic(result, 0)->severity == SPIRULA_WARNING);
    spirula_result_release(result);
}

static void check_linking(void) {
    static const char caller[] = "target triple = \"spirv64\"\n"
                                 "declare void @callee()\n"
                                 "define void @caller() { call void @callee() ret void }\n";
    static const char callee[] = "define void @callee() { ret void }\n";
    const spirula_input inputs[] = {
        {caller, strlen(caller), NULL}, {callee, strlen(callee), "first.ll"}, {callee, strlen(callee), "second.ll"}};
    spirula_options *options = spirula_options_create();
    CHECK(spirula_options_add_flags(options, "--entry=caller"));
    spirula_options_set_outputs(options, SPIRULA_OUTPUT_ASSEMBLY);

    spirula_result *result = spirula_link(compiler, inputs, 2, options);
    CHECK(strstr(spirula_result_assembly(result), "OpEntryPoint Kernel") != NULL);
    CHECK(strstr(spirula_result_assembly(result), "Import") == NULL);
    spirula_result_release(result);

    result = spirula_link(compiler, inputs, 3, options);
    const spirula_diagnostic *clash = spirula_result_diagnostic(result, 0);
    CHECK(strcmp(clash->file, "second.ll") == 0 && strstr(clash->message, "first.ll") != NULL);
    spirula_result_release(result);

    result = spirula_link(compiler, NULL, 0, options);
    CHECK(spirula_result_status(result) == SPIRULA_REFUSED);
    spirula_result_release(result);
    spirula_options_release(options);
}

static void check_damaged_input(void) {
    static char damaged[sizeof bitcode];
    size_t refusals = 0;
    for (size_t at = 0; at < bitcode_size; at += 7) {
        memcpy(damaged, bitcode, bitcode_size);
        damaged[at] ^= 0x55;
        spirula_result *result = spirula_compile(compiler, damaged, at % 2 == 0 ? bitcode_size : at, NULL, NULL);
        CHECK(spirula_result_status(result) <= SPIRULA_REFUSED);
        refusals += spirula_result_status(result) == SPIRULA_REFUSED;
        spirula_result_release(result);
    }
    CHECK(refusals > 0);

    spirula_result *result = spirula_compile(compiler, NULL, 0, NULL, NULL);
    CHECK(spirula_result_status(result) == SPIRULA_REFUSED);
    spirula_result_release(result);
}

static void *compile_often(void *model) {
    for (int round = 0; round < ROUNDS; round++) {
        spirula_result *result = spirula_compile(compiler, bitcode, bitcode_size, NULL, NULL);
        size_t count = spirula_result_word_count(model);
        CHECK(spirula_result_word_count(result) == count);
        CHECK(memcmp(spirula_result_words(result), spirula_result_words(model), count * sizeof(uint32_t)) == 0);
        spirula_result_release(result);
    }
    return NULL;
}

/* The callers have the smallest stacks that there are. */
static void check_threads(void) {
    spirula_result *model = spirula_compile(compiler, bitcode, bitcode_size, NULL, NULL);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    CHECK(pthread_attr_setstacksize(&attributes, (size_t)PTHREAD_STACK_MIN) == 0);
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        CHECK(pthread_create(&threads[i], &attributes, compile_often, model) == 0);
    }
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
    }
    spirula_result_release(model);
}

/* Several functions, so that memory also runs out on the threads that help. */
static char *long_module(void) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    CHECK(stream != NULL && fputs(empty_module, stream) >= 0);
    for (int function = 0; function < 100; function++) {
        (void)fprintf(stream, "define i32 @f%d(i32 %%0) {\nentry:\n", function);
        for (int i = 1; i <= 2000; i++) {
            (void)fprintf(stream, "%%%d = mul i32 %%%d, %%0\n", i, i - 1);
        }
        (void)fputs("ret i32 %2000\n}\n", stream);
    }
    CHECK(fclose(stream) == 0);
    return text;
}

static void check_memory_limit(void) {
    char *text = long_module();
    spirula_compiler *small = spirula_compiler_create((size_t)16 * MIB);
    for (int round = 0; round < 5; round++) {
        spirula_result *result = compile_text(small, text, "");
        CHECK(spirula_result_status(result) == SPIRULA_OUT_OF_MEMORY && spirula_result_words(result) == NULL);
        spirula_result_release(result);
    }
    spirula_result *later = compile_text(small, empty_module, "");
    spirula_compiler_release(small);
    CHECK(strstr(spirula_result_assembly(later), "OpMemoryModel") != NULL);
    spirula_result_release(later);

    spirula_result *result = compile_text(compiler, text, "");
    CHECK(spirula_result_status(result) == SPIRULA_SUCCESS);
    spirula_result_release(result);
    free(text);
}

/* Together these would take more addresses than a process has, unless each gave its own back. */
static void check_many_compilers(void) {
    struct rlimit addresses;
    getrlimit(RLIMIT_AS, &addresses);
    addresses.rlim_cur = (rlim_t)4096 * MIB;
    CHECK(setrlimit(RLIMIT_AS, &addresses) == 0);
    for (int round = 0; round < ROUNDS; round++) {
        spirula_compiler *another = spirula_compiler_create((size_t)64 * MIB);
        CHECK(another != NULL);
        spirula_result *result = compile_text(another, empty_module, "");
        spirula_compiler_release(another);
        CHECK(spirula_result_status(result) == SPIRULA_SUCCESS);
        spirula_result_release(result);
    }
}

static void check_signals_are_untouched(void) {
    static const int numbers[] = {SIGSEGV, SIGBUS, SIGINT, SIGTERM};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        struct sigaction action;
        CHECK(sigaction(numbers[i], NULL, &action) == 0);
        CHECK(action.sa_handler == SIG_DFL || action.sa_handler == SIG_IGN);
    }
}

int main(int argc, char **argv) {
    FILE *file = argc == 3 ? fopen(argv[1], "rb") : NULL;
    if (file == NULL) {
        return EXIT_FAILURE;
    }
    bitcode_size = fread(bitcode, 1, sizeof bitcode, file);
    (void)fclose(file);
    CHECK(strcmp(spirula_version(), argv[2]) == 0);
    compiler = spirula_compiler_create(0);
    CHECK(compiler != NULL);
    check_defaults();
    check_reflection();
    check_options();
    check_diagnostics();
    check_linking();
    check_damaged_input();
    check_threads();
    check_memory_limit();
    check_signals_are_untouched();
    spirula_compiler_release(compiler);
    check_many_compilers();
    return EXIT_SUCCESS;
}
