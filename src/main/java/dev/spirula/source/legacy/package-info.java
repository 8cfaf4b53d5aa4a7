/**
 * Upgrades what only older front ends emit, so that no later step has to know it.
 */
@NullMarked
package dev.spirula.source.legacy;

import org.jspecify.annotations.NullMarked;
