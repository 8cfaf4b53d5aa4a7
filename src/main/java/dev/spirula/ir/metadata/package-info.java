/**
 * Attributes, metadata and debug records: what the input says about its code.
 *
 * <p>May use {@code ir.*}.
 */
@NullMarked
package dev.spirula.ir.metadata;

import org.jspecify.annotations.NullMarked;
