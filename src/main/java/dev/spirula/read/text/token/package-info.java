/**
 * Cuts LLVM's text format into tokens. Parsers take them from {@code Tokens}.
 *
 * <p>May use {@code ir.*} and {@code read}.
 */
@NullMarked
package dev.spirula.read.text.token;

import org.jspecify.annotations.NullMarked;
