/** Checks the expansions on drivers, against Java's own arithmetic. */
@NullMarked
package dev.spirula.transform.expand;

import org.jspecify.annotations.NullMarked;
