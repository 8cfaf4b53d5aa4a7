/**
 * Passes on what only an extension can say: inline assembly, and the hints in metadata and attributes. A hint is
 * dropped unless its extension is allowed.
 *
 * <p>May use {@code ir.*}, {@code lower.emit}, {@code spirv}, {@code spirv.grammar}, {@code spirv.module} and
 * {@code target.*}.
 */
@NullMarked
package dev.spirula.lower.extension;

import org.jspecify.annotations.NullMarked;
