/**
 * Computes in 32 bits what a front end has only widened to 64, as it does indices and loop counters. That is faster on
 * every GPU, and most phones have no 64-bit integers at all. Start at {@code NarrowIntegers}.
 *
 * <p>May use {@code ir.*}, {@code target.*} and {@code transform.optimize}.
 */
@NullMarked
package dev.spirula.transform.narrow;

import org.jspecify.annotations.NullMarked;
