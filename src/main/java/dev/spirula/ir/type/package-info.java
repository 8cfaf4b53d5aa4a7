/**
 * LLVM's types and their layout in memory. {@code Types} interns them, so they compare with {@code ==}.
 *
 * <p>May use no other package.
 */
@NullMarked
package dev.spirula.ir.type;

import org.jspecify.annotations.NullMarked;
