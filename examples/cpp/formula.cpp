#include "formula.hpp"

namespace {

struct Number final : Formula {
    explicit Number(float value) : value(value) {}
    float at(float /*x*/) const override { return value; }

    float value;
};

struct Variable final : Formula {
    float at(float x) const override { return x; }
};

struct Application final : Formula {
    Application(Operator operation, const Formula *left, const Formula *right)
        : operation(operation), left(left), right(right) {}
    float at(float x) const override { return operation(left->at(x), right->at(x)); }

    Operator operation;
    const Formula *left;
    const Formula *right;
};

} // namespace

const Formula *number(Arena &arena, float value) { return new (arena) Number(value); }

const Formula *variable(Arena &arena) { return new (arena) Variable; }

const Formula *apply(Arena &arena, Operator operation, const Formula *left, const Formula *right) {
    return new (arena) Application(operation, left, right);
}
