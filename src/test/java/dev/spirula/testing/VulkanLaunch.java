package dev.spirula.testing;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRAccelerationStructure;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkBufferViewCreateInfo;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkWriteDescriptorSetAccelerationStructureKHR;

/** One dispatch of a compute shader, with its buffers. */
final class VulkanLaunch extends VulkanCompute {
    private final byte[] module;
    private final Dispatch dispatch;
    private final boolean pushesAddresses;

    VulkanLaunch(
            VkDevice device,
            MemoryStack stack,
            DriverResources resources,
            byte[] module,
            Dispatch dispatch,
            boolean pushesAddresses) {
        super(device, stack, resources);
        this.module = module;
        this.dispatch = dispatch;
        this.pushesAddresses = pushesAddresses;
    }

    @Override
    void record(VkCommandBuffer commands) {
        ByteBuffer addresses =
                ByteBuffer.allocate(Long.BYTES * dispatch.buffers().size()).order(ByteOrder.LITTLE_ENDIAN);
        for (ShaderBuffer contents : dispatch.buffers()) {
            long buffer = buffer(contents.data());
            bind(commands, contents, buffer);
            addresses.putLong(addressOf(buffer));
        }
        for (int id = 0; id < dispatch.constants().length; id++) {
            specialize(id, dispatch.constants()[id]);
        }
        dispatch(commands, module, pushesAddresses ? dispatch.withPushConstants(addresses.array()) : dispatch);
    }

    private void bind(VkCommandBuffer commands, ShaderBuffer contents, long buffer) {
        int type = contents.descriptorType();
        if (type == KHRAccelerationStructure.VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR) {
            long scene = new VulkanScene(this, commands).build(buffer, contents.data().length);
            bind(
                    contents.set(),
                    contents.binding(),
                    type,
                    write -> write.pNext(VkWriteDescriptorSetAccelerationStructureKHR.calloc(stack)
                            .sType$Default()
                            .pAccelerationStructures(stack.longs(scene))));
        } else if (contents.texelFormat() == VK10.VK_FORMAT_UNDEFINED) {
            bindBuffer(contents.set(), contents.binding(), type, buffer);
        } else {
            VkBufferViewCreateInfo request = VkBufferViewCreateInfo.calloc(stack)
                    .sType$Default()
                    .buffer(buffer)
                    .format(contents.texelFormat())
                    .range(VK10.VK_WHOLE_SIZE);
            long view = create(request, VK10::vkCreateBufferView, VK10::vkDestroyBufferView);
            bind(contents.set(), contents.binding(), type, write -> write.pTexelBufferView(stack.longs(view)));
        }
    }
}
