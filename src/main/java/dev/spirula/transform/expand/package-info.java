/**
 * Expands the intrinsics that SPIR-V lacks into plain IR of any type. Start at
 * {@link dev.spirula.transform.expand.ExpandIntrinsics}, which hands each call to the {@code Expansion} of its family.
 * {@code ExpandVariants} and {@code ShareExpansions} are earlier steps that prepare its input.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar}, {@code target.*}, {@code transform.expand.floats} and
 * {@code transform.optimize}.
 */
@NullMarked
package dev.spirula.transform.expand;

import org.jspecify.annotations.NullMarked;
