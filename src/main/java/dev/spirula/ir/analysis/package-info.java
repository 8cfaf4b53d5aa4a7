/**
 * Analyses of IR. For control flow, start with {@code ControlFlowGraph}: {@code Dominators} are found from it, and
 * {@code Loops} from both. These know a block by its index, and do not see later changes to the function. The rest
 * cover calls ({@code CallGraph}), data flow ({@code FlowGraph}) and pointers ({@code Addresses}, {@code GepOffset}).
 *
 * <p>May use {@code ir.*}.
 */
@NullMarked
package dev.spirula.ir.analysis;

import org.jspecify.annotations.NullMarked;
