/**
 * What SPIR-V can spell, but OpenCL's environment forbids a kernel. A CPU driver runs much of it all the same, and a GPU's
 * does not.
 */
@NullMarked
package dev.spirula.transform.kernel;

import org.jspecify.annotations.NullMarked;
