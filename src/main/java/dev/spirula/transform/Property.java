package dev.spirula.transform;

import java.util.List;

/**
 * Something that is true of a module between two steps. A {@link Step} names those that it needs, establishes and spoils,
 * and keeps all others.
 */
public enum Property {
    /** Every block is reachable, and comes after the blocks that dominate it. */
    ORDERED_BLOCKS,
    NO_ALIASES,
    /** Each call of a known function names it directly, and has its signature. */
    AGREEING_CALLS,
    NO_VARIADIC_DEFINITIONS,
    /** No call is of a builtin. */
    RESOLVED_BUILTINS,
    NO_CALLED_ENTRY_POINTS,
    /** No operand of an instruction holds a constant expression. */
    NO_CONSTANT_EXPRESSIONS,
    /** No variable of a kernel module is in an address space that SPIR-V has no variables in. */
    PLACED_VARIABLES,
    /** One variable of its function can stand for each alloca, unless the target allocates at run time. */
    FIXED_ALLOCAS,
    /** No function calls itself by name, directly or through others, unless the target has function pointers. */
    NO_RECURSION,
    NO_TRAPS,
    /** Every atomic instruction is one that the target has. */
    NATIVE_ATOMICS,
    /** Every intrinsic is one that the lowering takes. */
    NATIVE_INTRINSICS,
    LEGAL_VECTORS,
    /** Each integer is legal, or a whole number of limbs. */
    ROUND_WIDTHS,
    /** Every value has a type that the target has. */
    LEGAL_TYPES,
    /** Types are used only in ways that SPIR-V allows, and lie in memory as a driver would lay them out by itself. */
    LEGAL_USES,
    /** Each pointer is a variable or an access chain from one, as the package {@code logical} describes. */
    LOGICAL_POINTERS,
    SHORT_SWITCHES,
    /** Each loop and each switch has a {@code Construct}. */
    STRUCTURED,

    // The rest say how far a module has come. They order steps, but the IR does not show them, so nothing checks them.

    /** Holds at the start: the variables named {@code llvm.*} are still there. */
    SPECIAL_LISTS,
    /** Holds at the start: each call is still the one that the input wrote, with its operands in their places. */
    STATED_CALLS,
    /** Holds at the start: no intrinsic has been expanded, so each operation still has all of its flags. */
    STATED_OPERATIONS,
    /** What the variables named {@code llvm.*} ask for has been done. */
    SPECIAL_GLOBALS_APPLIED,
    /** Images, samplers and the like have target types, and are not plain pointers. */
    TYPED_HANDLES,
    /** An alloca has a constant count only if one piece of memory in each call can stand for it. */
    MARKED_ALLOCAS,
    /** Inlining and promotion have shown, where that is cheap, which variable each access of a shader reaches. */
    EXPOSED_REFERENCES,
    /** Each variable comes after those whose addresses its initializer holds. */
    ORDERED_VARIABLES,
    /** No instruction depends on how an illegal type lies in memory. */
    LAYOUT_FREE,
    /** The only aggregates that hold an illegal type are those that carry its parts through calls. */
    LEGAL_AGGREGATES,
    /** No wide integer is divided or converted to or from a float. */
    SIMPLE_WIDE_OPERATIONS,
    /** The operand of each {@code freeze} has one value. */
    PINNED_FREEZES;

    public static final List<Property> AT_THE_START = List.of(SPECIAL_LISTS, STATED_CALLS, STATED_OPERATIONS);
}
