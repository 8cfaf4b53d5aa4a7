package dev.spirula.testing;

import static dev.spirula.testing.VulkanDevice.check;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRAccelerationStructure;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK12;
import org.lwjgl.vulkan.VkAllocationCallbacks;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkBufferDeviceAddressInfo;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkMemoryAllocateFlagsInfo;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;

/** One submission to the device, and the kinds of object that any needs. */
abstract class VulkanWork {
    private static final int ANY_BUFFER_USAGE = VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
            | VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT
            | VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT
            | VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT
            | VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT
            | VK10.VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT
            | VK10.VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT
            | VK12.VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT
            | KHRAccelerationStructure.VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_STORAGE_BIT_KHR
            | KHRAccelerationStructure.VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_BIT_KHR;

    final VkDevice device;
    final MemoryStack stack;
    private final DriverResources resources;
    private final List<Runnable> readBacks = new ArrayList<>();

    VulkanWork(VkDevice device, MemoryStack stack, DriverResources resources) {
        this.device = device;
        this.stack = stack;
        this.resources = resources;
    }

    abstract void record(VkCommandBuffer commands);

    final VkCommandBuffer commands() {
        VkCommandBuffer commands = beginCommands();
        record(commands);
        barrier(commands);
        check("vkEndCommandBuffer", VK10.vkEndCommandBuffer(commands));
        return commands;
    }

    /** Copies the buffers' contents to their arrays, once the commands have run. */
    final void readBack() {
        readBacks.forEach(Runnable::run);
    }

    /** Shows all that has been written to later commands, and to the host. */
    final void barrier(VkCommandBuffer commands) {
        VkMemoryBarrier.Buffer barrier = VkMemoryBarrier.calloc(1, stack)
                .sType$Default()
                .srcAccessMask(VK10.VK_ACCESS_MEMORY_WRITE_BIT)
                .dstAccessMask(VK10.VK_ACCESS_MEMORY_READ_BIT | VK10.VK_ACCESS_HOST_READ_BIT);
        int all = VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
        VK10.vkCmdPipelineBarrier(commands, all, all | VK10.VK_PIPELINE_STAGE_HOST_BIT, 0, barrier, null, null);
    }

    final void describeStage(VkPipelineShaderStageCreateInfo stage, int kind, byte[] module, String entryPoint) {
        VkShaderModuleCreateInfo code =
                VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(resources.copyOf(module));
        stage.sType$Default()
                .stage(kind)
                .module(create(code, VK10::vkCreateShaderModule, VK10::vkDestroyShaderModule))
                .pName(stack.UTF8(entryPoint));
    }

    final long setLayout(VkDescriptorSetLayoutBinding.Buffer entries) {
        VkDescriptorSetLayoutCreateInfo request =
                VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default().pBindings(entries);
        return create(request, VK10::vkCreateDescriptorSetLayout, VK10::vkDestroyDescriptorSetLayout);
    }

    final LongBuffer allocateSets(LongBuffer setLayouts, VkDescriptorPoolSize.Buffer sizes) {
        VkDescriptorPoolCreateInfo pool = VkDescriptorPoolCreateInfo.calloc(stack)
                .sType$Default()
                .maxSets(setLayouts.remaining())
                .pPoolSizes(sizes);
        VkDescriptorSetAllocateInfo request = VkDescriptorSetAllocateInfo.calloc(stack)
                .sType$Default()
                .descriptorPool(create(pool, VK10::vkCreateDescriptorPool, VK10::vkDestroyDescriptorPool))
                .pSetLayouts(setLayouts);
        LongBuffer sets = stack.mallocLong(setLayouts.remaining());
        check("vkAllocateDescriptorSets", VK10.vkAllocateDescriptorSets(device, request, sets));
        return sets;
    }

    /** A buffer that starts with {@code data}, and is read back into it. */
    final long buffer(byte[] data) {
        VkBufferCreateInfo request = VkBufferCreateInfo.calloc(stack)
                .sType$Default()
                .size(data.length)
                .usage(ANY_BUFFER_USAGE);
        long buffer = create(request, VK10::vkCreateBuffer, VK10::vkDestroyBuffer);
        VkMemoryRequirements needs = VkMemoryRequirements.malloc(stack);
        VK10.vkGetBufferMemoryRequirements(device, buffer, needs);
        long memory = allocate(needs);
        check("vkBindBufferMemory", VK10.vkBindBufferMemory(device, buffer, memory, 0));
        PointerBuffer address = stack.mallocPointer(1);
        check("vkMapMemory", VK10.vkMapMemory(device, memory, 0, VK10.VK_WHOLE_SIZE, 0, address));
        ByteBuffer mapped = address.getByteBuffer(0, data.length).put(0, data);
        readBacks.add(() -> mapped.get(0, data));
        return buffer;
    }

    final long addressOf(long buffer) {
        return VK12.vkGetBufferDeviceAddress(
                device, VkBufferDeviceAddressInfo.calloc(stack).sType$Default().buffer(buffer));
    }

    final long allocate(VkMemoryRequirements needs) {
        VkMemoryAllocateInfo allocation = VkMemoryAllocateInfo.calloc(stack)
                .sType$Default()
                .pNext(VkMemoryAllocateFlagsInfo.calloc(stack)
                        .sType$Default()
                        .flags(VK12.VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT))
                .allocationSize(needs.size())
                .memoryTypeIndex(VulkanDevice.MEMORY_TYPE);
        return create(allocation, VK10::vkAllocateMemory, VK10::vkFreeMemory);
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

    final <R> long create(R request, Constructor<R> constructor, Destructor destructor) {
        LongBuffer handle = stack.mallocLong(1);
        check("the call with " + request.getClass().getName(), constructor.create(device, request, null, handle));
        return resources.own(handle.get(0), object -> destructor.destroy(device, object, null));
    }

    /** The shape of the {@code vkCreate} functions. */
    interface Constructor<R> {
        int create(VkDevice device, R request, @Nullable VkAllocationCallbacks allocator, LongBuffer handle);
    }

    /** The shape of the {@code vkDestroy} functions. */
    interface Destructor {
        void destroy(VkDevice device, long handle, @Nullable VkAllocationCallbacks allocator);
    }
}
