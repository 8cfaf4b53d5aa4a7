/**
 * Restates SPIR-V friendly IR, whose functions and variables are named {@code __spirv_*}, in the IR's own terms.
 *
 * <p>May use {@code ir.*}, {@code source.builtin}, {@code source.opencl}, {@code spirv}, {@code spirv.grammar} and
 * {@code target.*}.
 */
@NullMarked
package dev.spirula.source.spirv;

import org.jspecify.annotations.NullMarked;
