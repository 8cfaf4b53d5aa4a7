/** Reads LLVM IR, as text or as bitcode, into one form. */
@NullMarked
package dev.spirula.read;

import org.jspecify.annotations.NullMarked;
