/**
 * Rewrites of IR into IR. This package says what a {@code Step} is, and the packages below it hold the transforms, one
 * in each file. A transform may ask what SPIR-V allows, but it writes none.
 *
 * <p>May use {@code ir.*}.
 */
@NullMarked
package dev.spirula.transform;

import org.jspecify.annotations.NullMarked;
