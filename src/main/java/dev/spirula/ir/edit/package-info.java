/**
 * The tools with which transforms change IR. Most transforms hand a rule to a {@code Rewriter}, and build new
 * instructions with a {@code Builder}.
 *
 * <p>May use {@code ir.*}.
 */
@NullMarked
package dev.spirula.ir.edit;

import org.jspecify.annotations.NullMarked;
