/**
 * Restates the conventions of clang's HLSL in the IR's own terms: constant buffers, the globals that hold resources,
 * and a stage's inputs and outputs.
 */
@NullMarked
package dev.spirula.source.hlsl;

import org.jspecify.annotations.NullMarked;
