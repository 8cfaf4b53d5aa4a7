package dev.spirula.transform.structure;

/**
 * Limits on the nesting of constructs. Tests lower them to reach the fallbacks with small functions.
 *
 * @param selectionDepth the depth of constructs past which blocks no longer nest, but stand in a row of guards
 * @param loopDepth the depth of loops past which they are folded into one
 */
record Bounds(int selectionDepth, int loopDepth) {
    /**
     * SPIR-V allows 1,023 levels. Drivers prefer far fewer, so selections stop nesting early. Past that depth, each
     * loop can still take two levels: its own and its guard's.
     */
    static final Bounds SPIRV = new Bounds(64, 470);
}
