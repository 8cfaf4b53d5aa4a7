/**
 * Rewrites of IR into IR, one a file, which {@code Pipeline} runs in order. Each says what it needs and what it leaves.
 * The small ones that work on a function's body are here; {@link dev.spirula.transform.optimize.FoldGenericCasts} is a good
 * first read. The packages below this one each have a theme:
 *
 * <ul>
 *   <li>{@code module}: globals, and what changes a function together with its callers
 *   <li>{@code alloca}: stack memory
 *   <li>{@code builtin}, {@code intrinsic} and {@code atomic}: operations that are more than one SPIR-V instruction
 *   <li>{@code legalize}: types
 *   <li>{@code trap} and {@code poison}: ending an invocation, and undefined values
 *   <li>{@code kernel} and {@code shader}: what OpenCL forbids, and what Vulkan must be asked for
 *   <li>{@code inline}, {@code pointer} and {@code structure}: shaders' pointers and control flow
 * </ul>
 */
@NullMarked
package dev.spirula.transform;

import org.jspecify.annotations.NullMarked;
