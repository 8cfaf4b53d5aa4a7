/**
 * The steps of the type legaliser that depend on how values lie in memory. They come first, while each type still has
 * its own layout.
 */
@NullMarked
package dev.spirula.transform.legalize.memory;

import org.jspecify.annotations.NullMarked;
