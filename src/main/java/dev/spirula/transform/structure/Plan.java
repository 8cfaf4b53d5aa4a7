package dev.spirula.transform.structure;

import java.util.BitSet;
import java.util.List;

/**
 * A function as a structured program.
 *
 * @param routed the blocks with an incoming edge that meets a guard, so that edges to them must set {@code next}
 */
record Plan(List<PlanStatement> body, BitSet routed) {}
