package dev.spirula.reflect.scan;

import dev.spirula.reflect.Binding;
import dev.spirula.reflect.BlockLayout;
import dev.spirula.reflect.EntryPoint;
import dev.spirula.reflect.PrintfFormat;
import dev.spirula.reflect.PushConstants;
import dev.spirula.reflect.Reflection;
import dev.spirula.reflect.SpecializationConstant;
import dev.spirula.reflect.VulkanRequirement;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Version;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Describes a whole module. */
public final class ModuleScan {
    private record Description(
            String version,
            List<String> capabilities,
            List<String> extensions,
            List<VulkanRequirement> vulkanRequirements,
            List<EntryPoint> entryPoints,
            List<Binding> bindings,
            List<PushConstants> pushConstants,
            List<SpecializationConstant> specializationConstants,
            List<PrintfFormat> printfFormats,
            List<BlockLayout> pointees)
            implements Reflection {}

    private ModuleScan() {}

    /** Describes a module that Spirula has just made, whose size the limits on the input have bounded. */
    public static Reflection reflect(int[] words) {
        return describe(words, Allowance.unlimited());
    }

    /** Describes the contents of any {@code .spv} file, or refuses them. */
    public static Reflection read(byte[] file) {
        int[] words = ModuleWords.of(file);
        return describe(words, Allowance.forWords(words.length));
    }

    private static Reflection describe(int[] words, Allowance allowance) {
        Version version = ModuleWords.version(words);
        ModuleIndex module = new ModuleIndex(words, allowance);
        ConstantValues constants = new ConstantValues(module);
        TypeFacts types = new TypeFacts(module, constants);
        KernelInterfaceScan kernels = new KernelInterfaceScan(module, constants);
        List<EntryPoint> entryPoints = new EntryPointScan(module, constants, types, kernels).entryPoints();
        // Nothing is asked of the bodies of a module for OpenCL, which may be large.
        BodyIndex bodies = new BodyIndex(types.isShader() ? words : new int[0], module);
        BlockScan blocks = new BlockScan(module, types);
        ResourceScan resources =
                new ResourceScan(module, constants, types, blocks, new UsageScan(module, bodies, entryPoints));
        Map<Integer, Binding> bindings = resources.bindings();
        List<PushConstants> pushConstants = resources.pushConstants();

        List<String> capabilities = module.all(Op.Capability).stream()
                .map(instruction -> ModuleIndex.enumerantName("Capability", instruction.operand(0)))
                .toList();
        List<String> extensions = module.all(Op.Extension).stream()
                .map(instruction -> instruction.string(0))
                .toList();
        List<VulkanRequirement> requirements = List.of();
        if (types.isShader()) {
            List<VulkanRequirement> exact = RuntimeRules.of(module, bodies, constants, entryPoints, bindings);
            requirements = VulkanTable.requirements(version, capabilities, extensions, exact);
        }
        return new Description(
                version.toString(),
                capabilities,
                extensions,
                requirements,
                entryPoints,
                bindings.values().stream()
                        .sorted(Comparator.comparingInt(Binding::set).thenComparingInt(Binding::number))
                        .toList(),
                pushConstants,
                resources.specializationConstants(),
                kernels.formats(),
                blocks.pointees());
    }
}
