package dev.spirula.reflect;

import java.util.List;

/**
 * The interface of a module, as its own instructions state it.
 *
 * {@snippet :
 * Reflection reflection = Spirula.of().compile(Path.of("particles.bc")).reflection();
 * for (Binding binding : reflection.bindings()) {
 *     System.out.println(binding.name() + ": " + binding.kind() + " at " + binding.number());
 * }
 * }
 */
public interface Reflection {
    /** {@return the version of SPIR-V that the module needs, such as {@code 1.4}} */
    String version();

    /** {@return the capabilities that the module declares, such as {@code Float64}} */
    List<String> capabilities();

    /** {@return the SPIR-V extensions that the module declares} */
    List<String> extensions();

    /** {@return what the version, capabilities and extensions ask of a Vulkan device; nothing for OpenCL} */
    List<VulkanRequirement> vulkanRequirements();

    /** {@return the kernels or shaders, in the module's order} */
    List<EntryPoint> entryPoints();

    /** {@return the resources of all the shaders, ordered by set and then by number} */
    List<Binding> bindings();

    /** {@return the blocks of push constants; each shader uses at most one} */
    List<PushConstants> pushConstants();

    /** {@return the specialisation constants, ordered by id} */
    List<SpecializationConstant> specializationConstants();

    /** {@return the strings that kernels on Vulkan print} */
    List<PrintfFormat> printfFormats();

    /** {@return the structures that device addresses in blocks lead to, which may lead to each other} */
    List<BlockLayout> pointees();
}
