/**
 * A SPIR-V module under construction. Threads write functions with provisional ids. The {@code Linker} then numbers the
 * ids, and finds the capabilities, extensions and version that the words need. Start at {@code SpirvModule}.
 *
 * <p>May use {@code spirv} and {@code spirv.grammar}.
 */
@NullMarked
package dev.spirula.spirv.module;

import org.jspecify.annotations.NullMarked;
