/**
 * Parallel work whose results, and whose errors, are those of a serial run. {@link dev.spirula.concurrent.Workers}
 * shares tasks out, on the threads of {@link dev.spirula.concurrent.DeepStack}.
 *
 * <p>May use only {@code diagnostic}.
 */
@NullMarked
package dev.spirula.concurrent;

import org.jspecify.annotations.NullMarked;
