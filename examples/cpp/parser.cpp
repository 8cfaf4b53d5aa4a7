#include "formula.hpp"

// These come from Spirula's runtime library.
extern "C" {
float hypotf(float, float);
Size strlen(const char *);
int strncmp(const char *, const char *, Size);
Size strspn(const char *, const char *);
long strtol(const char *, char **, int);
[[noreturn]] void abort();
}

namespace {

// NOLINTBEGIN(misc-no-recursion): a formula's parts are formulas.
class Parser {
  public:
    Parser(Arena &arena, const char *text) : arena(arena), next(text) {}

    const Formula *sum() {
        const Formula *left = product();
        while (true) {
            if (accept("+")) {
                left = apply(arena, [](float a, float b) { return a + b; }, left, product());
            } else if (accept("-")) {
                left = apply(arena, [](float a, float b) { return a - b; }, left, product());
            } else {
                return left;
            }
        }
    }

  private:
    const Formula *product() {
        const Formula *left = factor();
        return accept("*") ? apply(arena, [](float a, float b) { return a * b; }, left, product()) : left;
    }

    const Formula *factor() {
        if (accept("x")) {
            return variable(arena);
        }
        if (accept("(")) {
            return sumBefore(")");
        }
        if (accept("hypot(")) {
            const Formula *left = sumBefore(",");
            return apply(arena, hypotf, left, sumBefore(")"));
        }
        char *end = nullptr;
        const long value = strtol(next, &end, 10);
        if (end == next) {
            abort();
        }
        next = end;
        return number(arena, static_cast<float>(value));
    }

    const Formula *sumBefore(const char *closing) {
        const Formula *inner = sum();
        if (!accept(closing)) {
            abort();
        }
        return inner;
    }

    bool accept(const char *word) {
        next += strspn(next, " ");
        const bool found = strncmp(next, word, strlen(word)) == 0;
        next += found ? strlen(word) : 0;
        return found;
    }

    Arena &arena;
    const char *next;
};
// NOLINTEND(misc-no-recursion)

} // namespace

const Formula *parse(Arena &arena, const char *text) { return Parser(arena, text).sum(); }
