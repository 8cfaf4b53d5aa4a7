/**
 * What LLVM promises of any program, and Vulkan only where a shader asks for it. Pointers and control flow have packages
 * of their own.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar} and {@code target.*}.
 */
@NullMarked
package dev.spirula.transform.vulkan;

import org.jspecify.annotations.NullMarked;
