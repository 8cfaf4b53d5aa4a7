/** The {@code spirula} command, which takes the flags of llc and llvm-spirv and is a client of the public API. */
@NullMarked
package dev.spirula.cli;

import org.jspecify.annotations.NullMarked;
