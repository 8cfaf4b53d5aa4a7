/** Runs the {@code .ll} files under {@code src/test/resources/cases}, each of which states what must hold of it. */
@NullMarked
package dev.spirula.cases;

import org.jspecify.annotations.NullMarked;
