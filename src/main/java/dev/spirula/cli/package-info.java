/**
 * The {@code spirula} command, which takes the flags of llc and llvm-spirv and is a client of the public API. {@link
 * dev.spirula.cli.Main} parses the {@code Arguments}, and runs one {@code Job} or a {@code Batch} of them. {@code
 * Messages} turns whatever fails into text and an exit status.
 *
 * <p>May use {@code dev.spirula} and {@code reflect}.
 */
@NullMarked
package dev.spirula.cli;

import org.jspecify.annotations.NullMarked;
