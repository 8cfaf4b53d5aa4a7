/**
 * How any step refuses its input, or warns of it. Start at {@link dev.spirula.diagnostic.InputException}; {@link
 * dev.spirula.diagnostic.Limits} has every bound on an input's size.
 *
 * <p>May use no other package.
 */
@NullMarked
package dev.spirula.diagnostic;

import org.jspecify.annotations.NullMarked;
