/**
 * Removes the types that SPIR-V lacks. {@link dev.spirula.transform.legalize.LegalTypes} says which those are, and
 * {@link dev.spirula.transform.legalize.LegalizeTypes} lists the passes. Each pass removes one kind of type or
 * operation, and may bring in any kind that a later pass removes. Those that change the types of values build on
 * {@code Splitter}; {@code OddIntegers} is the simplest.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar}, {@code target.*}, {@code transform},
 * {@code transform.expand}, {@code transform.legalize.memory} and {@code transform.optimize}.
 */
@NullMarked
package dev.spirula.transform.legalize;

import org.jspecify.annotations.NullMarked;
