/** The {@code spirula} command, which takes llc's flags and is a client of the public API. */
@NullMarked
package dev.spirula.cli;

import org.jspecify.annotations.NullMarked;
