/** Brings the uses of builtins into the forms that the lowering takes, where that needs more than instructions in a row. */
@NullMarked
package dev.spirula.transform.builtin;

import org.jspecify.annotations.NullMarked;
