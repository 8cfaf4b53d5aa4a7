package dev.spirula.testing;

import java.util.List;

/**
 * One draw of triangles on a square canvas. At set 0, the pixel shader may use the texture at binding 0, and at binding 1
 * a sampler that takes the nearest texel and repeats. Binding 2 has both together, and binding 3 is the canvas as a subpass input, which shows the triangles before.
 *
 * @param size the canvas's side in pixels
 * @param vertices for each vertex, the four floats of its attribute at location 0 and then those at location 1
 * @param texture the levels of a square texture, the largest first, with each texel as {@code 0xAABBGGRR}
 */
public record Drawing(Program vertex, Program pixel, int size, float[] vertices, List<int[]> texture) {
    /** A shader, and the name of its entry point. */
    public record Program(byte[] module, String entryPoint) {}

    public Drawing(Program vertex, Program pixel, int size, float[] vertices) {
        this(vertex, pixel, size, vertices, List.of(new int[1]));
    }
}
