/**
 * Finds the bitcode in archives and in object files.
 *
 * <p>May use nothing else.
 */
@NullMarked
package dev.spirula.read.archive;

import org.jspecify.annotations.NullMarked;
