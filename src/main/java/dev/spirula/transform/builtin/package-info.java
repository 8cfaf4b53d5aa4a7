/**
 * Brings the uses of builtins into the forms that {@code lower.builtin} takes, where that needs new types or blocks.
 * Each transform is one file, but for {@link dev.spirula.transform.builtin.RecoverHandles}, which {@code
 * HandleInference} and {@code HandleNames} serve.
 */
@NullMarked
package dev.spirula.transform.builtin;

import org.jspecify.annotations.NullMarked;
