/**
 * Expands the intrinsics that SPIR-V lacks into plain IR of any type. Start at
 * {@link dev.spirula.transform.expand.ExpandIntrinsics}, which hands each call to the {@code Expansion} of its
 * family. An expansion may call simpler intrinsics, which are expanded in turn.
 */
@NullMarked
package dev.spirula.transform.expand;

import org.jspecify.annotations.NullMarked;
