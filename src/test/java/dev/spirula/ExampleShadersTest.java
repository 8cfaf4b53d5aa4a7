package dev.spirula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.spirula.testing.Command;
import dev.spirula.testing.Dispatch;
import dev.spirula.testing.Drawing;
import dev.spirula.testing.Drawing.Program;
import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.ShaderBuffer;
import dev.spirula.testing.Tools;
import dev.spirula.testing.VulkanDevice;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the shaders of {@code examples} on the driver, beside the same computations in Java. */
class ExampleShadersTest {
    private static final int LANES = 4;
    private static final int GROUP_SIZE = 64;
    private static final float SECONDS = 0.25f;

    @ParameterizedTest
    @ValueSource(strings = {"vulkan1.2", "vulkan1.3"})
    void triangleHasItsShapeAndColours(String version) {
        int size = 16;
        // Red at the top left corner, green at the top right, and blue half a pixel short of the bottom left.
        float height = size - 0.5f;
        float[] vertices = {
            -1, -1, 0, 0, 1, 0, 0, 1, 1, -1, 0, 0, 0, 1, 0, 1, -1, 2 * height / size - 1, 0, 0, 0, 0, 1, 1
        };
        Program vertex = new Program(compile("triangle-vertex.ll", version), "place");
        Program pixel = new Program(compile("triangle-pixel.ll", version), "shade");

        int[] pixels = VulkanDevice.shared().draw(new Drawing(vertex, pixel, size, vertices));

        for (int i = 0; i < pixels.length; i++) {
            int row = i / size;
            float green = (i % size + 0.5f) / size;
            float blue = (row + 0.5f) / height;
            boolean drawn = green + blue < 1;
            float[] expected = drawn ? new float[] {1 - green - blue, green, blue, 1} : new float[LANES];
            for (int channel = 0; channel < LANES; channel++) {
                assertThat((pixels[i] >>> (Byte.SIZE * channel) & 0xFF) / 255f)
                        .as("channel %d at %d, %d", channel, i % size, row)
                        .isCloseTo(expected[channel], within(1 / 255f));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"particles.ll", "particles.bc"})
    void particlesFallTowardsAttractors(String file) {
        int attractorCount = 5;
        Random random = new Random(1);
        float[] particles = randomFloats(random, 2 * GROUP_SIZE * 2 * LANES);
        float[] attractors = randomFloats(random, GROUP_SIZE * LANES);
        // One attractor is out of range, and the first particle sits on another.
        attractors[LANES] = 500;
        System.arraycopy(attractors, 2 * LANES, particles, 0, LANES);
        byte[] state = Tools.floats(particles);

        VulkanDevice.shared()
                .run(
                        compile(file, "vulkan1.3"),
                        Dispatch.of(
                                        ShaderBuffer.storage(0, 0, state),
                                        ShaderBuffer.storage(0, 1, Tools.floats(attractors)),
                                        ShaderBuffer.uniform(
                                                0, 2, Tools.bytes(Float.floatToIntBits(SECONDS), attractorCount)))
                                .withGroups(2, 1, 1));

        int[] actual = Tools.words(state);
        for (int start = 0; start < particles.length; start += 2 * LANES) {
            float[] expected =
                    step(Arrays.copyOfRange(particles, start, start + 2 * LANES), attractors, attractorCount);
            for (int i = 0; i < expected.length; i++) {
                assertThat(Float.intBitsToFloat(actual[start + i])).isCloseTo(expected[i], within(1e-4f));
            }
        }
    }

    /** A particle is its position and then its velocity. */
    private static float[] step(float[] particle, float[] attractors, int count) {
        float[] next = particle.clone();
        for (int start = 0; start < count * LANES; start += LANES) {
            float[] pull = new float[3];
            for (int axis = 0; axis < pull.length; axis++) {
                pull[axis] = attractors[start + axis] - particle[axis];
            }
            double range = Math.hypot(Math.hypot(pull[0], pull[1]), pull[2]);
            if (range < 0.01) {
                return particle;
            }
            for (int axis = 0; axis < pull.length && range <= 100; axis++) {
                next[LANES + axis] += (float) (pull[axis] * attractors[start + 3] * SECONDS / Math.pow(range, 3));
            }
        }
        for (int lane = 0; lane < LANES; lane++) {
            next[lane] += next[LANES + lane] * SECONDS;
        }
        return next;
    }

    private static float[] randomFloats(Random random, int count) {
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = random.nextFloat(-5, 5);
        }
        return numbers;
    }

    private static byte[] compile(String file, String version) {
        List<String> arguments =
                List.of("-mtriple=spirv-unknown-" + version, "-filetype=obj", "examples/" + file, "-o", "-");
        ProcessResult result = Command.run(new byte[0], arguments);
        assertThat(result.status()).withFailMessage(result::errors).isZero();
        Tools.spirvVal(result.output(), "--target-env", version);
        return result.output();
    }
}
