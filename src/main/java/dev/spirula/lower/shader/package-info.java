/**
 * Lowers what only Vulkan shaders have. Start at {@code LogicalAddressing}, for memory in the form that {@code
 * transform.pointer} describes. {@code ExecutionModes} checks an entry point against its stage, and {@code Barriers},
 * {@code Resources}, {@code Sampling}, {@code TexelAccess} and {@code Waves} each lower a family of intrinsics.
 *
 * <p>May use {@code ir.*}, {@code lower.emit}, {@code spirv}, {@code spirv.grammar}, {@code spirv.module} and
 * {@code target.*}.
 */
@NullMarked
package dev.spirula.lower.shader;

import org.jspecify.annotations.NullMarked;
