package dev.spirula.target;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.spirv.ExecutionModel;
import java.util.Locale;

/** The stages of a Vulkan pipeline that a shader can be for. */
public enum Stage {
    COMPUTE(ExecutionModel.GLCompute),
    VERTEX(ExecutionModel.Vertex),
    PIXEL(ExecutionModel.Fragment);

    private final int executionModel;

    Stage(int executionModel) {
        this.executionModel = executionModel;
    }

    /** The stage that an entry point's attribute names. */
    public static Stage of(Function entryPoint) {
        String name = entryPoint.attributes().function().string(Target.SHADER_ATTRIBUTE);
        for (Stage stage : values()) {
            if (stage.toString().equals(name)) {
                return stage;
            }
        }
        if (name == null && entryPoint.isKernel()) {
            throw new InputException(
                    entryPoint.position(),
                    "'" + entryPoint.name()
                            + "' is a kernel, which on Vulkan needs a module without shaders and a triple with a width of pointers, such as "
                            + EntryRules.KERNEL_TRIPLE + "; a shader has the \"hlsl.shader\" attribute instead");
        }
        throw new InputException(
                entryPoint.position(),
                name == null
                        ? "entry point '" + entryPoint.name() + "' has no stage: it needs the \"hlsl.shader\" attribute"
                        : "shader stage '" + name + "' is not supported; the stages are compute, vertex and pixel");
    }

    public int executionModel() {
        return executionModel;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
