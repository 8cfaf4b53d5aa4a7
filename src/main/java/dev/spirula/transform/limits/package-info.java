/**
 * Splits constants and switches that are too long for one SPIR-V instruction.
 */
@NullMarked
package dev.spirula.transform.limits;

import org.jspecify.annotations.NullMarked;
