/**
 * Turns kernels into compute shaders. All that OpenCL's launch would give a kernel, the host gives through descriptors,
 * push constants and specialization constants, as the {@code KernelInterface} tells it. Start at {@code KernelsAsShaders}.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code target.*} and {@code transform.optimize}.
 */
@NullMarked
package dev.spirula.transform.launch;

import org.jspecify.annotations.NullMarked;
