/** Clears away what LLVM says at the level of a module and SPIR-V cannot: aliases, special globals and the like. */
@NullMarked
package dev.spirula.transform.module;

import org.jspecify.annotations.NullMarked;
