/** Rewrites of IR into IR, one a file. Each says what it needs and what it leaves. */
@NullMarked
package dev.spirula.transform;

import org.jspecify.annotations.NullMarked;
