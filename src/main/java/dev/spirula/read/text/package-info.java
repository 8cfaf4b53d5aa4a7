/**
 * Reads the text form of LLVM IR. One quick scan outlines the top level, the heads of all globals are then declared in
 * order, and bodies and initializers are parsed in parallel. Debug nodes are parsed only when they are asked for.
 *
 * <p>Start with {@code ModuleParser}, which runs those passes. {@code BodyParser} parses a function body, and
 * every parser takes its tokens from {@code Tokens}.
 *
 * <p>These classes resolve names and check what only text can get wrong. The verifier checks the rest.
 *
 * <p>May use {@code ir.*}, {@code read} and {@code read.text.*}.
 */
@NullMarked
package dev.spirula.read.text;

import org.jspecify.annotations.NullMarked;
