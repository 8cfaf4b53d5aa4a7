/**
 * What only OpenCL kernels have: pointers that can be cast and moved freely, and their own execution modes.
 *
 * <p>May use {@code ir.*}, {@code lower.emit}, {@code lower.extension}, {@code spirv}, {@code spirv.grammar},
 * {@code spirv.module} and {@code target.*}.
 */
@NullMarked
package dev.spirula.lower.kernel;

import org.jspecify.annotations.NullMarked;
