package dev.spirula.testing;

import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.KHRAccelerationStructure;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK12;
import org.lwjgl.vulkan.VkAccelerationStructureBuildGeometryInfoKHR;
import org.lwjgl.vulkan.VkAccelerationStructureBuildRangeInfoKHR;
import org.lwjgl.vulkan.VkAccelerationStructureBuildSizesInfoKHR;
import org.lwjgl.vulkan.VkAccelerationStructureCreateInfoKHR;
import org.lwjgl.vulkan.VkAccelerationStructureDeviceAddressInfoKHR;
import org.lwjgl.vulkan.VkAccelerationStructureGeometryKHR;
import org.lwjgl.vulkan.VkAccelerationStructureInstanceKHR;
import org.lwjgl.vulkan.VkBufferDeviceAddressInfo;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Builds an acceleration structure with one instance of some triangles. Its custom index is 7, and it is moved by 2 along z. */
record VulkanScene(VulkanWork work, VkCommandBuffer commands) {
    private static final int VERTEX_SIZE = 3 * Float.BYTES;

    long build(long vertices, int bytes) {
        VkAccelerationStructureGeometryKHR.Buffer triangles =
                geometry(KHRAccelerationStructure.VK_GEOMETRY_TYPE_TRIANGLES_KHR);
        triangles
                .geometry()
                .triangles()
                .sType$Default()
                .vertexFormat(VK10.VK_FORMAT_R32G32B32_SFLOAT)
                .vertexStride(VERTEX_SIZE)
                .maxVertex(bytes / VERTEX_SIZE - 1)
                .indexType(KHRAccelerationStructure.VK_INDEX_TYPE_NONE_KHR)
                .vertexData()
                .deviceAddress(addressOf(vertices));
        long mesh = level(
                KHRAccelerationStructure.VK_ACCELERATION_STRUCTURE_TYPE_BOTTOM_LEVEL_KHR,
                triangles,
                bytes / VERTEX_SIZE / 3);

        VkAccelerationStructureGeometryKHR.Buffer instances =
                geometry(KHRAccelerationStructure.VK_GEOMETRY_TYPE_INSTANCES_KHR);
        instances.geometry().instances().sType$Default().data().deviceAddress(addressOf(work.buffer(instanceOf(mesh))));
        return level(KHRAccelerationStructure.VK_ACCELERATION_STRUCTURE_TYPE_TOP_LEVEL_KHR, instances, 1);
    }

    private VkAccelerationStructureGeometryKHR.Buffer geometry(int type) {
        return VkAccelerationStructureGeometryKHR.calloc(1, work.stack)
                .sType$Default()
                .geometryType(type)
                .flags(KHRAccelerationStructure.VK_GEOMETRY_OPAQUE_BIT_KHR);
    }

    private byte[] instanceOf(long mesh) {
        byte[] bytes = new byte[VkAccelerationStructureInstanceKHR.SIZEOF];
        VkAccelerationStructureInstanceKHR instance = VkAccelerationStructureInstanceKHR.calloc(work.stack)
                .instanceCustomIndex(7)
                .mask(0xFF)
                .accelerationStructureReference(KHRAccelerationStructure.vkGetAccelerationStructureDeviceAddressKHR(
                        work.device,
                        VkAccelerationStructureDeviceAddressInfoKHR.calloc(work.stack)
                                .sType$Default()
                                .accelerationStructure(mesh)));
        instance.transform().matrix().put(new float[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 2});
        MemoryUtil.memByteBuffer(instance.address(), bytes.length).get(bytes);
        return bytes;
    }

    private long level(int type, VkAccelerationStructureGeometryKHR.Buffer geometry, int count) {
        VkAccelerationStructureBuildGeometryInfoKHR.Buffer build = VkAccelerationStructureBuildGeometryInfoKHR.calloc(
                        1, work.stack)
                .sType$Default()
                .type(type)
                .geometryCount(1)
                .pGeometries(geometry);
        VkAccelerationStructureBuildSizesInfoKHR sizes =
                VkAccelerationStructureBuildSizesInfoKHR.calloc(work.stack).sType$Default();
        KHRAccelerationStructure.vkGetAccelerationStructureBuildSizesKHR(
                work.device,
                KHRAccelerationStructure.VK_ACCELERATION_STRUCTURE_BUILD_TYPE_DEVICE_KHR,
                build.get(0),
                work.stack.ints(count),
                sizes);
        long structure = work.create(
                VkAccelerationStructureCreateInfoKHR.calloc(work.stack)
                        .sType$Default()
                        .type(type)
                        .size(sizes.accelerationStructureSize())
                        .buffer(work.buffer(new byte[(int) sizes.accelerationStructureSize()])),
                KHRAccelerationStructure::vkCreateAccelerationStructureKHR,
                KHRAccelerationStructure::vkDestroyAccelerationStructureKHR);
        build.dstAccelerationStructure(structure)
                .scratchData()
                .deviceAddress(addressOf(work.buffer(new byte[(int) sizes.buildScratchSize()])));
        KHRAccelerationStructure.vkCmdBuildAccelerationStructuresKHR(
                commands,
                build,
                work.stack.pointers(VkAccelerationStructureBuildRangeInfoKHR.calloc(work.stack)
                        .primitiveCount(count)));
        work.barrier(commands);
        return structure;
    }

    private long addressOf(long buffer) {
        return VK12.vkGetBufferDeviceAddress(
                work.device,
                VkBufferDeviceAddressInfo.calloc(work.stack).sType$Default().buffer(buffer));
    }
}
