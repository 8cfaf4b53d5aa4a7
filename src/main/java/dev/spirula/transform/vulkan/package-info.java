/**
 * What LLVM promises of any program, and Vulkan only where a shader asks for it. Pointers and control flow have packages
 * of their own.
 */
@NullMarked
package dev.spirula.transform.vulkan;

import org.jspecify.annotations.NullMarked;
