/**
 * Turns LLVM's debug information into SPIR-V's: files and lines always, and on request the types, scopes and variables
 * of NonSemantic.Shader.DebugInfo.100. None of it changes what a module computes, so whatever is malformed, or has no
 * form in SPIR-V, is left out. Start at {@link dev.spirula.lower.debug.DebugInfo}.
 *
 * <p>May use {@code ir.*}, {@code lower.emit}, {@code spirv}, {@code spirv.grammar}, {@code spirv.module} and
 * {@code target.*}.
 */
@NullMarked
package dev.spirula.lower.debug;

import org.jspecify.annotations.NullMarked;
