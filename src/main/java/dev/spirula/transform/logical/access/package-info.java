/**
 * Declares each root as a variable, and builds the access chains that reach into it.
 */
@NullMarked
package dev.spirula.transform.logical.access;

import org.jspecify.annotations.NullMarked;
