/**
 * Removes the types that SPIR-V lacks. {@link dev.spirula.transform.legalize.LegalTypes} says which those are, and
 * {@link dev.spirula.transform.legalize.LegalizeTypes} lists the steps. Each step removes one kind of type or
 * operation, and may bring in any kind that a later step removes. The steps that change the types of values extend
 * {@code Splitter}; {@code OddIntegers} is a good one to read first.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar}, {@code target.*}, {@code transform},
 * {@code transform.expand}, {@code transform.legalize.memory} and {@code transform.optimize}.
 */
@NullMarked
package dev.spirula.transform.legalize;

import org.jspecify.annotations.NullMarked;
