package dev.spirula.transform.structure;

import java.util.BitSet;
import java.util.List;

/**
 * A function as a structured program.
 *
 * @param routed the blocks that are reached past a guard, so that edges to them must set {@code next}
 */
record Plan(List<PlanStatement> body, BitSet routed) {}
