/** Tests of the text reader. */
@NullMarked
package dev.spirula.read.text;

import org.jspecify.annotations.NullMarked;
