package dev.spirula.transform.physical;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.Spirula;
import dev.spirula.testing.KernelArgument.Buffer;
import dev.spirula.testing.KernelArgument.Image;
import dev.spirula.testing.KernelArgument.Scalar;
import dev.spirula.testing.OpenClDevice;
import dev.spirula.testing.Tools;
import dev.spirula.testing.WorkSize;
import org.junit.jupiter.api.Test;
import org.lwjgl.opencl.CL10;

class ChosenHandlesTest {
    /** Swaps two images in each round, and reads beyond the edge with a sampler that clamps or one that repeats. */
    private static final String KERNEL = """
            target triple = "spirv64"
            declare SAMPLER @__translate_sampler_initializer(i32)
            declare <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_f(IMAGE, SAMPLER, <2 x float>)
            define spir_kernel void @test(ptr addrspace(1) %out, IMAGE %a, IMAGE %b, i32 %rounds) {
            entry:
              br label %round
            round:
              %i = phi i32 [ 0, %entry ], [ %next, %round ]
              %front = phi IMAGE [ %a, %entry ], [ %back, %round ]
              %back = phi IMAGE [ %b, %entry ], [ %front, %round ]
              %clamps = call SAMPLER @__translate_sampler_initializer(i32 19)
              %repeats = call SAMPLER @__translate_sampler_initializer(i32 23)
              %early = icmp ult i32 %i, 2
              %sampler = select i1 %early, SAMPLER %clamps, SAMPLER %repeats
              %texel = call <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_f(
                  IMAGE %front, SAMPLER %sampler, <2 x float> <float 1.25, float 0.5>)
              %red = extractelement <4 x float> %texel, i32 0
              %at = getelementptr float, ptr addrspace(1) %out, i32 %i
              store float %red, ptr addrspace(1) %at
              %next = add i32 %i, 1
              %more = icmp ult i32 %next, %rounds
              br i1 %more, label %round, label %done
            done:
              ret void
            }
            """.replace("IMAGE", "target(\"spirv.Image\", void, 1, 0, 0, 0, 0, 0, 0)")
            .replace("SAMPLER", "target(\"spirv.Sampler\")");

    @Test
    void eachUseGetsTheHandlesThatWereChosen() {
        byte[] module = Spirula.of().compile("chosen.ll", KERNEL).binary();
        Tools.spirvVal(module);
        assertThat(Tools.spirvDis(module))
                .doesNotContainPattern("(?s)(%\\S+) = OpType(?:Image|Sampler)\\b.*= Op(?:Select|Phi) \\1\\s");
        byte[] out = new byte[4 * Float.BYTES];

        OpenClDevice.shared().run(module, "test", WorkSize.of(1), new Buffer(out), row(1, 2), row(3, 4), Scalar.of(4));

        assertThat(out).isEqualTo(Tools.floats(2, 4, 1, 3));
    }

    private static Image row(float left, float right) {
        return new Image(Tools.floats(left, 0, 0, 0, right, 0, 0, 0), CL10.CL_RGBA, CL10.CL_FLOAT, 2, 1);
    }
}
