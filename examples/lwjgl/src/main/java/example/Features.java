package example;

import static org.lwjgl.system.MemoryStack.*;
import static org.lwjgl.vulkan.VK13.*;

import dev.spirula.reflect.VulkanRequirement;
import java.nio.IntBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.lwjgl.PointerBuffer;
import org.lwjgl.vulkan.*;

/**
 * Checks and enables what modules require of a device, as far as that is in Vulkan 1.3 or is a plain extension. A
 * requirement names things as the specification does, and so as LWJGL's methods and constants do.
 */
final class Features {
    /** The structures of features, linked through {@code pNext}. */
    private static final class Chain {
        final VkPhysicalDeviceVulkan11Features v11 = VkPhysicalDeviceVulkan11Features.calloc(stackGet());
        final VkPhysicalDeviceVulkan12Features v12 = VkPhysicalDeviceVulkan12Features.calloc(stackGet());
        final VkPhysicalDeviceVulkan13Features v13 = VkPhysicalDeviceVulkan13Features.calloc(stackGet());
        final VkPhysicalDeviceFeatures2 head = VkPhysicalDeviceFeatures2.calloc(stackGet()).sType$Default()
                .pNext(v11.sType$Default()).pNext(v12.sType$Default()).pNext(v13.sType$Default());
        final List<Object> parts = List.of(head.features(), v11, v12, v13);
    }

    private final Chain offered = new Chain();
    private final Chain enabled = new Chain();
    private final VkPhysicalDeviceVulkan11Properties subgroups = VkPhysicalDeviceVulkan11Properties.calloc(stackGet());
    private final VkPhysicalDeviceVulkan12Properties floats = VkPhysicalDeviceVulkan12Properties.calloc(stackGet());
    private final Set<String> offeredExtensions = new HashSet<>();
    private final Set<String> enabledExtensions = new HashSet<>();

    Features(VkPhysicalDevice device) {
        vkGetPhysicalDeviceFeatures2(device, offered.head);
        vkGetPhysicalDeviceProperties2(device, VkPhysicalDeviceProperties2.calloc(stackGet()).sType$Default()
                .pNext(subgroups.sType$Default()).pNext(floats.sType$Default()));
        IntBuffer count = stackInts(0);
        Gpu.check(vkEnumerateDeviceExtensionProperties(device, (String) null, count, null));
        var extensions = VkExtensionProperties.create(count.get(0));
        Gpu.check(vkEnumerateDeviceExtensionProperties(device, (String) null, count, extensions));
        extensions.forEach(extension -> offeredExtensions.add(extension.extensionNameString()));
        // Not a need of the shaders: it spares the examples a render pass.
        enabled.v13.dynamicRendering(true);
    }

    /** Takes the first alternative that the device has. */
    void meet(VulkanRequirement requirement) {
        if (requirement.anyOf().stream().noneMatch(this::provide)) {
            throw new IllegalStateException(requirement.cause() + " needs one of " + requirement.anyOf());
        }
    }

    VkDeviceCreateInfo request() {
        PointerBuffer names = stackMallocPointer(enabledExtensions.size());
        enabledExtensions.forEach(name -> names.put(stackUTF8(name)));
        var request = VkDeviceCreateInfo.calloc(stackGet()).sType$Default();
        return request.pNext(enabled.head.address()).ppEnabledExtensionNames(names.flip());
    }

    private boolean provide(String name) {
        try {
            if (offeredExtensions.contains(name)) {
                enabledExtensions.add(name);
                return true;
            } else if (name.startsWith("VK_SUBGROUP_FEATURE_")) {
                return (subgroups.subgroupSupportedOperations() & VK13.class.getField(name).getInt(null)) != 0;
            } else if (name.startsWith("VK_SHADER_STAGE_")) {
                return (subgroups.subgroupSupportedStages() & VK13.class.getField(name).getInt(null)) != 0;
            }
            for (int i = 0; i < offered.parts.size(); i++) {
                if (isSet(offered.parts.get(i), name)) {
                    Object part = enabled.parts.get(i);
                    part.getClass().getMethod(name, boolean.class).invoke(part, true);
                    return true;
                }
            }
            return name.matches("VK_VERSION_1_[0-3]") || isSet(subgroups, name) || isSet(floats, name);
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }

    private static boolean isSet(Object structure, String member) throws ReflectiveOperationException {
        try {
            return Boolean.TRUE.equals(structure.getClass().getMethod(member).invoke(structure));
        } catch (NoSuchMethodException e) {
            return false;
        }
    }
}
