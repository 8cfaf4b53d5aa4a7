/**
 * Fits a kernel module's pointers, variables and handles to OpenCL, which limits what each address space may hold.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar}, {@code target.*}, {@code transform} and
 * {@code transform.normalize}.
 */
@NullMarked
package dev.spirula.transform.physical;

import org.jspecify.annotations.NullMarked;
