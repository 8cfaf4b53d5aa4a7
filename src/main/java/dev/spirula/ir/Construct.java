package dev.spirula.ir;

import org.jspecify.annotations.Nullable;

/**
 * A selection or a loop in structured control flow. Its hints are metadata on the terminator of its header.
 *
 * @param merge where the paths that leave the construct meet; it may be unreachable
 * @param continueTarget for a loop, the one block that branches back to the header; null for a selection
 */
public record Construct(Block merge, @Nullable Block continueTarget) {}
