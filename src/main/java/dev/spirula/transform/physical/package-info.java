/**
 * Fits pointers and variables to physical addressing, where a pointer is an address and OpenCL limits what each address
 * space may hold.
 */
@NullMarked
package dev.spirula.transform.physical;

import org.jspecify.annotations.NullMarked;
