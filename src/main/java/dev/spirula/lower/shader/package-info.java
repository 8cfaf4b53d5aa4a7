/**
 * Lowers what only Vulkan shaders have. Start at {@code LogicalAddressing}, for memory in the form that {@code
 * transform.logical} describes. {@code ExecutionModes} checks an entry point against its stage.
 *
 * <p>May use {@code ir.*}, {@code lower.emit}, {@code spirv}, {@code spirv.grammar}, {@code spirv.module} and
 * {@code target.*}.
 */
@NullMarked
package dev.spirula.lower.shader;

import org.jspecify.annotations.NullMarked;
