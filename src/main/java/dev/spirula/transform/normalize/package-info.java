/**
 * Removes the forms of LLVM IR that SPIR-V lacks on every target: aliases, special globals, calls that disagree with
 * their callees, variadic functions, constant expressions, allocas of unknown size and blocks out of order. {@code
 * ResolveAliases} is a typical transform.
 */
@NullMarked
package dev.spirula.transform.normalize;

import org.jspecify.annotations.NullMarked;
