/**
 * LLVM's types, and how they lie in memory. A module's {@code Types} makes each type once, so types compare with {@code
 * ==}.
 *
 * <p>May use no other package.
 */
@NullMarked
package dev.spirula.ir.type;

import org.jspecify.annotations.NullMarked;
