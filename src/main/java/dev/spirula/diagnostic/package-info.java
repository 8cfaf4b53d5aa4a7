/** How any step refuses its input, and how the place of the fault is found for the user. */
@NullMarked
package dev.spirula.diagnostic;

import org.jspecify.annotations.NullMarked;
