/**
 * What a host program must know to run a compiled module. {@link dev.spirula.reflect.Reflection} is the way in.
 *
 * <p>All values are immutable. Only Spirula implements these interfaces: later releases may add methods to them, and
 * constants to their enums.
 *
 * <h2 id="types">Types</h2>
 *
 * A type is spelled {@code bool}, {@code int32}, {@code float16}, {@code float32x4} for a vector, {@code float32x4x3}
 * for a matrix of three such columns, {@code int8[16]} or {@code int8[]} for an array, or by its kind alone: {@code
 * struct}, {@code pointer}, {@code image} and so on. The spelling has no sign, which {@code signed()} tells. Sizes and
 * offsets are in bytes.
 *
 * <p>May use no other package.
 */
@NullMarked
package dev.spirula.reflect;

import org.jspecify.annotations.NullMarked;
