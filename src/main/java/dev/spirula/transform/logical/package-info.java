/**
 * Logical addressing for Vulkan. A pointer is a <em>root</em>, which is a variable or a resource, and a byte
 * <em>offset</em>. Every pointer and handle is split into integers, and each access builds its own chain from the
 * root. A root keeps its type if all accesses are proved to fit it, and otherwise becomes an array of words.
 * {@code ExposeReferences} prepares the way early. Then {@link dev.spirula.transform.logical.LogicalPointers} runs these
 * phases:
 *
 * <ol>
 *   <li>{@code PointerClasses} finds the {@code Roots} that each pointer may lead into.
 *   <li>{@code SplitPointers} makes each pointer an {@code Address}, and each use a {@code RootAccess} for each root.
 *   <li>{@code Shapes} decides which roots keep their types, and {@code DeclareRoots} gives them variables.
 *   <li>{@code BuildAccesses} builds the chains, through {@code TypedMemory}, {@code WordMemory} or {@code Texels}.
 * </ol>
 *
 * <p>The form that is left, and that {@code lower.shader} takes:
 *
 * <ul>
 *   <li>A <em>variable</em> is a global, an alloca of one element in the entry block, or a parameter of an exported
 *       function, whose attributes state its pointee. Globals that nothing accesses are gone, except a stage's inputs
 *       and outputs. A static is in the Private address space.
 *   <li>A resource is a global declaration, with its set and binding in {@code !spirv.Decorations}. An image or a
 *       sampler is in UniformConstant. A buffer, like the push constants, is a <em>block</em>: a packed structure whose
 *       gaps are {@code spirv.Padding}, in a layout that Vulkan accepts with no optional feature. An array of resources
 *       is an array of these, of length 0 if it is unbounded. Its index counts descriptors, not bytes, and is a call of
 *       {@code nonuniformindex} if invocations may disagree on it.
 *   <li>Every pointer is a variable, or a {@code getelementptr} on a variable's own type whose first index is 0, or
 *       the {@code spirula.texel.pointer} of an image. It is used only to access exactly the type that it selects, as
 *       the operand of {@code spirula.array.length}, or as the argument of a SPIR-V operation or of a function that the
 *       module does not define.
 *       Blocks are accessed by scalars and vectors only.
 *   <li>Memory at a device address is a root too. Each access casts the address with {@code spirula.device.pointer}.
 *   <li>Atomics are on storage buffers, workgroup variables and texels, and have at least 32 bits.
 *   <li>Every handle is loaded from its variable, or made from such, just before the one call that uses it. The texels of {@code
 *       load.typedbuffer} and {@code store.typedbuffer} that this package makes have four lanes.
 * </ul>
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar}, {@code target.*}, {@code transform.logical.access},
 * {@code transform.logical.root} and {@code transform.optimize}.
 */
@NullMarked
package dev.spirula.transform.logical;

import org.jspecify.annotations.NullMarked;
