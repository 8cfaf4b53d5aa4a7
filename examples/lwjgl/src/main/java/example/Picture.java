package example;

import static org.lwjgl.system.MemoryStack.*;
import static org.lwjgl.vulkan.VK13.*;

import org.lwjgl.vulkan.*;

/** A square image on the device, always in the general layout. Its pixels are Java's {@code 0xAARRGGBB}. */
final class Picture {
    static final int FORMAT = VK_FORMAT_B8G8R8A8_UNORM;
    private static final int COPIES = VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;

    private final Gpu gpu;
    private final long image;
    private final Gpu.Buffer staging;
    final int size;
    final long view;

    Picture(Gpu gpu, int size, int usage) {
        this.gpu = gpu;
        this.size = size;
        var info = VkImageCreateInfo.calloc(stackGet()).sType$Default().imageType(VK_IMAGE_TYPE_2D).format(FORMAT);
        info.mipLevels(1).arrayLayers(1).samples(VK_SAMPLE_COUNT_1_BIT).usage(usage | COPIES);
        info.extent().set(size, size, 1);
        image = gpu.create(out -> vkCreateImage(gpu.device, info, null, out), VK10::vkDestroyImage);
        var needs = VkMemoryRequirements.malloc(stackGet());
        vkGetImageMemoryRequirements(gpu.device, image, needs);
        Gpu.check(vkBindImageMemory(gpu.device, image, gpu.allocate(needs, 0), 0));

        var whole = VkImageSubresourceRange.calloc(stackGet()).set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1);
        var viewInfo = VkImageViewCreateInfo.calloc(stackGet()).sType$Default().image(image).format(FORMAT);
        viewInfo.viewType(VK_IMAGE_VIEW_TYPE_2D).subresourceRange(whole);
        view = gpu.create(out -> vkCreateImageView(gpu.device, viewInfo, null, out), VK10::vkDestroyImageView);
        int copies = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
        staging = gpu.buffer((long) size * size * Integer.BYTES, copies);

        var change = VkImageMemoryBarrier.calloc(1, stackGet()).sType$Default().image(image).subresourceRange(whole);
        change.newLayout(VK_IMAGE_LAYOUT_GENERAL);
        int all = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
        gpu.run(commands -> vkCmdPipelineBarrier(commands, all, all, 0, null, null, change));
    }

    void write(int... pixels) {
        staging.bytes().asIntBuffer().put(pixels);
        gpu.run(commands -> vkCmdCopyBufferToImage(commands, staging.handle(), image, VK_IMAGE_LAYOUT_GENERAL, all()));
    }

    int[] read() {
        gpu.run(commands -> vkCmdCopyImageToBuffer(commands, image, VK_IMAGE_LAYOUT_GENERAL, staging.handle(), all()));
        int[] pixels = new int[size * size];
        staging.bytes().asIntBuffer().get(pixels);
        return pixels;
    }

    private VkBufferImageCopy.Buffer all() {
        var region = VkBufferImageCopy.calloc(1, stackGet());
        region.imageSubresource().aspectMask(VK_IMAGE_ASPECT_COLOR_BIT).layerCount(1);
        region.imageExtent().set(size, size, 1);
        return region;
    }
}
