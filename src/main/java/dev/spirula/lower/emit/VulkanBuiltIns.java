package dev.spirula.lower.emit;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.BuiltIn;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.MemoryAccess;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.module.Declaration;
import java.util.ArrayList;
import java.util.List;

/** Reads built-ins on Vulkan, where some are constants, products of other built-ins, or bools. */
final class VulkanBuiltIns {
    private VulkanBuiltIns() {}

    static int read(FunctionEmitter out, int builtIn, Type type) {
        return switch (builtIn) {
            case BuiltIn.WorkgroupSize, BuiltIn.EnqueuedWorkgroupSize -> workgroupSize(out, type);
            case BuiltIn.GlobalSize ->
                out.value(Op.IMul, type, read(out, BuiltIn.NumWorkgroups, type), workgroupSize(out, type));
            case BuiltIn.GlobalOffset -> out.id(Constant.zero(type));
            case BuiltIn.SubgroupMaxSize -> load(out, BuiltIn.SubgroupSize, type);
            case BuiltIn.NumEnqueuedSubgroups -> load(out, BuiltIn.NumSubgroups, type);
            case BuiltIn.FrontFacing, BuiltIn.HelperInvocation, BuiltIn.FullyCoveredEXT -> asTruth(out, builtIn, type);
            default -> load(out, builtIn, type);
        };
    }

    private static void check(FunctionEmitter out, int builtIn, Type type) {
        BuiltInRule rule = BuiltInRule.of(builtIn);
        if (rule == null) {
            return;
        }
        for (Shader shader : out.module().shaders().reaching(out.function())) {
            if (!rule.readers().contains(shader.stage())) {
                throw shader.lacks("the built-in " + BuiltInVariables.nameOf(builtIn));
            }
        }
        if (!rule.fits(type)) {
            throw new InputException(
                    "the built-in " + BuiltInVariables.nameOf(builtIn) + " is " + rule.typeName() + ", not " + type);
        }
    }

    /** The size becomes a constant, so all entry points that reach the function must agree on it. */
    private static int workgroupSize(FunctionEmitter out, Type type) {
        check(out, BuiltIn.WorkgroupSize, type);
        List<Shader> shaders = out.module().shaders().reaching(out.function());
        boolean known = !shaders.isEmpty();
        for (Shader shader : shaders) {
            known &= shader.hasGroupSizeOf(shaders.getFirst());
        }
        if (!known) {
            throw new InputException("the workgroup size is a constant in Vulkan, so a function that reads it must be"
                    + " called by entry points of one \"hlsl.numthreads\"");
        }
        if (shaders.getFirst().isSpecialized()) {
            return out.spirv()
                    .constant(
                            Op.SpecConstantComposite,
                            out.type(type),
                            GroupSizes.constantsOf(out.module(), shaders.getFirst()));
        }
        List<Constant> counts = new ArrayList<>();
        for (int count : shaders.getFirst().threadCounts()) {
            counts.add(IntConstant.i32(count));
        }
        return out.id(Constant.aggregate(type, counts));
    }

    private static int asTruth(FunctionEmitter out, int builtIn, Type type) {
        if (!(type instanceof IntType)) {
            throw new InputException("the built-in " + BuiltInVariables.nameOf(builtIn) + " is a bool, not " + type);
        }
        check(out, builtIn, IntType.I1);
        boolean asks =
                builtIn == BuiltIn.HelperInvocation && out.environment().allowsInstruction(Op.IsHelperInvocationEXT);
        int truth = asks ? out.value(Op.IsHelperInvocationEXT, IntType.I1) : load(out, builtIn, IntType.I1);
        return type == IntType.I1
                ? truth
                : out.value(Op.Select, type, truth, out.integer(type, 1), out.integer(type, 0));
    }

    private static int load(FunctionEmitter out, int builtIn, Type type) {
        check(out, builtIn, type);
        Declaration variable = BuiltInVariables.declare(out.module(), builtIn, type);
        if (out.module().shaders().needsFlat(out.function(), type)) {
            variable.decorate(Decoration.Flat);
        }
        // Demotion changes HelperInvocation while the shader runs.
        if (builtIn == BuiltIn.HelperInvocation && out.target().hasDemotion()) {
            if (out.module().hasVulkanMemoryModel()) {
                return out.value(Op.Load, type, variable.intern(), MemoryAccess.Volatile);
            }
            variable.decorate(Decoration.Volatile);
        }
        return out.value(Op.Load, type, variable.intern());
    }
}
