/**
 * What the input says about its code, beside the code itself: attributes, metadata and debug records.
 *
 * <p>May use {@code ir.*}.
 */
@NullMarked
package dev.spirula.ir.metadata;

import org.jspecify.annotations.NullMarked;
