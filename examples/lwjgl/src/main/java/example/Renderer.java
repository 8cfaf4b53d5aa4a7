package example;

import static org.lwjgl.system.MemoryStack.*;
import static org.lwjgl.vulkan.VK13.*;

import dev.spirula.Result;
import dev.spirula.reflect.Binding;
import dev.spirula.reflect.BlockLayout;
import dev.spirula.reflect.BlockMember;
import dev.spirula.reflect.EntryPoint;
import dev.spirula.reflect.Reflection;
import dev.spirula.reflect.StageVariable;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.lwjgl.vulkan.*;

/**
 * Draws with a vertex and a pixel shader, whose resources and inputs go by their names. Every binding, offset, stride,
 * location and vertex format comes from reflection.
 */
final class Renderer {
    private final Gpu gpu;
    private final List<Result> shaders;
    private final List<Reflection> modules;
    private final List<EntryPoint> entries;
    private final Layout layout;

    Renderer(Gpu gpu, Result vertex, Result pixel) {
        this.gpu = gpu;
        shaders = List.of(vertex, pixel);
        modules = shaders.stream().map(Result::reflection).toList();
        entries = modules.stream().map(module -> module.entryPoints().getFirst()).toList();
        layout = new Layout(gpu, modules, entries);
    }

    /** Fills a uniform buffer, with some numbers for each of its members. */
    void setUniforms(String name, float[]... values) {
        Binding binding = binding(name);
        BlockLayout block = binding.block().orElseThrow();
        Gpu.Buffer buffer = gpu.buffer(block.size(), VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT);
        fill(buffer.bytes(), block.members(), values);
        layout.putBuffer(binding.set(), binding.number(), buffer);
    }

    void setPushConstants(float[]... values) {
        for (Reflection module : modules) {
            module.pushConstants().forEach(block -> fill(layout.pushConstants, block.members(), values));
        }
    }

    /** Sets a texture, and a sampler that takes the nearest texel. */
    void setTexture(String name, String samplerName, Picture picture) {
        var info = VkSamplerCreateInfo.calloc(stackGet()).sType$Default();
        long sampler = gpu.create(out -> vkCreateSampler(gpu.device, info, null, out), VK10::vkDestroySampler);
        layout.putImage(binding(name), picture.view, VK_NULL_HANDLE);
        layout.putImage(binding(samplerName), VK_NULL_HANDLE, sampler);
    }

    private Binding binding(String name) {
        return modules.stream().flatMap(module -> module.bindings().stream())
                .filter(binding -> binding.name().equals(name)).findFirst().orElseThrow();
    }

    /** Each member is a scalar, a vector, or an array of those. */
    private static void fill(ByteBuffer block, List<? extends BlockMember> members, float[][] values) {
        for (int i = 0; i < members.size(); i++) {
            BlockMember member = members.get(i);
            boolean isArray = !member.dimensions().isEmpty();
            int lanes = values[i].length / (isArray ? (int) member.dimensions().getFirst().length() : 1);
            long stride = isArray ? member.dimensions().getFirst().stride() : 0;
            for (int n = 0; n < values[i].length; n++) {
                block.putFloat((int) (member.offset() + n / lanes * stride) + n % lanes * Float.BYTES, values[i][n]);
            }
        }
    }

    /** Clears the target, and draws the triangles that face the viewer. The mesh has numbers for each input's name. */
    void draw(Picture target, Map<String, float[]> mesh, int vertexCount) {
        List<StageVariable> inputs =
                entries.getFirst().inputs().stream().filter(input -> input.location().isPresent()).toList();
        var streams = VkVertexInputBindingDescription.calloc(inputs.size(), stackGet());
        var attributes = VkVertexInputAttributeDescription.calloc(inputs.size(), stackGet());
        long[] buffers = new long[inputs.size()];
        for (int i = 0; i < inputs.size(); i++) {
            StageVariable input = inputs.get(i);
            float[] numbers = mesh.get(input.name());
            buffers[i] = gpu.buffer(numbers, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT).handle();
            streams.get(i).binding(i).stride(numbers.length / vertexCount * Float.BYTES);
            attributes.get(i).binding(i).location(input.location().getAsInt()).format(input.vulkanFormat());
        }
        var vertices = VkPipelineVertexInputStateCreateInfo.calloc(stackGet()).sType$Default();
        vertices.pVertexBindingDescriptions(streams).pVertexAttributeDescriptions(attributes);
        var area = VkRect2D.calloc(1, stackGet()).extent(extent -> extent.set(target.size, target.size));
        long pipeline = pipeline(vertices, area);

        var colour = VkRenderingAttachmentInfo.calloc(1, stackGet()).sType$Default().imageView(target.view);
        colour.imageLayout(VK_IMAGE_LAYOUT_GENERAL).loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR);
        var rendering = VkRenderingInfo.calloc(stackGet()).sType$Default().renderArea(area.get(0)).layerCount(1);
        gpu.run(commands -> {
            vkCmdBeginRendering(commands, rendering.pColorAttachments(colour));
            layout.bind(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
            vkCmdBindVertexBuffers(commands, 0, buffers, new long[buffers.length]);
            vkCmdDraw(commands, vertexCount, 1, 0, 0);
            vkCmdEndRendering(commands);
        });
    }

    private long pipeline(VkPipelineVertexInputStateCreateInfo vertices, VkRect2D.Buffer area) {
        var stack = stackGet();
        var stages = VkPipelineShaderStageCreateInfo.calloc(shaders.size(), stack);
        for (int i = 0; i < shaders.size(); i++) {
            gpu.stage(stages.get(i), shaders.get(i), entries.get(i));
        }
        var viewport = VkViewport.calloc(1, stack).width(area.extent().width()).height(area.extent().height());
        var blend = VkPipelineColorBlendAttachmentState.calloc(1, stack).colorWriteMask(0b1111);
        var info = VkGraphicsPipelineCreateInfo.calloc(1, stack).sType$Default()
                .layout(layout.handle)
                .pStages(stages)
                .pVertexInputState(vertices)
                .pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack).sType$Default()
                        .topology(VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
                .pViewportState(VkPipelineViewportStateCreateInfo.calloc(stack).sType$Default()
                        .viewportCount(1).pViewports(viewport.maxDepth(1)).scissorCount(1).pScissors(area))
                .pRasterizationState(VkPipelineRasterizationStateCreateInfo.calloc(stack).sType$Default()
                        .cullMode(VK_CULL_MODE_BACK_BIT).lineWidth(1))
                .pMultisampleState(VkPipelineMultisampleStateCreateInfo.calloc(stack).sType$Default()
                        .rasterizationSamples(VK_SAMPLE_COUNT_1_BIT))
                .pColorBlendState(VkPipelineColorBlendStateCreateInfo.calloc(stack).sType$Default().pAttachments(blend))
                .pNext(VkPipelineRenderingCreateInfo.calloc(stack).sType$Default()
                        .colorAttachmentCount(1).pColorAttachmentFormats(stack.ints(Picture.FORMAT)));
        return gpu.create(
                out -> vkCreateGraphicsPipelines(gpu.device, VK_NULL_HANDLE, info, null, out), VK10::vkDestroyPipeline);
    }
}
