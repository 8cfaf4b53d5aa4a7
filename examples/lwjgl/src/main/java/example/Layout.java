package example;

import static org.lwjgl.system.MemoryStack.*;
import static org.lwjgl.vulkan.VK13.*;

import dev.spirula.reflect.Binding;
import dev.spirula.reflect.EntryPoint;
import dev.spirula.reflect.PushConstants;
import dev.spirula.reflect.Reflection;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.lwjgl.vulkan.*;

/** A pipeline's layout, with its descriptor sets and its push constants, all as reflection describes them. */
final class Layout {
    /** One binding of a set, which several stages may share. */
    private record Slot(int type, int count, int stages) {
        Slot shared(Slot other) {
            return new Slot(type, count, stages | other.stages);
        }
    }

    private final Gpu gpu;
    private final List<Map<Integer, Slot>> slots = new ArrayList<>();
    private final LongBuffer sets;
    private int pushStages;
    final ByteBuffer pushConstants;
    final long handle;

    /** The layout for what the given entry points use of their modules. */
    Layout(Gpu gpu, List<Reflection> modules, List<EntryPoint> entries) {
        this.gpu = gpu;
        int pushSize = 0;
        for (Reflection module : modules) {
            for (Binding binding : module.bindings()) {
                add(binding, stages(binding.usedBy().stream().filter(entries::contains).toList()));
            }
            for (PushConstants block : module.pushConstants()) {
                int stages = stages(block.usedBy().stream().filter(entries::contains).toList());
                pushStages |= stages;
                pushSize = Math.max(pushSize, stages == 0 ? 0 : (int) block.size());
            }
        }
        pushConstants = stackCalloc(Math.ceilDiv(pushSize, Integer.BYTES) * Integer.BYTES);
        LongBuffer setLayouts = stackLongs(slots.stream().mapToLong(this::setLayout).toArray());
        var range = VkPushConstantRange.calloc(1, stackGet()).stageFlags(pushStages).size(pushConstants.capacity());
        var info = VkPipelineLayoutCreateInfo.calloc(stackGet()).sType$Default().pSetLayouts(setLayouts);
        info.pPushConstantRanges(pushStages == 0 ? null : range);
        handle = gpu.create(out -> vkCreatePipelineLayout(gpu.device, info, null, out), VK10::vkDestroyPipelineLayout);
        sets = allocate(setLayouts);
    }

    private void add(Binding binding, int stages) {
        while (slots.size() <= binding.set()) {
            slots.add(new TreeMap<>());
        }
        if (stages != 0) {
            Slot slot = new Slot(descriptorType(binding.kind()), binding.count(), stages);
            slots.get(binding.set()).merge(binding.number(), slot, Slot::shared);
        }
    }

    private long setLayout(Map<Integer, Slot> set) {
        var bindings = VkDescriptorSetLayoutBinding.calloc(set.size(), stackGet());
        set.forEach((number, slot) -> bindings.get().binding(number)
                .descriptorType(slot.type()).descriptorCount(slot.count()).stageFlags(slot.stages()));
        var info = VkDescriptorSetLayoutCreateInfo.calloc(stackGet()).sType$Default().pBindings(bindings.flip());
        return gpu.create(
                out -> vkCreateDescriptorSetLayout(gpu.device, info, null, out), VK10::vkDestroyDescriptorSetLayout);
    }

    private LongBuffer allocate(LongBuffer setLayouts) {
        List<Slot> all = slots.stream().flatMap(set -> set.values().stream()).toList();
        var sizes = VkDescriptorPoolSize.calloc(all.size(), stackGet());
        all.forEach(slot -> sizes.get().type(slot.type()).descriptorCount(slot.count()));
        var poolInfo = VkDescriptorPoolCreateInfo.calloc(stackGet()).sType$Default();
        poolInfo.maxSets(slots.size()).pPoolSizes(sizes.flip());
        long pool = gpu.create(
                out -> vkCreateDescriptorPool(gpu.device, poolInfo, null, out), VK10::vkDestroyDescriptorPool);
        var info = VkDescriptorSetAllocateInfo.calloc(stackGet()).sType$Default();
        LongBuffer allocated = stackMallocLong(slots.size());
        Gpu.check(vkAllocateDescriptorSets(gpu.device, info.descriptorPool(pool).pSetLayouts(setLayouts), allocated));
        return allocated;
    }

    void putBuffer(int set, int number, Gpu.Buffer buffer) {
        var info = VkDescriptorBufferInfo.calloc(1, stackGet()).buffer(buffer.handle()).range(VK_WHOLE_SIZE);
        // A kernel may have an argument that it never uses.
        if (slots.get(set).containsKey(number)) {
            vkUpdateDescriptorSets(gpu.device, write(set, number).pBufferInfo(info), null);
        }
    }

    /** The kind of the binding decides whether the view counts, or the sampler, or both. */
    void putImage(Binding binding, long view, long sampler) {
        var info = VkDescriptorImageInfo.calloc(1, stackGet()).imageLayout(VK_IMAGE_LAYOUT_GENERAL);
        info.imageView(view).sampler(sampler);
        vkUpdateDescriptorSets(gpu.device, write(binding.set(), binding.number()).pImageInfo(info), null);
    }

    private VkWriteDescriptorSet.Buffer write(int set, int number) {
        var write = VkWriteDescriptorSet.calloc(1, stackGet()).sType$Default().dstSet(sets.get(set)).dstBinding(number);
        return write.descriptorType(slots.get(set).get(number).type()).descriptorCount(1);
    }

    /** Binds a pipeline that has this layout, with the sets and the push constants as they are now. */
    void bind(VkCommandBuffer commands, int bindPoint, long pipeline) {
        vkCmdBindPipeline(commands, bindPoint, pipeline);
        vkCmdBindDescriptorSets(commands, bindPoint, handle, 0, sets, null);
        if (pushStages != 0) {
            vkCmdPushConstants(commands, handle, pushStages, 0, pushConstants);
        }
    }

    static int stages(List<EntryPoint> entries) {
        int stages = 0;
        for (EntryPoint entry : entries) {
            stages |= switch (entry.stage()) {
                case VERTEX -> VK_SHADER_STAGE_VERTEX_BIT;
                case FRAGMENT -> VK_SHADER_STAGE_FRAGMENT_BIT;
                case COMPUTE -> VK_SHADER_STAGE_COMPUTE_BIT;
                default -> throw new UnsupportedOperationException(entry.stage().name());
            };
        }
        return stages;
    }

    private static int descriptorType(Binding.Kind kind) {
        return switch (kind) {
            case SAMPLER -> VK_DESCRIPTOR_TYPE_SAMPLER;
            case COMBINED_IMAGE_SAMPLER -> VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
            case SAMPLED_IMAGE -> VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
            case STORAGE_IMAGE -> VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
            case UNIFORM_BUFFER -> VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
            case STORAGE_BUFFER -> VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
            default -> throw new UnsupportedOperationException(kind.name());
        };
    }
}
