package dev.spirula.testing;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.EXTShaderAtomicFloat;
import org.lwjgl.vulkan.KHRShaderMaximalReconvergence;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK11;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceAccelerationStructureFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceCooperativeMatrixFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceDynamicRenderingLocalReadFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;
import org.lwjgl.vulkan.VkPhysicalDeviceRayQueryFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderAtomicFloatFeaturesEXT;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderMaximalReconvergenceFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan11Features;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan12Features;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan13Features;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSubmitInfo;

/** Lavapipe, with every Vulkan 1.3 feature that it has. All tests share it, and may dispatch concurrently. */
public final class VulkanDevice {
    /** Lavapipe has one queue family and one memory type, which is host-visible and coherent. */
    static final int QUEUE_FAMILY = 0;

    static final int MEMORY_TYPE = 0;

    private static final int PRINTF_BYTES = 1 << 20;
    private static final VulkanDevice SHARED = new VulkanDevice();

    private final VkDevice device;
    private final VkQueue queue;

    private VulkanDevice() {
        Configuration.VULKAN_LIBRARY_NAME.set(Tools.file("lib/libvulkan.so.1").toString());
        try (MemoryStack stack = MemoryStack.stackPush()) {
            device = openDevice(stack, firstDevice(stack));
            PointerBuffer handle = stack.mallocPointer(1);
            VK10.vkGetDeviceQueue(device, QUEUE_FAMILY, 0, handle);
            queue = new VkQueue(handle.get(0), device);
        }
    }

    public static VulkanDevice shared() {
        return SHARED;
    }

    /** Runs a compute shader to the end. Whatever the driver refuses fails the test. */
    public void run(byte[] module, Dispatch dispatch) {
        perform((stack, resources) -> new VulkanLaunch(device, stack, resources, module, dispatch, false));
    }

    /** The same, with the device addresses of the buffers as the push constants. */
    public void runWithAddresses(byte[] module, Dispatch dispatch) {
        perform((stack, resources) -> new VulkanLaunch(device, stack, resources, module, dispatch, true));
    }

    /** Runs a kernel that was compiled for Vulkan, as {@link OpenClDevice#run} does. Returns the words that it printed. */
    public int[] run(byte[] module, String kernel, WorkSize size, KernelArgument... arguments) {
        VulkanKernel.Request request =
                new VulkanKernel.Request(module, kernel, size, List.of(arguments), new byte[PRINTF_BYTES]);
        perform((stack, resources) -> new VulkanKernel(device, stack, resources, request));
        int[] printed = Tools.words(request.printed());
        return Arrays.copyOfRange(printed, 1, 1 + printed[0]);
    }

    /** Draws triangles on a transparent canvas, and returns its pixels row by row, each as {@code 0xAABBGGRR}. */
    public int[] draw(Drawing drawing) {
        byte[] pixels = new byte[drawing.size() * drawing.size() * Integer.BYTES];
        perform((stack, resources) -> new VulkanDraw(device, stack, resources, drawing, pixels));
        return Tools.words(pixels);
    }

    private void perform(BiFunction<MemoryStack, DriverResources, VulkanWork> plan) {
        DriverThread.run(() -> {
            try (MemoryStack stack = MemoryStack.stackPush();
                    DriverResources resources = new DriverResources()) {
                VulkanWork work = plan.apply(stack, resources);
                submit(stack, work.commands());
                work.readBack();
            }
        });
    }

    private synchronized void submit(MemoryStack stack, VkCommandBuffer commands) {
        VkSubmitInfo submission = VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands));
        check("vkQueueSubmit", VK10.vkQueueSubmit(queue, submission, VK10.VK_NULL_HANDLE));
        check("vkQueueWaitIdle", VK10.vkQueueWaitIdle(queue));
    }

    static void check(String function, int status) {
        if (status != VK10.VK_SUCCESS) {
            throw new AssertionError(function + " returned " + status);
        }
    }

    private static VkPhysicalDevice firstDevice(MemoryStack stack) {
        VkInstanceCreateInfo request = VkInstanceCreateInfo.calloc(stack)
                .sType$Default()
                .pApplicationInfo(
                        VkApplicationInfo.calloc(stack).sType$Default().apiVersion(VK13.VK_API_VERSION_1_3));
        PointerBuffer handle = stack.mallocPointer(1);
        check("vkCreateInstance", VK10.vkCreateInstance(request, null, handle));
        VkInstance instance = new VkInstance(handle.get(0), request);
        IntBuffer count = stack.ints(1);
        check("vkEnumeratePhysicalDevices", VK10.vkEnumeratePhysicalDevices(instance, count, handle));
        return new VkPhysicalDevice(handle.get(0), instance);
    }

    private static VkDevice openDevice(MemoryStack stack, VkPhysicalDevice physical) {
        // The driver fills in this chain, and handing it back enables all that it has.
        VkPhysicalDeviceFeatures2 features = VkPhysicalDeviceFeatures2.calloc(stack)
                .sType$Default()
                .pNext(VkPhysicalDeviceVulkan11Features.calloc(stack).sType$Default())
                .pNext(VkPhysicalDeviceVulkan12Features.calloc(stack).sType$Default())
                .pNext(VkPhysicalDeviceVulkan13Features.calloc(stack).sType$Default())
                .pNext(VkPhysicalDeviceShaderAtomicFloatFeaturesEXT.calloc(stack)
                        .sType$Default())
                .pNext(VkPhysicalDeviceCooperativeMatrixFeaturesKHR.calloc(stack)
                        .sType$Default())
                .pNext(VkPhysicalDeviceAccelerationStructureFeaturesKHR.calloc(stack)
                        .sType$Default())
                .pNext(VkPhysicalDeviceRayQueryFeaturesKHR.calloc(stack).sType$Default())
                .pNext(VkPhysicalDeviceDynamicRenderingLocalReadFeaturesKHR.calloc(stack)
                        .sType$Default())
                .pNext(VkPhysicalDeviceShaderMaximalReconvergenceFeaturesKHR.calloc(stack)
                        .sType$Default());
        VK11.vkGetPhysicalDeviceFeatures2(physical, features);
        VkDeviceCreateInfo request = VkDeviceCreateInfo.calloc(stack)
                .sType$Default()
                .pNext(features.address())
                .pQueueCreateInfos(VkDeviceQueueCreateInfo.calloc(1, stack)
                        .sType$Default()
                        .queueFamilyIndex(QUEUE_FAMILY)
                        .pQueuePriorities(stack.floats(1)))
                .ppEnabledExtensionNames(stack.pointers(
                        stack.UTF8(EXTShaderAtomicFloat.VK_EXT_SHADER_ATOMIC_FLOAT_EXTENSION_NAME),
                        stack.UTF8("VK_KHR_cooperative_matrix"),
                        stack.UTF8("VK_KHR_deferred_host_operations"),
                        stack.UTF8("VK_KHR_acceleration_structure"),
                        stack.UTF8("VK_KHR_ray_query"),
                        stack.UTF8("VK_KHR_dynamic_rendering_local_read"),
                        stack.UTF8(KHRShaderMaximalReconvergence.VK_KHR_SHADER_MAXIMAL_RECONVERGENCE_EXTENSION_NAME)));
        PointerBuffer handle = stack.mallocPointer(1);
        check("vkCreateDevice", VK10.vkCreateDevice(physical, request, null, handle));
        return new VkDevice(handle.get(0), physical, request, VK13.VK_API_VERSION_1_3);
    }
}
