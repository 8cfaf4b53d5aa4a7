package dev.spirula.testing;

import static dev.spirula.testing.VulkanDevice.check;

import java.util.Arrays;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkExtent3D;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.lwjgl.vulkan.VkImageViewCreateInfo;
import org.lwjgl.vulkan.VkMemoryRequirements;

/** An image in the general layout, with a view of all of it. {@code extent} has one entry for each dimension. */
record VulkanImage(long handle, long view, int[] extent) {
    static final int LAYOUT = VK10.VK_IMAGE_LAYOUT_GENERAL;
    private static final int COLOUR = VK10.VK_IMAGE_ASPECT_COLOR_BIT;

    static VulkanImage create(
            VulkanWork work, VkCommandBuffer commands, int format, int levels, int usage, int... extent) {
        MemoryStack stack = work.stack;
        // Vulkan numbers the types of images, and of their views, by their dimensions.
        int type = extent.length - 1;
        VkImageCreateInfo request = VkImageCreateInfo.calloc(stack)
                .sType$Default()
                .imageType(type)
                .format(format)
                .extent(size -> setSize(size, extent, 0))
                .mipLevels(levels)
                .arrayLayers(1)
                .samples(VK10.VK_SAMPLE_COUNT_1_BIT)
                .usage(usage | VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT);
        long image = work.create(request, VK10::vkCreateImage, VK10::vkDestroyImage);
        VkMemoryRequirements needs = VkMemoryRequirements.malloc(stack);
        VK10.vkGetImageMemoryRequirements(work.device, image, needs);
        check("vkBindImageMemory", VK10.vkBindImageMemory(work.device, image, work.allocate(needs), 0));

        VkImageSubresourceRange whole = VkImageSubresourceRange.calloc(stack).set(COLOUR, 0, levels, 0, 1);
        VkImageMemoryBarrier.Buffer transition = VkImageMemoryBarrier.calloc(1, stack)
                .sType$Default()
                .dstAccessMask(VK10.VK_ACCESS_MEMORY_WRITE_BIT)
                .newLayout(LAYOUT)
                .image(image)
                .subresourceRange(whole);
        int all = VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
        VK10.vkCmdPipelineBarrier(commands, all, all, 0, null, null, transition);
        VkImageViewCreateInfo view = VkImageViewCreateInfo.calloc(stack)
                .sType$Default()
                .image(image)
                .viewType(type)
                .format(format)
                .subresourceRange(whole);
        return new VulkanImage(image, work.create(view, VK10::vkCreateImageView, VK10::vkDestroyImageView), extent);
    }

    void fill(VulkanWork work, VkCommandBuffer commands, int level, byte[] texels) {
        VK10.vkCmdCopyBufferToImage(commands, work.buffer(texels.clone()), handle, LAYOUT, region(work.stack, level));
    }

    void readInto(VulkanWork work, VkCommandBuffer commands, byte[] texels) {
        VK10.vkCmdCopyImageToBuffer(commands, handle, LAYOUT, work.buffer(texels), region(work.stack, 0));
    }

    private VkBufferImageCopy.Buffer region(MemoryStack stack, int level) {
        return VkBufferImageCopy.calloc(1, stack)
                .imageSubresource(layers -> layers.set(COLOUR, level, 0, 1))
                .imageExtent(size -> setSize(size, extent, level));
    }

    private static void setSize(VkExtent3D size, int[] extent, int level) {
        int[] sides = Arrays.copyOf(extent, 3);
        Arrays.setAll(sides, axis -> Math.max(1, sides[axis] >> level));
        size.set(sides[0], sides[1], sides[2]);
    }
}
