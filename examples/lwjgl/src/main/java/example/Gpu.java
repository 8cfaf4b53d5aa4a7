package example;

import static org.lwjgl.system.MemoryStack.*;
import static org.lwjgl.vulkan.VK13.*;

import dev.spirula.Result;
import dev.spirula.reflect.EntryPoint;
import dev.spirula.reflect.Reflection;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.lwjgl.PointerBuffer;
import org.lwjgl.vulkan.*;

/**
 * The first Vulkan 1.3 device, and all that is made on it. While it is open, it holds a frame of LWJGL's memory stack,
 * from which all the structures of these examples come.
 */
final class Gpu implements AutoCloseable {
    /** A buffer, and its memory as the host sees it. */
    record Buffer(long handle, ByteBuffer bytes) {}

    /** A function such as {@code vkDestroyBuffer}. */
    interface Destructor {
        void destroy(VkDevice device, long handle, VkAllocationCallbacks allocator);
    }

    /** On common devices, the first family can both draw and compute. */
    private static final int QUEUE_FAMILY = 0;

    private final Deque<Runnable> cleanups = new ArrayDeque<>(List.of(stackPush()::close));
    final VkDevice device;

    /** Opens the device with the features that the modules need. */
    Gpu(List<Reflection> modules) {
        var application = VkApplicationInfo.calloc(stackGet()).sType$Default().apiVersion(VK_API_VERSION_1_3);
        var instanceInfo = VkInstanceCreateInfo.calloc(stackGet()).sType$Default().pApplicationInfo(application);
        PointerBuffer handle = stackMallocPointer(1);
        check(vkCreateInstance(instanceInfo, null, handle));
        VkInstance instance = new VkInstance(handle.get(0), instanceInfo);
        cleanups.push(() -> vkDestroyInstance(instance, null));

        check(vkEnumeratePhysicalDevices(instance, stackInts(1), handle));
        VkPhysicalDevice physical = new VkPhysicalDevice(handle.get(0), instance);
        Features features = new Features(physical);
        modules.forEach(module -> module.vulkanRequirements().forEach(features::meet));
        var queue = VkDeviceQueueCreateInfo.calloc(1, stackGet()).sType$Default();
        queue.queueFamilyIndex(QUEUE_FAMILY).pQueuePriorities(stackFloats(1));
        var deviceInfo = features.request().pQueueCreateInfos(queue);
        check(vkCreateDevice(physical, deviceInfo, null, handle));
        device = new VkDevice(handle.get(0), physical, deviceInfo, VK_API_VERSION_1_3);
        cleanups.push(() -> vkDestroyDevice(device, null));
    }

    /** Makes an object that lasts until the device is closed. */
    long create(ToIntFunction<LongBuffer> constructor, Destructor destructor) {
        LongBuffer made = stackMallocLong(1);
        check(constructor.applyAsInt(made));
        long handle = made.get(0);
        cleanups.push(() -> destructor.destroy(device, handle, null));
        return handle;
    }

    /** Fills in the stage of a pipeline with one of a module's entry points. */
    void stage(VkPipelineShaderStageCreateInfo stage, Result module, EntryPoint entry) {
        ByteBuffer code = module.buffer();
        var info = VkShaderModuleCreateInfo.calloc(stackGet()).sType$Default().pCode(code);
        long shader = create(out -> vkCreateShaderModule(device, info, null, out), VK10::vkDestroyShaderModule);
        // LWJGL passes only the buffer's address, which does not keep the garbage collector away.
        Reference.reachabilityFence(code);
        stage.sType$Default().stage(Layout.stages(List.of(entry))).module(shader).pName(stackUTF8(entry.name()));
    }

    Buffer buffer(long size, int usage) {
        var info = VkBufferCreateInfo.calloc(stackGet()).sType$Default().size(size).usage(usage);
        long buffer = create(out -> vkCreateBuffer(device, info, null, out), VK10::vkDestroyBuffer);
        var needs = VkMemoryRequirements.malloc(stackGet());
        vkGetBufferMemoryRequirements(device, buffer, needs);
        long memory = allocate(needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
        check(vkBindBufferMemory(device, buffer, memory, 0));
        PointerBuffer mapped = stackMallocPointer(1);
        check(vkMapMemory(device, memory, 0, size, 0, mapped));
        return new Buffer(buffer, mapped.getByteBuffer(0, (int) size));
    }

    Buffer buffer(float[] numbers, int usage) {
        Buffer buffer = buffer((long) numbers.length * Float.BYTES, usage);
        buffer.bytes().asFloatBuffer().put(numbers);
        return buffer;
    }

    long allocate(VkMemoryRequirements needs, int properties) {
        var memory = VkPhysicalDeviceMemoryProperties.malloc(stackGet());
        vkGetPhysicalDeviceMemoryProperties(device.getPhysicalDevice(), memory);
        for (int type = 0; type < memory.memoryTypeCount(); type++) {
            boolean isAllowed = (needs.memoryTypeBits() >> type & 1) != 0;
            if (isAllowed && (memory.memoryTypes(type).propertyFlags() & properties) == properties) {
                var info = VkMemoryAllocateInfo.calloc(stackGet()).sType$Default();
                info.allocationSize(needs.size()).memoryTypeIndex(type);
                return create(out -> vkAllocateMemory(device, info, null, out), VK10::vkFreeMemory);
            }
        }
        throw new IllegalStateException("the device has no suitable memory");
    }

    /** Runs commands to their end. What they wrote is then visible to the host, and to later commands. */
    void run(Consumer<VkCommandBuffer> recorder) {
        var poolInfo = VkCommandPoolCreateInfo.calloc(stackGet()).sType$Default().queueFamilyIndex(QUEUE_FAMILY);
        long pool = create(out -> vkCreateCommandPool(device, poolInfo, null, out), VK10::vkDestroyCommandPool);
        var info = VkCommandBufferAllocateInfo.calloc(stackGet()).sType$Default();
        PointerBuffer handle = stackMallocPointer(1);
        check(vkAllocateCommandBuffers(device, info.commandPool(pool).commandBufferCount(1), handle));
        VkCommandBuffer commands = new VkCommandBuffer(handle.get(0), device);

        check(vkBeginCommandBuffer(commands, VkCommandBufferBeginInfo.calloc(stackGet()).sType$Default()));
        recorder.accept(commands);
        var barrier = VkMemoryBarrier.calloc(1, stackGet()).sType$Default().srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT);
        barrier.dstAccessMask(VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT);
        int all = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
        vkCmdPipelineBarrier(commands, all, all | VK_PIPELINE_STAGE_HOST_BIT, 0, barrier, null, null);
        check(vkEndCommandBuffer(commands));

        vkGetDeviceQueue(device, QUEUE_FAMILY, 0, handle);
        VkQueue queue = new VkQueue(handle.get(0), device);
        var submission = VkSubmitInfo.calloc(stackGet()).sType$Default().pCommandBuffers(stackPointers(commands));
        check(vkQueueSubmit(queue, submission, VK_NULL_HANDLE));
        check(vkQueueWaitIdle(queue));
    }

    static void check(int status) {
        if (status < VK_SUCCESS) {
            throw new IllegalStateException("Vulkan returned " + status);
        }
    }

    @Override
    public void close() {
        cleanups.forEach(Runnable::run);
    }
}
