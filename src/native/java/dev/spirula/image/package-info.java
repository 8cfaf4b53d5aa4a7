/**
 * The Java side of the native executable and the C library. Both are linked from one image, which C enters at {@link
 * dev.spirula.image.CommandEntry} and {@link dev.spirula.image.LibraryEntry}. None of this is in the jar.
 */
@NullMarked
package dev.spirula.image;

import org.jspecify.annotations.NullMarked;
