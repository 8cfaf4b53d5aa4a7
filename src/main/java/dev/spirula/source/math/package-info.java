/**
 * Math functions in other terms: the recipes for C's, and a step that restates OpenCL's in a shader.
 *
 * <p>May use {@code ir.*}, {@code source.builtin}, {@code spirv} and {@code target.*}.
 */
@NullMarked
package dev.spirula.source.math;

import org.jspecify.annotations.NullMarked;
