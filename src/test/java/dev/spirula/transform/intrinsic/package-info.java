/** Checks the expansions on drivers, against Java's own arithmetic. */
@NullMarked
package dev.spirula.transform.intrinsic;

import org.jspecify.annotations.NullMarked;
