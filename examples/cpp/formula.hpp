// Formulas in x, such as "hypot(x, 4) * (x - 1)", as trees of objects.
#pragma once

using Size = decltype(sizeof 0);

// A device has no heap, so objects go into memory that the kernel provides.
class Arena {
  public:
    void *take(Size bytes) {
        if (bytes > sizeof memory - used) {
            __builtin_trap();
        }
        used += bytes;
        return memory + used - bytes;
    }

  private:
    alignas(void *) char memory[1024];
    Size used = 0;
};

inline void *operator new(Size bytes, Arena &arena) { return arena.take(bytes); }

struct Formula {
    virtual float at(float x) const = 0;
};

using Operator = float (*)(float, float);

const Formula *number(Arena &arena, float value);
const Formula *variable(Arena &arena);
const Formula *apply(Arena &arena, Operator operation, const Formula *left, const Formula *right);

// Traps if the text is no formula.
const Formula *parse(Arena &arena, const char *text);
