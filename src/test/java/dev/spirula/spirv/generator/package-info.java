/** Writes the constants and tables under {@code src/generated} from the Khronos grammar. */
@NullMarked
package dev.spirula.spirv.generator;

import org.jspecify.annotations.NullMarked;
