/**
 * Brings a shader's pointers and handles out of calls and memory, where that is cheap, so that unoptimised IR looks as
 * optimised IR does. {@link dev.spirula.transform.inline.ExposeReferences} lists the steps. What stays behind is still
 * right: {@code transform.pointer} then keeps it as integers.
 */
@NullMarked
package dev.spirula.transform.inline;

import org.jspecify.annotations.NullMarked;
