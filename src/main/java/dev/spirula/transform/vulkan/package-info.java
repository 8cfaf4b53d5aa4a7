/**
 * Steps that only Vulkan needs: float modes, the memory decorations of resources, image instructions, printing, and the
 * elements of cooperative matrices. Pointers and control flow have packages of their own.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar} and {@code target.*}.
 */
@NullMarked
package dev.spirula.transform.vulkan;

import org.jspecify.annotations.NullMarked;
