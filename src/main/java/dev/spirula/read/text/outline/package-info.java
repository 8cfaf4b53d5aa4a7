/**
 * Finds the parts of a text module without parsing them: its top-level entities, and the blocks of a function.
 *
 * <p>May use {@code ir.*} and {@code read.text.token}.
 */
@NullMarked
package dev.spirula.read.text.outline;

import org.jspecify.annotations.NullMarked;
