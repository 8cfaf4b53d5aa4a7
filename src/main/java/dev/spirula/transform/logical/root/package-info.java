/**
 * The data of logical addressing: a {@code Root}, an {@code Offset} into it, and the {@code Path} of indices that
 * reaches that offset; also the layout, binding and bit encoding that roots and pointers get.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar} and {@code target.*}.
 */
@NullMarked
package dev.spirula.transform.logical.root;

import org.jspecify.annotations.NullMarked;
