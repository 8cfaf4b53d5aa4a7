/** Parallel work whose results, and whose errors, are those of a serial run. */
@NullMarked
package dev.spirula.concurrent;

import org.jspecify.annotations.NullMarked;
