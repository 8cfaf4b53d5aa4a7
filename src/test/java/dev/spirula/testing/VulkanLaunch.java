package dev.spirula.testing;

import static dev.spirula.testing.VulkanDevice.check;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkAllocationCallbacks;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkBufferViewCreateInfo;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** The objects of one dispatch: its buffers, descriptors, pipeline and commands. */
final class VulkanLaunch {
    private static final int COMPUTE_STAGE = VK10.VK_SHADER_STAGE_COMPUTE_BIT;
    private static final int ANY_BUFFER_USAGE = VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
            | VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT
            | VK10.VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT
            | VK10.VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT;

    private final VkDevice device;
    private final MemoryStack stack;
    private final DriverResources resources;
    private final Dispatch dispatch;
    private final List<Runnable> readBacks = new ArrayList<>();

    VulkanLaunch(VkDevice device, MemoryStack stack, DriverResources resources, Dispatch dispatch) {
        this.device = device;
        this.stack = stack;
        this.resources = resources;
        this.dispatch = dispatch;
    }

    VkCommandBuffer recordCommands(byte[] module) {
        int setCount = 1
                + dispatch.buffers().stream().mapToInt(ShaderBuffer::set).max().orElse(0);
        LongBuffer setLayouts = stack.longs(
                IntStream.range(0, setCount).mapToLong(this::setLayout).toArray());
        long layout = pipelineLayout(setLayouts);
        VkCommandBuffer commands = beginCommands();
        VK10.vkCmdBindPipeline(commands, VK10.VK_PIPELINE_BIND_POINT_COMPUTE, pipeline(module, layout));
        VK10.vkCmdBindDescriptorSets(
                commands, VK10.VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, descriptorSets(setLayouts), null);
        if (dispatch.pushConstants().length > 0) {
            VK10.vkCmdPushConstants(commands, layout, COMPUTE_STAGE, 0, stack.bytes(dispatch.pushConstants()));
        }
        VK10.vkCmdDispatch(commands, dispatch.groupsX(), dispatch.groupsY(), dispatch.groupsZ());
        VkMemoryBarrier.Buffer toHost = VkMemoryBarrier.calloc(1, stack)
                .sType$Default()
                .srcAccessMask(VK10.VK_ACCESS_SHADER_WRITE_BIT)
                .dstAccessMask(VK10.VK_ACCESS_HOST_READ_BIT);
        VK10.vkCmdPipelineBarrier(
                commands,
                VK10.VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
                VK10.VK_PIPELINE_STAGE_HOST_BIT,
                0,
                toHost,
                null,
                null);
        check("vkEndCommandBuffer", VK10.vkEndCommandBuffer(commands));
        return commands;
    }

