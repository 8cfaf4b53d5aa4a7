package dev.spirula.transform.structure;

/**
 * How far the structure may grow. Tests lower these to reach the fallbacks with small functions.
 *
 * @param selectionDepth the nesting, of constructs of any kind, past which blocks stand in a row of guards
 * @param loopDepth the nesting of loops past which they are folded into one
 */
record Bounds(int selectionDepth, int loopDepth) {
    /**
     * SPIR-V allows 1,023 levels. Drivers prefer far fewer, so selections stop early. After that
     * a loop takes up to two levels, with its guard.
     */
    static final Bounds SPIRV = new Bounds(64, 470);
}
