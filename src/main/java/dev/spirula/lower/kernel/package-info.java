/**
 * What only OpenCL kernels have: pointers that can be cast and moved freely, and their own execution modes.
 */
@NullMarked
package dev.spirula.lower.kernel;

import org.jspecify.annotations.NullMarked;
