/**
 * Declares each root as a variable, and builds the access chains that reach into it.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar}, {@code target.*}, {@code transform.expand.atomic} and
 * {@code transform.logical.root}.
 */
@NullMarked
package dev.spirula.transform.logical.access;

import org.jspecify.annotations.NullMarked;
