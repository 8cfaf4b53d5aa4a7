/**
 * Takes a module through the compiler. {@code Steps} lists every transform in order, and is the place to start reading.
 *
 * <p>May use {@code ir.*}, {@code link}, {@code lower}, {@code read}, {@code runtime}, {@code source.*}, {@code spirv},
 * {@code spirv.grammar}, {@code spirv.module}, {@code target.*} and {@code transform.*}.
 */
@NullMarked
package dev.spirula.pipeline;

import org.jspecify.annotations.NullMarked;
