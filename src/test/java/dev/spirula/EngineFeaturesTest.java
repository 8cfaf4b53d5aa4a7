package dev.spirula;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.testing.Command;
import dev.spirula.testing.Dispatch;
import dev.spirula.testing.Drawing;
import dev.spirula.testing.Drawing.Program;
import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.ShaderBuffer;
import dev.spirula.testing.Tools;
import dev.spirula.testing.VulkanDevice;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the features of shaders that need more of the driver than a case's two buffers. */
class EngineFeaturesTest {
    private static final String FOLDER = "dev/spirula/engines/";

    @Test
    void combinedSamplerAndSubpassInputGiveTheirTexels() {
        int[] texture = {0x01, 0x0200, 0x030000, 0x04000000};
        Drawing drawing = new Drawing(
                program("vertex"),
                program("combined"),
                2,
                coverings(new float[] {0.75f, 0.25f, 0, 0}, new float[] {0.25f, 0.75f, 0, 0}),
                List.of(texture));

        assertThat(VulkanDevice.shared().draw(drawing)).containsOnly(texture[1] + texture[2] + 2 * texture[3]);
    }

    /** Three floats take the room of four in the first layout, as they do for clang 22. */
    @ParameterizedTest
    @ValueSource(strings = {"e-i64:64-v96:128-n8:16:32:64-G10", "e-ve-i64:64-n8:16:32:64-G10"})
    void flattenedMatrixMeetsTheColumnsOfTheVertexShader(String layout) {
        String text = "target datalayout = \"" + layout + "\"\n" + read(FOLDER + "matrix.ll");
        Drawing drawing = new Drawing(
                program("vertex"), new Program(compile(text), "main"), 2, coverings(new float[] {0x10, 0x20, 0x30, 0x40
                }));

        assertThat(VulkanDevice.shared().draw(drawing)).containsOnly(0x48342311);
    }

    @Test
    void oneRayHitsAndTheOtherMisses() {
        byte[] hits = new byte[8 * Integer.BYTES];

        VulkanDevice.shared()
                .run(
                        compile(read(FOLDER + "rays.ll"), "--spirv-ext=+SPV_KHR_ray_query"),
                        Dispatch.of(
                                ShaderBuffer.storage(0, 0, hits),
                                ShaderBuffer.scene(0, 1, -1, -1, 3, 1, -1, 3, 0, 1, 3)));

        assertThat(Tools.words(hits))
                .containsExactly(1, 7, Float.floatToIntBits(5), Float.floatToIntBits(2), 0, 0, 0, 0);
    }

    @Test
    void hostSetsTheSizeOfWorkgroupsAndArrays() {
        byte[] out = new byte[3 * Integer.BYTES];

        VulkanDevice.shared()
                .run(
                        compile(read("cases/shader/specialization/lengths.ll")),
                        Dispatch.of(ShaderBuffer.storage(0, 0, out)).withConstants(100, 1000));

        assertThat(Tools.words(out)).containsExactly(100, 99 * 100 / 2, 1000 * 1001 / 2);
    }

    /** For each attribute, a triangle that covers the canvas and has it at all corners. */
    private static float[] coverings(float[]... attributes) {
        float[][] corners = {{-1, -1, 0, 1}, {3, -1, 0, 1}, {-1, 3, 0, 1}};
        FloatBuffer vertices = FloatBuffer.allocate(attributes.length * corners.length * 8);
        for (float[] attribute : attributes) {
            for (float[] corner : corners) {
                vertices.put(corner).put(attribute);
            }
        }
        return vertices.array();
    }

    private static Program program(String name) {
        return new Program(compile(read(FOLDER + name + ".ll")), "main");
    }

    private static String read(String resource) {
        try {
            return Files.readString(Path.of("src/test/resources", resource));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] compile(String text, String... flags) {
        List<String> arguments = new ArrayList<>(List.of(flags));
        arguments.addAll(List.of("--verify-each", "-filetype=obj", "-", "-o", "-"));
        ProcessResult result = Command.run(text.getBytes(StandardCharsets.UTF_8), arguments);
        assertThat(result.status()).as(result.errors()).isZero();
        Tools.spirvVal(result.output(), "--target-env", "vulkan1.3");
        return result.output();
    }
}
