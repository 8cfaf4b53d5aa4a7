package dev.spirula.testing;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkSpecializationInfo;
import org.lwjgl.vulkan.VkSpecializationMapEntry;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** The descriptors, the pipeline and the commands of one dispatch. */
abstract class VulkanCompute extends VulkanWork {
    private static final int COMPUTE_STAGE = VK10.VK_SHADER_STAGE_COMPUTE_BIT;

    /** Those that share a set and a binding form an array. */
    private record Descriptor(int set, int binding, int type, Consumer<VkWriteDescriptorSet.Buffer> contents) {}

    private final List<Descriptor> descriptors = new ArrayList<>();
    private final Map<Integer, Integer> constants = new TreeMap<>();

    VulkanCompute(VkDevice device, MemoryStack stack, DriverResources resources) {
        super(device, stack, resources);
    }

    final void bind(int set, int binding, int type, Consumer<VkWriteDescriptorSet.Buffer> contents) {
        descriptors.add(new Descriptor(set, binding, type, contents));
    }

    final void bindBuffer(int set, int binding, int type, long buffer) {
        bind(
                set,
                binding,
                type,
                write -> write.pBufferInfo(
                        VkDescriptorBufferInfo.calloc(1, stack).buffer(buffer).range(VK10.VK_WHOLE_SIZE)));
    }

    final void specialize(int id, int value) {
        constants.put(id, value);
    }

    /** Records {@code dispatch} with what has been bound and specialized. */
    final void dispatch(VkCommandBuffer commands, byte[] module, Dispatch dispatch) {
        int setCount = 1 + descriptors.stream().mapToInt(Descriptor::set).max().orElse(0);
        LongBuffer setLayouts = stack.longs(
                IntStream.range(0, setCount).mapToLong(this::setLayout).toArray());
        long layout = pipelineLayout(setLayouts, dispatch);
        VK10.vkCmdBindPipeline(commands, VK10.VK_PIPELINE_BIND_POINT_COMPUTE, pipeline(layout, module, dispatch));
        if (!descriptors.isEmpty()) {
            VK10.vkCmdBindDescriptorSets(
                    commands, VK10.VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, descriptorSets(setLayouts), null);
        }
        if (dispatch.pushConstants().length > 0) {
            VK10.vkCmdPushConstants(commands, layout, COMPUTE_STAGE, 0, stack.bytes(dispatch.pushConstants()));
        }
        VK10.vkCmdDispatch(commands, dispatch.groupsX(), dispatch.groupsY(), dispatch.groupsZ());
    }

    /** Returns the bindings of a set, each as the elements of its descriptor array. */
    private Collection<List<Descriptor>> bindings(int set) {
        return descriptors.stream()
                .filter(each -> each.set() == set)
                .collect(Collectors.groupingBy(Descriptor::binding))
                .values();
    }

    private long setLayout(int set) {
        VkDescriptorSetLayoutBinding.Buffer entries =
                VkDescriptorSetLayoutBinding.calloc(bindings(set).size(), stack);
        for (List<Descriptor> elements : bindings(set)) {
            entries.get()
                    .binding(elements.getFirst().binding())
                    .descriptorType(elements.getFirst().type())
                    .descriptorCount(elements.size())
                    .stageFlags(COMPUTE_STAGE);
        }
        return setLayout(entries.flip());
    }

    private long pipelineLayout(LongBuffer setLayouts, Dispatch dispatch) {
        VkPipelineLayoutCreateInfo request =
                VkPipelineLayoutCreateInfo.calloc(stack).sType$Default().pSetLayouts(setLayouts);
        if (dispatch.pushConstants().length > 0) {
            request.pPushConstantRanges(VkPushConstantRange.calloc(1, stack)
                    .stageFlags(COMPUTE_STAGE)
                    .size(dispatch.pushConstants().length));
        }
        return create(request, VK10::vkCreatePipelineLayout, VK10::vkDestroyPipelineLayout);
    }

    private long pipeline(long layout, byte[] module, Dispatch dispatch) {
        VkPipelineShaderStageCreateInfo stage = VkPipelineShaderStageCreateInfo.calloc(stack);
        describeStage(stage, COMPUTE_STAGE, module, dispatch.entryPoint());
        if (!constants.isEmpty()) {
            VkSpecializationMapEntry.Buffer entries = VkSpecializationMapEntry.calloc(constants.size(), stack);
            ByteBuffer values = stack.malloc(constants.size() * Integer.BYTES);
            constants.forEach((id, value) -> {
                entries.get().set(id, values.position(), Integer.BYTES);
                values.putInt(value);
            });
            stage.pSpecializationInfo(VkSpecializationInfo.calloc(stack).set(entries.flip(), values.flip()));
        }
        return create(
                VkComputePipelineCreateInfo.calloc(1, stack)
                        .sType$Default()
                        .stage(stage)
                        .layout(layout),
                (owner, request, allocator, handle) ->
                        VK10.vkCreateComputePipelines(owner, VK10.VK_NULL_HANDLE, request, allocator, handle),
                VK10::vkDestroyPipeline);
    }

    private LongBuffer descriptorSets(LongBuffer setLayouts) {
        VkDescriptorPoolSize.Buffer sizes = VkDescriptorPoolSize.calloc(descriptors.size(), stack);
        descriptors.forEach(descriptor -> sizes.get().set(descriptor.type(), 1));
        LongBuffer sets = allocateSets(setLayouts, sizes.flip());
        for (int set = 0; set < sets.remaining(); set++) {
            for (List<Descriptor> elements : bindings(set)) {
                for (int element = 0; element < elements.size(); element++) {
                    Descriptor descriptor = elements.get(element);
                    VkWriteDescriptorSet.Buffer write = VkWriteDescriptorSet.calloc(1, stack)
                            .sType$Default()
                            .dstSet(sets.get(set))
                            .dstBinding(descriptor.binding())
                            .dstArrayElement(element)
                            .descriptorCount(1)
                            .descriptorType(descriptor.type());
                    descriptor.contents().accept(write);
                    VK10.vkUpdateDescriptorSets(device, write, null);
                }
            }
        }
        return sets;
    }
}
