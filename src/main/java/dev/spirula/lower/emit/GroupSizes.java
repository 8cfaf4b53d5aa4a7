package dev.spirula.lower.emit;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.type.IntType;
import dev.spirula.spirv.BuiltIn;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.ExecutionMode;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Version;
import java.util.Arrays;

/** The sizes of workgroups that the host sets through specialization constants. */
public final class GroupSizes {
    private GroupSizes() {}

    /** The execution mode that gives a compute shader its size. It may declare a constant that overrides the mode. */
    public static Directive modeOf(ModuleEmitter module, Shader shader) {
        if (shader.isSpecialized() && module.shaders().haveOneGroupSize()) {
            declareForAll(module, constantsOf(module, shader));
        } else if (shader.isSpecialized()) {
            if (!module.environment().version().atLeast(Version.V1_6)) {
                throw new InputException(
                        "before Vulkan 1.3, a specialized workgroup size must be that of all compute shaders in the module");
            }
            return new Directive(ExecutionMode.LocalSizeId, constantsOf(module, shader));
        }
        return new Directive(ExecutionMode.LocalSize, shader.threadCounts());
    }

    /** This constant overrides the LocalSize of every entry point. Unlike LocalSizeId, it needs no feature. */
    public static void declareForAll(ModuleEmitter module, int[] sizes) {
        int type = module.types().id(module.ir().types().vector(IntType.I32, sizes.length));
        module.spirv()
                .keep(module.spirv()
                        .declare(Op.SpecConstantComposite, type, sizes)
                        .decorate(Decoration.BuiltIn, BuiltIn.WorkgroupSize)
                        .intern());
    }

    /** The id of the size in each dimension. */
    static int[] constantsOf(ModuleEmitter module, Shader shader) {
        int[] counts = shader.threadCounts();
        int[] specIds = shader.sizeIds();
        int[] sizes = new int[counts.length];
        Arrays.setAll(
                sizes,
                i -> specIds[i] == Shader.FIXED
                        ? module.constants().i32(counts[i])
                        : module.constants().specialized(specIds[i], counts[i]));
        return sizes;
    }
}
