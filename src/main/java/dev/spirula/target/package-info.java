/**
 * What a module is compiled for. {@link dev.spirula.target.Target} is decided once, before any transform, from the
 * module and the user's {@link dev.spirula.target.TargetOptions}, and never changes.
 *
 * <p>The rest is what the transforms and the lowering must agree on, such as the {@link
 * dev.spirula.target.NativeIntrinsics} that need no expansion.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar} and {@code spirv.module}.
 */
@NullMarked
package dev.spirula.target;

import org.jspecify.annotations.NullMarked;
