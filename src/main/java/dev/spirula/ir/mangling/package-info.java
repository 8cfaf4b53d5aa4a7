/** What the mangled names of functions say about their types in the source. */
@NullMarked
package dev.spirula.ir.mangling;

import org.jspecify.annotations.NullMarked;
