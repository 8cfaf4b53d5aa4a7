package dev.spirula.reflect.scan;

import dev.spirula.reflect.Binding;
import dev.spirula.reflect.EntryPoint;
import dev.spirula.reflect.PrintfFormat;
import dev.spirula.reflect.PushConstants;
import dev.spirula.reflect.Reflection;
import dev.spirula.reflect.SpecializationConstant;
import dev.spirula.reflect.VulkanRequirement;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Version;
import dev.spirula.spirv.grammar.Encoding;
import java.util.Arrays;
import java.util.List;

/** Describes a whole module, which must be one that Spirula wrote. */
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
            List<PrintfFormat> printfFormats)
            implements Reflection {}

    private ModuleScan() {}

    public static Reflection reflect(int[] words) {
        ModuleIndex module = new ModuleIndex(words);
        TypeFacts types = new TypeFacts(module);
        ResourceScan resources = new ResourceScan(module, types);
        KernelInterfaceScan kernels = new KernelInterfaceScan(module);
        Version version = Arrays.stream(Version.values())
                .filter(known -> known.word() == words[Encoding.VERSION_INDEX])
                .findFirst()
                .orElseThrow();
        List<String> capabilities = module.all(Op.Capability).stream()
                .map(instruction -> ModuleIndex.enumerantName("Capability", instruction.operand(0)))
                .toList();
        List<String> extensions = module.all(Op.Extension).stream()
                .map(instruction -> instruction.string(0))
                .toList();
        List<VulkanRequirement> requirements = List.of();
        if (types.isShader()) {
            List<VulkanRequirement> exact = RuntimeRules.of(module, new BodyIndex(words, module), resources);
            requirements = VulkanTable.requirements(version, capabilities, extensions, exact);
        }
        return new Description(
                version.toString(),
                capabilities,
                extensions,
                requirements,
                new EntryPointScan(module, types, kernels).entryPoints(),
                resources.bindings(),
                resources.pushConstants(),
                resources.specializationConstants(),
                kernels.formats());
    }
}
