/**
 * Turns legal IR into a SPIR-V module, nearly one instruction for one. Whatever would need new blocks or other types has
 * been rewritten before, in IR.
 */
@NullMarked
package dev.spirula.lower;

import org.jspecify.annotations.NullMarked;
