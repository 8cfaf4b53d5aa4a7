package dev.spirula.transform.logical.root;

import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * How a root's memory is declared, which for an array of resources is that of each.
 *
 * @param unit if the memory is an array of plain integers in the place of its own type, the type of those
 */
public record Shape(Type type, @Nullable IntType unit) {}
