/**
 * Function pointers without an extension. The address of a function becomes a number, and an indirect call becomes a
 * switch over the functions that it may call. Start at {@link dev.spirula.transform.dispatch.DispatchCalls}.
 *
 * <p>Those functions are found by following pointers from the entry points and exports. {@code ProgramScan} says what
 * each instruction does with them, and {@code PointerFlow} spreads their {@code Referent}s. A pointer that goes where it
 * is not followed <em>escapes</em>, and a pointer that comes from there is <em>unknown</em>: it may be any that escaped.
 *
 * <p>{@code RelativeData} does for the distance to a variable what {@code RelativeTables} does for that to a function.
 *
 * <p>May use {@code ir.*} and {@code transform.optimize}.
 */
@NullMarked
package dev.spirula.transform.dispatch;

import org.jspecify.annotations.NullMarked;
