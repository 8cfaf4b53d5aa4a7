package dev.spirula.testing;

import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRenderingCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkRenderingAttachmentInfo;
import org.lwjgl.vulkan.VkRenderingInfo;
import org.lwjgl.vulkan.VkSamplerCreateInfo;
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;
import org.lwjgl.vulkan.VkViewport;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** The objects of one {@link Drawing}: its canvas, texture, pipeline and commands. */
final class VulkanDraw extends VulkanWork {
    private static final int FORMAT = VK10.VK_FORMAT_R8G8B8A8_UNORM;
    private static final int LAYOUT = VulkanImage.LAYOUT;
    private static final int ALL_CHANNELS = 0xF;
    private static final int CORNERS = 3;
    private static final int ATTRIBUTES = 2;
    private static final int ATTRIBUTE_SIZE = 4 * Float.BYTES;

    /** The descriptor type of each binding. */
    private static final int[] BINDINGS = {
        VK10.VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE,
        VK10.VK_DESCRIPTOR_TYPE_SAMPLER,
        VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER,
        VK10.VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT
    };

    private final Drawing drawing;
    private final byte[] pixels;

    VulkanDraw(VkDevice device, MemoryStack stack, DriverResources resources, Drawing drawing, byte[] pixels) {
        super(device, stack, resources);
        this.drawing = drawing;
        this.pixels = pixels;
    }

    @Override
    void record(VkCommandBuffer commands) {
        LongBuffer setLayouts = stack.longs(setLayout());
        long layout = create(
                VkPipelineLayoutCreateInfo.calloc(stack).sType$Default().pSetLayouts(setLayouts),
                VK10::vkCreatePipelineLayout,
                VK10::vkDestroyPipelineLayout);
        VulkanImage canvas = VulkanImage.create(
                this,
                commands,
                FORMAT,
                1,
                VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK10.VK_IMAGE_USAGE_INPUT_ATTACHMENT_BIT,
                drawing.size(),
                drawing.size());
        LongBuffer sets = descriptorSets(setLayouts, texture(commands), canvas);
        byte[] vertices = Tools.floats(drawing.vertices());

        beginRendering(commands, canvas);
        VK10.vkCmdBindPipeline(commands, VK10.VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline(layout));
        VK10.vkCmdBindDescriptorSets(commands, VK10.VK_PIPELINE_BIND_POINT_GRAPHICS, layout, 0, sets, null);
        VK10.vkCmdBindVertexBuffers(commands, 0, stack.longs(buffer(vertices)), stack.longs(0));
        for (int first = 0; first < vertices.length / (ATTRIBUTES * ATTRIBUTE_SIZE); first += CORNERS) {
            showCanvas(commands);
            VK10.vkCmdDraw(commands, CORNERS, 1, first, 0);
        }
        VK13.vkCmdEndRendering(commands);
        barrier(commands);
        canvas.readInto(this, commands, pixels);
    }

    /** Shows what has been drawn to the subpass input. */
    private void showCanvas(VkCommandBuffer commands) {
        VkMemoryBarrier.Buffer barrier = VkMemoryBarrier.calloc(1, stack)
                .sType$Default()
                .srcAccessMask(VK10.VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT)
                .dstAccessMask(VK10.VK_ACCESS_INPUT_ATTACHMENT_READ_BIT);
        VK10.vkCmdPipelineBarrier(
                commands,
                VK10.VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT,
                VK10.VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT,
                VK10.VK_DEPENDENCY_BY_REGION_BIT,
                barrier,
                null,
                null);
    }

    private void beginRendering(VkCommandBuffer commands, VulkanImage canvas) {
        VkRenderingAttachmentInfo.Buffer attachment = VkRenderingAttachmentInfo.calloc(1, stack)
                .sType$Default()
                .imageView(canvas.view())
                .imageLayout(LAYOUT)
                .loadOp(VK10.VK_ATTACHMENT_LOAD_OP_CLEAR)
                .storeOp(VK10.VK_ATTACHMENT_STORE_OP_STORE);
        VK13.vkCmdBeginRendering(
                commands,
                VkRenderingInfo.calloc(stack)
                        .sType$Default()
                        .renderArea(wholeCanvas().get(0))
                        .layerCount(1)
                        .pColorAttachments(attachment));
    }

    private VkRect2D.Buffer wholeCanvas() {
        return VkRect2D.calloc(1, stack).extent(extent -> extent.set(drawing.size(), drawing.size()));
    }

    private VulkanImage texture(VkCommandBuffer commands) {
        List<int[]> levels = drawing.texture();
        int side = (int) Math.sqrt(levels.getFirst().length);
        VulkanImage texture =
                VulkanImage.create(this, commands, FORMAT, levels.size(), VK10.VK_IMAGE_USAGE_SAMPLED_BIT, side, side);
        for (int level = 0; level < levels.size(); level++) {
            texture.fill(this, commands, level, Tools.bytes(levels.get(level)));
        }
        barrier(commands);
        return texture;
    }

