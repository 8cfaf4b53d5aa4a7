/**
 * The recipes for those of OpenCL C's builtins that become more than one operation. HLSL's waves and packed dot
 * products share them.
 *
 * <p>May use {@code ir.*}, {@code source.builtin}, {@code spirv}, {@code spirv.grammar} and {@code target.*}.
 */
@NullMarked
package dev.spirula.source.opencl;

import org.jspecify.annotations.NullMarked;
