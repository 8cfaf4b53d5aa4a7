/** Searches for inputs that end in neither a valid module nor a refusal. {@code scripts/fuzz} runs it at length. */
@NullMarked
package dev.spirula.fuzz;

import org.jspecify.annotations.NullMarked;
