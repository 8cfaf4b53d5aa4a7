/**
 * The functions that a kernel declares and the compiler supplies. Each family is a table from a name to a {@link
 * dev.spirula.lower.builtin.Builtin}: a signature, and the instructions that stand for a call. The tables are
 * switches on strings, which cost nothing until a name is looked up.
 *
 * <p>{@link dev.spirula.lower.builtin.Builtins} asks each table in turn. {@code RelationalBuiltins} is a short one to
 * read first, with {@code Signature} for its notation and {@code BuiltinCall} for what a row can do.
 */
@NullMarked
package dev.spirula.lower.builtin;

import org.jspecify.annotations.NullMarked;
