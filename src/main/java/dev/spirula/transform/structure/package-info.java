/**
 * Turns any control flow into the nested selections and loops that a shader must have. No block is copied, so the
 * output is linear in the input.
 *
 * <p>The idea is that any acyclic graph can run as a row of its blocks in topological order, if each edge notes its
 * target in a variable {@code next} and each block stands under a <em>guard</em>, {@code if (next == block)}. A loop is
 * such a row that repeats. Everything else here serves to need few guards: blocks nest along the dominator tree, as in
 * Ramsey's "Beyond Relooper" (2022), and a guard that cannot fail is left out. What was structured in the source mostly
 * needs none. Here {@code c} needs one, since the edge from {@code b} to {@code d} must pass it:
 *
 * <pre>
 * a: br p, b, c        a; if (p) { b; if (q) next = c; else next = d; } else next = c;
 * b: br q, c, d        if (next == c) { c; next = d; }
 * c: br d              d;
 * d: ret
 * </pre>
 *
 * <ol>
 *   <li>{@code IrreducibleCycles} gives each cycle a single entry, with a {@code Dispatcher}.
 *   <li>{@code Convergence} widens each loop by the blocks that must run inside its iterations.
 *   <li>{@code DeepLoops} folds loops that nest beyond the {@code Bounds}.
 *   <li>{@code Placement} hangs each block below another block, or after a loop.
 *   <li>{@code Planner} walks that tree and writes a {@code Plan}, counting {@code PendingEdges} to place the guards.
 *   <li>{@code ApplyPlan} turns the statements into blocks, and rebuilds phis at each {@code Junction}.
 *   <li>{@code SsaRepair} sends the values that no longer dominate their uses through {@code Variables}.
 * </ol>
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar}, {@code target.*} and {@code transform.limits}.
 */
@NullMarked
package dev.spirula.transform.structure;

import org.jspecify.annotations.NullMarked;
