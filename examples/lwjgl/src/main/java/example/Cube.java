package example;

import static org.lwjgl.vulkan.VK13.*;

import dev.spirula.Options;
import dev.spirula.Result;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;

/** Draws a lit, textured cube off screen with the shaders of {@code cube.hlsl}, and writes {@code cube.png}. */
public final class Cube {
    private static final int SIZE = 256;
    private static final int VERTICES = 36;

    /** The two triangles of a face, as places in the texture. */
    private static final int[][] CORNERS = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};

    /** A parallel projection, seen from the front, the right and above. In Vulkan, y points down. */
    private static final float[] CAMERA = {
        0.40f, 0.00f, -0.30f, 0.0f,
        0.18f, -0.40f, 0.24f, 0.0f,
        -0.12f, -0.15f, -0.16f, 0.5f,
        0.00f, 0.00f, 0.00f, 1.0f
    };

    private Cube() {}

    public static void main(String[] arguments) throws IOException {
        Result vertex = Shaders.compile("cube-vertex.ll", Options.defaults());
        Result pixel = Shaders.compile("cube-pixel.ll", Options.defaults());
        try (Gpu gpu = new Gpu(List.of(vertex.reflection(), pixel.reflection()))) {
            Picture paint = new Picture(gpu, 2, VK_IMAGE_USAGE_SAMPLED_BIT);
            paint.write(0xFFFF8000, 0xFFFFFFFF, 0xFF20C040, 0xFF0080FF);
            Picture canvas = new Picture(gpu, SIZE, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT);

            Renderer renderer = new Renderer(gpu, vertex, pixel);
            renderer.setUniforms("Camera", CAMERA);
            renderer.setTexture("paint", "nearest", paint);
            float[] towardsLight = {2 / 7f, 6 / 7f, 3 / 7f};
            float[] ambient = {0.3f};
            renderer.setPushConstants(towardsLight, ambient);
            renderer.draw(canvas, mesh(), VERTICES);

            BufferedImage image = new BufferedImage(SIZE, SIZE, BufferedImage.TYPE_INT_ARGB);
            image.setRGB(0, 0, SIZE, SIZE, canvas.read(), 0, SIZE);
            ImageIO.write(image, "png", new File("cube.png"));
        }
        System.out.println("Wrote cube.png");
    }

    /** The cube from -1 to 1, under the names that clang gives the vertex shader's inputs. */
    private static Map<String, float[]> mesh() {
        FloatBuffer positions = FloatBuffer.allocate(3 * VERTICES);
        FloatBuffer normals = FloatBuffer.allocate(3 * VERTICES);
        FloatBuffer places = FloatBuffer.allocate(2 * VERTICES);
        for (int face = 0; face < 6; face++) {
            int axis = face / 2;
            int side = face % 2 == 0 ? 1 : -1;
            for (int[] corner : CORNERS) {
                float[] normal = new float[3];
                normal[axis] = side;
                float[] position = normal.clone();
                position[(axis + 1) % 3] = (2 * corner[0] - 1) * side;
                position[(axis + 2) % 3] = 2 * corner[1] - 1;
                positions.put(position);
                normals.put(normal);
                places.put(corner[0]).put(corner[1]);
            }
        }
        return Map.of("POSITION0", positions.array(), "NORMAL0", normals.array(), "TEXCOORD0", places.array());
    }
}
