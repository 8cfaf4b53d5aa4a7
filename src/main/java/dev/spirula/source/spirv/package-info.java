/**
 * Restates SPIR-V friendly IR, whose functions and variables are named {@code __spirv_*}, in the IR's own terms.
 */
@NullMarked
package dev.spirula.source.spirv;

import org.jspecify.annotations.NullMarked;
