package dev.spirula.testing;

import java.nio.LongBuffer;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRAccelerationStructure;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkBufferViewCreateInfo;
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
import org.lwjgl.vulkan.VkWriteDescriptorSetAccelerationStructureKHR;

/** The objects of one dispatch: its buffers, descriptors, pipeline and commands. */
final class VulkanLaunch extends VulkanWork {
    private static final int COMPUTE_STAGE = VK10.VK_SHADER_STAGE_COMPUTE_BIT;

    private final byte[] module;
    private final Dispatch dispatch;

    VulkanLaunch(VkDevice device, MemoryStack stack, DriverResources resources, byte[] module, Dispatch dispatch) {
        super(device, stack, resources);
        this.module = module;
        this.dispatch = dispatch;
    }

    @Override
    void record(VkCommandBuffer commands) {
        int setCount = 1
                + dispatch.buffers().stream().mapToInt(ShaderBuffer::set).max().orElse(0);
        LongBuffer setLayouts = stack.longs(
                IntStream.range(0, setCount).mapToLong(this::setLayout).toArray());
        long layout = pipelineLayout(setLayouts);
        VK10.vkCmdBindPipeline(commands, VK10.VK_PIPELINE_BIND_POINT_COMPUTE, pipeline(layout));
        VK10.vkCmdBindDescriptorSets(
                commands, VK10.VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, descriptorSets(commands, setLayouts), null);
        if (dispatch.pushConstants().length > 0) {
            VK10.vkCmdPushConstants(commands, layout, COMPUTE_STAGE, 0, stack.bytes(dispatch.pushConstants()));
        }
        VK10.vkCmdDispatch(commands, dispatch.groupsX(), dispatch.groupsY(), dispatch.groupsZ());
    }

    /** Returns the bindings of a set, each as the elements of its descriptor array. */
    private Collection<List<ShaderBuffer>> bindings(int set) {
        return dispatch.buffers().stream()
                .filter(buffer -> buffer.set() == set)
                .collect(Collectors.groupingBy(ShaderBuffer::binding))
                .values();
    }

    private long setLayout(int set) {
        VkDescriptorSetLayoutBinding.Buffer entries =
                VkDescriptorSetLayoutBinding.calloc(bindings(set).size(), stack);
        for (List<ShaderBuffer> elements : bindings(set)) {
            entries.get()
                    .binding(elements.getFirst().binding())
                    .descriptorType(elements.getFirst().descriptorType())
                    .descriptorCount(elements.size())
                    .stageFlags(COMPUTE_STAGE);
        }
        return setLayout(entries.flip());
    }

    private long pipelineLayout(LongBuffer setLayouts) {
        VkPipelineLayoutCreateInfo request =
                VkPipelineLayoutCreateInfo.calloc(stack).sType$Default().pSetLayouts(setLayouts);
        if (dispatch.pushConstants().length > 0) {
            request.pPushConstantRanges(VkPushConstantRange.calloc(1, stack)
                    .stageFlags(COMPUTE_STAGE)
                    .size(dispatch.pushConstants().length));
        }
        return create(request, VK10::vkCreatePipelineLayout, VK10::vkDestroyPipelineLayout);
    }

    private long pipeline(long layout) {
        VkPipelineShaderStageCreateInfo stage = VkPipelineShaderStageCreateInfo.calloc(stack);
        describeStage(stage, COMPUTE_STAGE, module, dispatch.entryPoint());
        if (dispatch.constants().length > 0) {
            VkSpecializationMapEntry.Buffer entries =
                    VkSpecializationMapEntry.calloc(dispatch.constants().length, stack);
            for (int id = 0; id < entries.capacity(); id++) {
                entries.get(id).set(id, id * Integer.BYTES, Integer.BYTES);
            }
            stage.pSpecializationInfo(VkSpecializationInfo.calloc(stack)
                    .pMapEntries(entries)
                    .pData(stack.bytes(Tools.bytes(dispatch.constants()))));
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

    private LongBuffer descriptorSets(VkCommandBuffer commands, LongBuffer setLayouts) {
        VkDescriptorPoolSize.Buffer sizes =
                VkDescriptorPoolSize.calloc(dispatch.buffers().size(), stack);
        dispatch.buffers().forEach(buffer -> sizes.get().set(buffer.descriptorType(), 1));
        LongBuffer sets = allocateSets(setLayouts, sizes.flip());
        for (int set = 0; set < sets.remaining(); set++) {
            for (List<ShaderBuffer> elements : bindings(set)) {
                for (int element = 0; element < elements.size(); element++) {
                    bind(commands, sets.get(set), element, elements.get(element));
                }
            }
        }
        return sets;
    }

    private void bind(VkCommandBuffer commands, long set, int element, ShaderBuffer contents) {
        long buffer = buffer(contents.data());
        VkWriteDescriptorSet.Buffer write = VkWriteDescriptorSet.calloc(1, stack)
                .sType$Default()
                .dstSet(set)
                .dstBinding(contents.binding())
                .dstArrayElement(element)
                .descriptorCount(1)
                .descriptorType(contents.descriptorType());
        if (contents.descriptorType() == KHRAccelerationStructure.VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR) {
            long scene = new VulkanScene(this, commands).build(buffer, contents.data().length);
            write.pNext(VkWriteDescriptorSetAccelerationStructureKHR.calloc(stack)
                    .sType$Default()
                    .pAccelerationStructures(stack.longs(scene)));
        } else if (contents.texelFormat() == VK10.VK_FORMAT_UNDEFINED) {
            write.pBufferInfo(
                    VkDescriptorBufferInfo.calloc(1, stack).buffer(buffer).range(VK10.VK_WHOLE_SIZE));
        } else {
            VkBufferViewCreateInfo view = VkBufferViewCreateInfo.calloc(stack)
                    .sType$Default()
                    .buffer(buffer)
                    .format(contents.texelFormat())
                    .range(VK10.VK_WHOLE_SIZE);
            write.pTexelBufferView(stack.longs(create(view, VK10::vkCreateBufferView, VK10::vkDestroyBufferView)));
        }
        VK10.vkUpdateDescriptorSets(device, write, null);
    }
}
