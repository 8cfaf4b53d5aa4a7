/**
 * Facts about a function's control flow. Start with {@link dev.spirula.ir.analysis.ControlFlowGraph}: dominators are
 * found from it, and loops from both. Blocks are known by their {@link dev.spirula.ir.Block#index}, and an analysis
 * describes the function as it was when the analysis was made. {@link dev.spirula.ir.analysis.FlowGraph} is for the
 * flow of data.
 *
 * <p>May use {@code ir.*}.
 */
@NullMarked
package dev.spirula.ir.analysis;

import org.jspecify.annotations.NullMarked;
