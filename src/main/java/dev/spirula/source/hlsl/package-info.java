/**
 * Restates the conventions of clang's HLSL in the IR's own terms: constant buffers, and a stage's inputs and outputs.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar}, {@code target.*}, {@code transform.normalize} and
 * {@code transform.optimize}.
 */
@NullMarked
package dev.spirula.source.hlsl;

import org.jspecify.annotations.NullMarked;
