/**
 * The functions that programs expect of libc, libm and the compiler's support library. Their sources are in the
 * project's folder {@code runtime}, and their bitcode is among this package's resources.
 *
 * <p>May use {@code ir.*}, {@code link}, {@code read.*}, {@code target.*} and {@code transform}.
 */
@NullMarked
package dev.spirula.runtime;

import org.jspecify.annotations.NullMarked;
