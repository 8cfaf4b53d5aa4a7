/**
 * Makes each alloca fit SPIR-V, where a function's variables have a fixed size and exist once for each call. Start at
 * {@link dev.spirula.transform.alloca.FixAllocas}; the rest finds the allocas in loops that one variable cannot
 * imitate.
 */
@NullMarked
package dev.spirula.transform.alloca;

import org.jspecify.annotations.NullMarked;
