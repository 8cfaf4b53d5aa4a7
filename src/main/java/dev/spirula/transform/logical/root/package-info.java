/**
 * The terms of logical addressing: a {@code Root}, an {@code Offset} into it, and the {@code Path} of indices that
 * reaches that offset.
 */
@NullMarked
package dev.spirula.transform.logical.root;

import org.jspecify.annotations.NullMarked;
