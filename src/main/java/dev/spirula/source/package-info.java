/**
 * Restates each front end's names and conventions in the IR's own terms, so that later steps need not know who wrote
 * the input. Start at {@code ResolveBuiltins}, which follows the table in {@code source.builtin}.
 *
 * <p>May use {@code ir.*}, {@code runtime}, {@code source.builtin}, {@code source.math}, {@code source.opencl}, {@code source.spirv}, {@code spirv},
 * {@code spirv.grammar} and {@code target.*}.
 */
@NullMarked
package dev.spirula.source;

import org.jspecify.annotations.NullMarked;
