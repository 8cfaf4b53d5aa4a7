/**
 * Writes the words of a linked module as a binary file or as assembly.
 */
@NullMarked
package dev.spirula.spirv.write;

import org.jspecify.annotations.NullMarked;
