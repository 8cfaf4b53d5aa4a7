/**
 * The table of builtins, {@code BuiltinRows}, and the means to turn one call into what its row says.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar} and {@code target.*}.
 */
@NullMarked
package dev.spirula.source.builtin;

import org.jspecify.annotations.NullMarked;
