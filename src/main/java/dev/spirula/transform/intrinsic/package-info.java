/** Expands the intrinsics and atomics that SPIR-V lacks into plain IR of any type. */
@NullMarked
package dev.spirula.transform.intrinsic;

import org.jspecify.annotations.NullMarked;
