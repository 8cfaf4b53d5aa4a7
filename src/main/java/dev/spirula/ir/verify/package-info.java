/**
 * Checks that IR is well formed. {@link dev.spirula.ir.verify.Verifier} lists what that means, and each {@code Rules}
 * class checks one part of it.
 *
 * <p>May use {@code ir.*}.
 */
@NullMarked
package dev.spirula.ir.verify;

import org.jspecify.annotations.NullMarked;
