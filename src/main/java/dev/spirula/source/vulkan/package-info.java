/**
 * Restates the operations of OpenCL that Vulkan lacks, in kernels and shaders alike. Start at {@code RestateOpenCl}.
 * The math functions are in {@code source.math}.
 *
 * <p>May use {@code ir.*}, {@code spirv} and {@code target.*}.
 */
@NullMarked
package dev.spirula.source.vulkan;

import org.jspecify.annotations.NullMarked;
