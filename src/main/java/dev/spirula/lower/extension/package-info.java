/**
 * Passes on what only an extension can say: inline assembly, and the hints in metadata and attributes. A hint is
 * dropped unless its extension is allowed.
 */
@NullMarked
package dev.spirula.lower.extension;

import org.jspecify.annotations.NullMarked;
