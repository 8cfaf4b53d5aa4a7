/**
 * Expands the atomic instructions that SPIR-V lacks. Start at
 * {@link dev.spirula.transform.expand.atomic.ExpandAtomics}. On private memory they become plain code, and on shared
 * memory other atomics, at worst a compare-exchange loop.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar}, {@code target.*} and {@code transform.optimize}.
 */
@NullMarked
package dev.spirula.transform.expand.atomic;

import org.jspecify.annotations.NullMarked;