    private long setLayout() {
        VkDescriptorSetLayoutBinding.Buffer entries = VkDescriptorSetLayoutBinding.calloc(BINDINGS.length, stack);
        for (int binding = 0; binding < BINDINGS.length; binding++) {
            entries.get(binding)
                    .binding(binding)
                    .descriptorType(BINDINGS[binding])
                    .descriptorCount(1)
                    .stageFlags(VK10.VK_SHADER_STAGE_FRAGMENT_BIT);
        }
        return setLayout(entries);
    }

    private LongBuffer descriptorSets(LongBuffer setLayouts, VulkanImage texture, VulkanImage canvas) {
        VkDescriptorPoolSize.Buffer sizes = VkDescriptorPoolSize.calloc(BINDINGS.length, stack);
        Arrays.stream(BINDINGS).forEach(type -> sizes.get().set(type, 1));
        LongBuffer sets = allocateSets(setLayouts, sizes.flip());
        long sampler = create(
                VkSamplerCreateInfo.calloc(stack).sType$Default().maxLod(VK10.VK_LOD_CLAMP_NONE),
                VK10::vkCreateSampler,
                VK10::vkDestroySampler);
        VkDescriptorImageInfo.Buffer contents =
                VkDescriptorImageInfo.calloc(1, stack).sampler(sampler).imageLayout(LAYOUT);
        for (int binding = 0; binding < BINDINGS.length; binding++) {
            contents.imageView(
                    (BINDINGS[binding] == VK10.VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT ? canvas : texture).view());
            VkWriteDescriptorSet.Buffer write = VkWriteDescriptorSet.calloc(1, stack)
                    .sType$Default()
                    .dstSet(sets.get(0))
                    .dstBinding(binding)
                    .descriptorCount(1)
                    .descriptorType(BINDINGS[binding])
                    .pImageInfo(contents);
            VK10.vkUpdateDescriptorSets(device, write, null);
        }
        return sets;
    }

    private long pipeline(long layout) {
        VkPipelineShaderStageCreateInfo.Buffer stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
        Drawing.Program vertex = drawing.vertex();
        Drawing.Program pixel = drawing.pixel();
        describeStage(stages.get(0), VK10.VK_SHADER_STAGE_VERTEX_BIT, vertex.module(), vertex.entryPoint());
        describeStage(stages.get(1), VK10.VK_SHADER_STAGE_FRAGMENT_BIT, pixel.module(), pixel.entryPoint());
        VkGraphicsPipelineCreateInfo.Buffer request = VkGraphicsPipelineCreateInfo.calloc(1, stack)
                .sType$Default()
                .pNext(VkPipelineRenderingCreateInfo.calloc(stack)
                        .sType$Default()
                        .colorAttachmentCount(1)
                        .pColorAttachmentFormats(stack.ints(FORMAT)))
                .pStages(stages)
                .pVertexInputState(vertexInput())
                .layout(layout);
        addFixedFunctions(request);
        return create(
                request,
                (owner, requests, allocator, handle) ->
                        VK10.vkCreateGraphicsPipelines(owner, VK10.VK_NULL_HANDLE, requests, allocator, handle),
                VK10::vkDestroyPipeline);
    }

    private VkPipelineVertexInputStateCreateInfo vertexInput() {
        VkVertexInputAttributeDescription.Buffer attributes =
                VkVertexInputAttributeDescription.calloc(ATTRIBUTES, stack);
        for (int location = 0; location < ATTRIBUTES; location++) {
            attributes.get(location).set(location, 0, VK10.VK_FORMAT_R32G32B32A32_SFLOAT, location * ATTRIBUTE_SIZE);
        }
        return VkPipelineVertexInputStateCreateInfo.calloc(stack)
                .sType$Default()
                .pVertexBindingDescriptions(
                        VkVertexInputBindingDescription.calloc(1, stack).stride(ATTRIBUTES * ATTRIBUTE_SIZE))
                .pVertexAttributeDescriptions(attributes);
    }

    /** Filled triangles of either winding, with no blending. */
    private void addFixedFunctions(VkGraphicsPipelineCreateInfo.Buffer request) {
        request.pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .topology(VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
                .pViewportState(VkPipelineViewportStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .viewportCount(1)
                        .pViewports(VkViewport.calloc(1, stack)
                                .width(drawing.size())
                                .height(drawing.size())
                                .maxDepth(1))
                        .scissorCount(1)
                        .pScissors(wholeCanvas()))
                .pRasterizationState(VkPipelineRasterizationStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .lineWidth(1))
                .pMultisampleState(VkPipelineMultisampleStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .rasterizationSamples(VK10.VK_SAMPLE_COUNT_1_BIT))
                .pColorBlendState(VkPipelineColorBlendStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pAttachments(VkPipelineColorBlendAttachmentState.calloc(1, stack)
                                .colorWriteMask(ALL_CHANNELS)));
    }
}
