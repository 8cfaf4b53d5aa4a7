package dev.spirula.transform.pointer;

import dev.spirula.ir.IntType;
import dev.spirula.ir.Type;
import org.jspecify.annotations.Nullable;

/**
 * How a root's memory is declared, which for an array of resources is that of each.
 *
 * @param unit if the memory is an array of plain integers in the place of its own type, the type of those
 */
record Shape(Type type, @Nullable IntType unit) {}
