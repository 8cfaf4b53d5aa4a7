package dev.spirula;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.spirula.testing.KernelArgument.Buffer;
import dev.spirula.testing.KernelArgument.Image;
import dev.spirula.testing.KernelArgument.Scalar;
import dev.spirula.testing.OpenClDevice;
import dev.spirula.testing.Tools;
import dev.spirula.testing.WorkSize;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opencl.CL10;

/** Runs the kernels of {@code examples/filters.cl} on the driver, beside the same computations in Java. */
class ExampleKernelsTest {
    private static final float[] WEIGHTS = {0.2270f, 0.1946f, 0.1216f, 0.0541f, 0.0162f};
    private static final int CHANNELS = 4;
    private static final int BINS = 64;

    @ParameterizedTest
    @ValueSource(strings = {"filters.ll", "filters.bc"})
    void blurReadsAndWritesImages(String file) throws IOException {
        int width = 9;
        int height = 3;
        int radius = 2;
        ByteBuffer source = ByteBuffer.allocate(width * height * CHANNELS * Float.BYTES);
        source.order(LITTLE_ENDIAN);
        Random random = new Random(1);
        while (source.hasRemaining()) {
            source.putFloat(random.nextFloat());
        }
        ByteBuffer result = ByteBuffer.allocate(source.capacity());
        result.order(LITTLE_ENDIAN);

        OpenClDevice.shared()
                .run(
                        compile(file),
                        "blur",
                        WorkSize.of(width + 1, height + 1),
                        new Image(source.array(), CL10.CL_RGBA, CL10.CL_FLOAT, width, height),
                        new Image(result.array(), CL10.CL_RGBA, CL10.CL_FLOAT, width, height),
                        new Buffer(settings(0.9f, 2, radius, 0)));

        for (int i = 0; i < width * height * CHANNELS; i++) {
            int x = i / CHANNELS % width;
            float sum = 0;
            for (int step = -radius; step <= radius; step++) {
                int neighbour = i + (Math.clamp((long) x + step, 0, width - 1) - x) * CHANNELS;
                sum += WEIGHTS[Math.abs(step)] * source.getFloat(neighbour * Float.BYTES);
            }
            assertThat(result.getFloat(i * Float.BYTES)).isCloseTo((float) Math.pow(sum * 0.9f, 2), within(1e-5f));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"filters.ll", "filters.bc"})
    void histogramCountsAcrossWorkGroups(String file) throws IOException {
        int length = 1000;
        int channel = 1;
        byte[] pixels = new byte[length * CHANNELS];
        new Random(2).nextBytes(pixels);
        byte[] counts = new byte[BINS * Integer.BYTES];

        OpenClDevice.shared()
                .run(
                        compile(file),
                        "histogram",
                        WorkSize.of(4L * BINS).inGroupsOf(BINS),
                        new Buffer(pixels),
                        new Buffer(counts),
                        Scalar.of(length),
                        new Scalar(settings(1, 1, 0, channel)));

        int[] expected = new int[BINS];
        for (int i = 0; i < length; i++) {
            expected[Byte.toUnsignedInt(pixels[i * CHANNELS + channel]) * BINS / 256]++;
        }
        assertThat(Tools.words(counts)).isEqualTo(expected);
    }

    private static byte[] compile(String file) throws IOException {
        byte[] module = Spirula.of().compile(Path.of("examples", file)).binary();
        Tools.spirvVal(module);
        return module;
    }

    private static byte[] settings(float gain, float gamma, int radius, int channel) {
        return Tools.bytes(Float.floatToIntBits(gain), Float.floatToIntBits(gamma), radius, channel);
    }
}
