package dev.spirula.lower.shader;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.Spirula;
import dev.spirula.testing.Command;
import dev.spirula.testing.Drawing;
import dev.spirula.testing.Drawing.Program;
import dev.spirula.testing.ProcessResult;
import dev.spirula.testing.Tools;
import dev.spirula.testing.VulkanDevice;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;

/** Draws with pixel shaders that sample a texture, whose texels tell where they are, and checks each pixel. */
class PixelShadersTest {
    private static final int SIZE = 8;
    private static final int LEVELS = 3;

    /** One triangle that covers the canvas, with texture coordinates from 0 to 1 across it. It faces backwards. */
    private static final float[] VERTICES = {-1, -1, 0, 0, 0, 0, 0, 0, 3, -1, 0, 0, 2, 0, 0, 0, -1, 3, 0, 0, 0, 2, 0, 0
    };

    /** A body computes {@code %colour} from the handles, the coordinates {@code %uv} and the pixel {@code %xy}. */
    private static final String FRAME = """
            target triple = "spirv-unknown-VERSION-pixel"
            %Texture = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
            %Sampler = type target("spirv.Sampler")
            @place = external addrspace(7) constant <2 x float>, !spirv.Decorations !{!{i32 30, i32 0}}
            @front = external addrspace(7) constant i32, !spirv.Decorations !{!{i32 11, i32 17}}
            @target = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}
            define void @main() "hlsl.shader"="pixel" {
              %t = call %Texture @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
              %s = call %Sampler @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
              %uv = load <2 x float>, ptr addrspace(7) @place
              %scaled = fmul <2 x float> %uv, splat (float 8.0)
              %xy = fptoui <2 x float> %scaled to <2 x i32>
              BODY
              store <4 x float> %colour, ptr addrspace(8) @target
              ret void
            }
            """;

    private static final String DISCARD_ODD_COLUMNS = """
            %x = extractelement <2 x i32> %xy, i32 0
            %odd = trunc i32 %x to i1
            br i1 %odd, label %drop, label %rest
            drop:
            call void @llvm.spv.discard()
            br label %rest
            rest:
            """;

    private static final String NO_OFFSET = "<2 x i32> zeroinitializer";
    private static final String OFFSET = "<2 x i32> <i32 1, i32 2>";

    @Test
    void sampleTakesTheLevelThatFits() throws IOException {
        check(sampling("sample", NO_OFFSET), (x, y) -> texel(x, y, 0));
    }

    @Test
    void offsetsMoveByTexels() throws IOException {
        check(sampling("sample", OFFSET), (x, y) -> texel((x + 1) % SIZE, (y + 2) % SIZE, 0));
    }

    @Test
    void biasLevelAndGradientsChooseTheLevel() throws IOException {
        check(sampling("samplebias", "float 1.0, " + NO_OFFSET), (x, y) -> texel(x / 2, y / 2, 1));
        check(sampling("samplelevel", "float 2.0, " + NO_OFFSET), (x, y) -> texel(x / 4, y / 4, 2));
        String gradients = "<2 x float> <float 0.25, float 0.0>, <2 x float> <float 0.0, float 0.25>, ";
        check(sampling("samplegrad", gradients + NO_OFFSET), (x, y) -> texel(x / 2, y / 2, 1));
    }

    @Test
    void gatherTakesOneChannelOfFourTexels() throws IOException {
        String body = "%corner = fadd <2 x float> %uv, splat (float 0.0625)\n"
                + sampling("gather", "i32 1, " + NO_OFFSET).replace("%uv", "%corner");
        check(body, (x, y) -> colour((y + 1) % SIZE, (y + 1) % SIZE, y, y));
    }

    @Test
    void loadAddsAnOffsetThatIsNotConstant() throws IOException {
        String body = """
                %quarter = lshr <2 x i32> %xy, splat (i32 2)
                %colour = call <4 x float> @llvm.spv.resource.load.level(
                    %Texture %t, <2 x i32> <i32 2, i32 1>, i32 1, <2 x i32> %quarter)
                """;
        check(body, (x, y) -> texel(2 + x / 4, 1 + y / 4, 1));
    }

    @Test
    void dimensionsAndFacingAreKnown() throws IOException {
        String body = """
                %size = call <3 x i32> @llvm.spv.resource.getdimensions.levels.xy(%Texture %t, i32 1)
                %wide = shufflevector <3 x i32> %size, <3 x i32> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 2>
                %facing = load i32, ptr addrspace(7) @front
                %numbers = insertelement <4 x i32> %wide, i32 %facing, i32 3
                %reals = uitofp <4 x i32> %numbers to <4 x float>
                %colour = fdiv <4 x float> %reals, splat (float 255.0)
                """;
        check(body, (x, y) -> colour(SIZE / 2, SIZE / 2, LEVELS, 0));
    }

    @Test
    void derivativesSeeDiscardedNeighbours() throws IOException {
        String body = DISCARD_ODD_COLUMNS + """
                %across = call <2 x float> @llvm.spv.ddx.fine(<2 x float> %scaled)
                %down = call <2 x float> @llvm.spv.ddy.coarse(<2 x float> %scaled)
                %colour = shufflevector <2 x float> %across, <2 x float> %down, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
                """;
        check(body, (x, y) -> x % 2 == 1 ? 0 : colour(0xFF, 0, 0, 0xFF));
    }

    @Test
    void discardKillsInVulkan12() throws IOException {
        String body = DISCARD_ODD_COLUMNS + sampling("samplelevel", "float 0.0, " + NO_OFFSET);
        check("vulkan1.2", body, (x, y) -> x % 2 == 1 ? 0 : texel(x, y, 0));
    }

    private static String sampling(String intrinsic, String arguments) {
        return "%colour = call <4 x float> @llvm.spv.resource." + intrinsic
                + "(%Texture %t, %Sampler %s, <2 x float> %uv, " + arguments + ")";
    }

    private static void check(String body, IntBinaryOperator expected) throws IOException {
        check("vulkan1.3", body, expected);
    }

    private static void check(String version, String body, IntBinaryOperator expected) throws IOException {
        byte[] vertex =
                Spirula.of().compile(Path.of("examples", "triangle-vertex.ll")).binary();
        byte[] text = FRAME.replace("VERSION", version).replace("BODY", body).getBytes(StandardCharsets.UTF_8);
        ProcessResult pixel = Command.run(text, List.of("-filetype=obj", "-", "-o", "-"));
        assertThat(pixel.status()).withFailMessage(pixel::errors).isZero();
        Tools.spirvVal(pixel.output(), "--target-env", version);
        List<int[]> texture = new ArrayList<>();
        for (int side = SIZE; texture.size() < LEVELS; side /= 2) {
            int level = texture.size();
            texture.add(square(side, (x, y) -> texel(x, y, level)));
        }

        Drawing drawing =
                new Drawing(new Program(vertex, "place"), new Program(pixel.output(), "main"), SIZE, VERTICES, texture);

        assertThat(VulkanDevice.shared().draw(drawing)).isEqualTo(square(SIZE, expected));
    }

    private static int[] square(int side, IntBinaryOperator colourAt) {
        int[] colours = new int[side * side];
        Arrays.setAll(colours, i -> colourAt.applyAsInt(i % side, i / side));
        return colours;
    }

    private static int texel(int x, int y, int level) {
        return colour(x, y, level, 0xFF);
    }

    private static int colour(int red, int green, int blue, int alpha) {
        return Tools.words(new byte[] {(byte) red, (byte) green, (byte) blue, (byte) alpha})[0];
    }
}
