/**
 * Upgrades what only older front ends emit, so that no later step has to know it.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar} and {@code target.*}.
 */
@NullMarked
package dev.spirula.source.legacy;

import org.jspecify.annotations.NullMarked;
