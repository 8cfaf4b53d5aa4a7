/**
 * Facts about a function's control flow. Blocks are known by their {@link dev.spirula.ir.Block#index}, and an analysis
 * describes the function as it was when the analysis was made.
 */
@NullMarked
package dev.spirula.ir.analysis;

import org.jspecify.annotations.NullMarked;
