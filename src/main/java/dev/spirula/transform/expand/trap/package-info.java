/**
 * A trap ends the invocation: nothing after it may take effect, in any caller. {@link
 * dev.spirula.transform.expand.trap.Traps} makes it the instruction of SPV_KHR_abort where that is permitted, and otherwise a
 * return that each caller repeats.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar}, {@code target.*}, {@code transform} and
 * {@code transform.normalize}.
 */
@NullMarked
package dev.spirula.transform.expand.trap;

import org.jspecify.annotations.NullMarked;
