/** What only Vulkan shaders have. Their memory is in the form that {@code transform.pointer} describes. */
@NullMarked
package dev.spirula.lower.shader;

import org.jspecify.annotations.NullMarked;
