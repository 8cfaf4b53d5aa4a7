/** What a module is compiled for. It is decided once, before any transform, and never changes. */
@NullMarked
package dev.spirula.target;

import org.jspecify.annotations.NullMarked;
