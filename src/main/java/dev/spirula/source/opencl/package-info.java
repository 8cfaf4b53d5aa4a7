/**
 * Restates OpenCL C's builtins and blocks in the IR's own terms.
 */
@NullMarked
package dev.spirula.source.opencl;

import org.jspecify.annotations.NullMarked;
