/**
 * SPIR-V itself, with no knowledge of LLVM: the grammar, a module that is built in parallel and linked into words, the
 * capabilities, extensions and version that those words require, and the two writers.
 */
@NullMarked
package dev.spirula.spirv;

import org.jspecify.annotations.NullMarked;