    /** Copies the buffers' contents to their arrays, once the commands have run. */
    void readBack() {
        readBacks.forEach(Runnable::run);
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
        VkDescriptorSetLayoutCreateInfo request =
                VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default().pBindings(entries.flip());
        return create(request, VK10::vkCreateDescriptorSetLayout, VK10::vkDestroyDescriptorSetLayout);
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

    private long pipeline(byte[] module, long layout) {
        VkShaderModuleCreateInfo code =
                VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(resources.copyOf(module));
        VkPipelineShaderStageCreateInfo stage = VkPipelineShaderStageCreateInfo.calloc(stack)
                .sType$Default()
                .stage(COMPUTE_STAGE)
                .module(create(code, VK10::vkCreateShaderModule, VK10::vkDestroyShaderModule))
                .pName(stack.UTF8(dispatch.entryPoint()));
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
        VkDescriptorPoolSize.Buffer sizes =
                VkDescriptorPoolSize.calloc(dispatch.buffers().size(), stack);
        dispatch.buffers().forEach(buffer -> sizes.get().set(buffer.descriptorType(), 1));
        VkDescriptorPoolCreateInfo pool = VkDescriptorPoolCreateInfo.calloc(stack)
                .sType$Default()
                .maxSets(setLayouts.remaining())
                .pPoolSizes(sizes.flip());
        VkDescriptorSetAllocateInfo request = VkDescriptorSetAllocateInfo.calloc(stack)
                .sType$Default()
                .descriptorPool(create(pool, VK10::vkCreateDescriptorPool, VK10::vkDestroyDescriptorPool))
                .pSetLayouts(setLayouts);
        LongBuffer sets = stack.mallocLong(setLayouts.remaining());
        check("vkAllocateDescriptorSets", VK10.vkAllocateDescriptorSets(device, request, sets));
        for (int set = 0; set < sets.remaining(); set++) {
            for (List<ShaderBuffer> elements : bindings(set)) {
                for (int element = 0; element < elements.size(); element++) {
                    bind(sets.get(set), element, elements.get(element));
                }
            }
        }
        return sets;
    }

    private void bind(long set, int element, ShaderBuffer contents) {
        long buffer = buffer(contents.data());
        VkWriteDescriptorSet.Buffer write = VkWriteDescriptorSet.calloc(1, stack)
                .sType$Default()
                .dstSet(set)
                .dstBinding(contents.binding())
                .dstArrayElement(element)
                .descriptorCount(1)
                .descriptorType(contents.descriptorType());
        if (contents.texelFormat() == VK10.VK_FORMAT_UNDEFINED) {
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

    private long buffer(byte[] data) {
        VkBufferCreateInfo request = VkBufferCreateInfo.calloc(stack)
                .sType$Default()
                .size(data.length)
                .usage(ANY_BUFFER_USAGE);
        long buffer = create(request, VK10::vkCreateBuffer, VK10::vkDestroyBuffer);
        VkMemoryRequirements needs = VkMemoryRequirements.malloc(stack);
        VK10.vkGetBufferMemoryRequirements(device, buffer, needs);
        VkMemoryAllocateInfo allocation = VkMemoryAllocateInfo.calloc(stack)
                .sType$Default()
                .allocationSize(needs.size())
                .memoryTypeIndex(VulkanDevice.MEMORY_TYPE);
        long memory = create(allocation, VK10::vkAllocateMemory, VK10::vkFreeMemory);
        check("vkBindBufferMemory", VK10.vkBindBufferMemory(device, buffer, memory, 0));
        PointerBuffer address = stack.mallocPointer(1);
        check("vkMapMemory", VK10.vkMapMemory(device, memory, 0, VK10.VK_WHOLE_SIZE, 0, address));
        ByteBuffer mapped = address.getByteBuffer(0, data.length).put(0, data);
        readBacks.add(() -> mapped.get(0, data));
        return buffer;
    }

    private VkCommandBuffer beginCommands() {
        VkCommandPoolCreateInfo pool =
                VkCommandPoolCreateInfo.calloc(stack).sType$Default().queueFamilyIndex(VulkanDevice.QUEUE_FAMILY);
        VkCommandBufferAllocateInfo request = VkCommandBufferAllocateInfo.calloc(stack)
                .sType$Default()
                .commandPool(create(pool, VK10::vkCreateCommandPool, VK10::vkDestroyCommandPool))
                .commandBufferCount(1);
        PointerBuffer handle = stack.mallocPointer(1);
        check("vkAllocateCommandBuffers", VK10.vkAllocateCommandBuffers(device, request, handle));
        VkCommandBuffer commands = new VkCommandBuffer(handle.get(0), device);
        check(
                "vkBeginCommandBuffer",
                VK10.vkBeginCommandBuffer(
                        commands, VkCommandBufferBeginInfo.calloc(stack).sType$Default()));
        return commands;
    }

    private <R> long create(R request, Constructor<R> constructor, Destructor destructor) {
        LongBuffer handle = stack.mallocLong(1);
        check("the call with " + request.getClass().getName(), constructor.create(device, request, null, handle));
        return resources.own(handle.get(0), object -> destructor.destroy(device, object, null));
    }

    /** The shape of the {@code vkCreate} functions. */
    private interface Constructor<R> {
        int create(VkDevice device, R request, @Nullable VkAllocationCallbacks allocator, LongBuffer handle);
    }

    /** The shape of the {@code vkDestroy} functions. */
    private interface Destructor {
        void destroy(VkDevice device, long handle, @Nullable VkAllocationCallbacks allocator);
    }
}
