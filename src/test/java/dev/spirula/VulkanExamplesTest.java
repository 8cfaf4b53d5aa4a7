package dev.spirula;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.Tools;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the programs of {@code examples/lwjgl} that use Vulkan, and runs each in a process of its own on lavapipe. */
class VulkanExamplesTest {
    private static final Path SOURCES = Path.of("examples/lwjgl/src/main");

    /** What {@code Cube} has: its texels row by row, the direction of its light, and its ambient light. */
    private static final int[] TEXELS = {0xFF8000, 0xFFFFFF, 0x20C040, 0x0080FF};

    private static final double[] LIGHT = {2 / 7.0, 6 / 7.0, 3 / 7.0};
    private static final double AMBIENT = 0.3;

    @TempDir
    private static Path folder;

    @BeforeAll
    static void compile() throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", folder.toString()));
        try (Stream<Path> files = Files.list(SOURCES.resolve("java/example"))) {
            files.forEach(file -> arguments.add(file.toString()));
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments.toArray(new String[0]));
        assertThat(status).withFailMessage(errors.toString(UTF_8)).isZero();
    }

    @Test
    void eachGroupOfTheKernelReversesItsPart() {
        assertThat(run("Reverse")).contains("[41.0, 32.0, 23.0, 14.0, 85.0, 76.0, 67.0, 58.0]");
    }

    @Test
    void theCubeShowsEachTexelOnThreeFacesInTheirLight() throws IOException {
        run("Cube");
        BufferedImage image = ImageIO.read(folder.resolve("cube.png").toFile());
        assertThat(image.getRGB(2, 2)).as("the background").isZero();
        for (int axis = 0; axis < 3; axis++) {
            for (int texel = 0; texel < TEXELS.length; texel++) {
                double[] point = new double[3];
                point[axis] = 1;
                point[(axis + 1) % 3] = (texel & 1) - 0.5;
                point[(axis + 2) % 3] = (texel >> 1) - 0.5;
                int pixel = pixelAt(image, point);
                double light = AMBIENT + (1 - AMBIENT) * LIGHT[axis];
                assertThat(pixel >>> 24).as("alpha").isEqualTo(0xFF);
                for (int shift = 0; shift < 24; shift += Byte.SIZE) {
                    assertThat((double) ((pixel >> shift) & 0xFF))
                            .as("texel %d on face %d, at bit %d", texel, axis, shift)
                            .isCloseTo(((TEXELS[texel] >> shift) & 0xFF) * light, within(1.0));
                }
            }
        }
    }

    /** Projects a point as the example's camera does. */
    private static int pixelAt(BufferedImage image, double[] point) {
        double x = 0.4 * point[0] - 0.3 * point[2];
        double y = 0.18 * point[0] - 0.4 * point[1] + 0.24 * point[2];
        return image.getRGB((int) ((x + 1) / 2 * image.getWidth()), (int) ((y + 1) / 2 * image.getHeight()));
    }

    private static String run(String example) {
        List<String> classPath = new ArrayList<>(
                List.of(folder.toString(), SOURCES.resolve("resources").toString()));
        classPath.addAll(List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1)));
        classPath.replaceAll(entry -> Path.of(entry).toAbsolutePath().toString());
        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-Xss16m",
                "-Dorg.lwjgl.vulkan.libname=" + Tools.file("lib/libvulkan.so.1"),
                "-cp",
                String.join(File.pathSeparator, classPath),
                "example." + example);
        ProcessResult result = ProcessResult.run(java.directory(folder.toFile()), new byte[0]);
        assertThat(result.status()).withFailMessage(result::errors).isZero();
        return result.text();
    }
}
