package dev.spirula.transform.logical.root;

import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * The type that a root is declared with in the output; for an array of resources, the type of each.
 *
 * @param unit the element type if the root has become an array of plain integers; null if it keeps its own type
 */
public record Shape(Type type, @Nullable IntType unit) {}
