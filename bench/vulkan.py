"""Just enough of Vulkan to time a compute shader on the first device, whose first memory type the host must see."""
from __future__ import annotations

import ctypes
import struct
import time
from pathlib import Path
from typing import NamedTuple

COMPUTE_STAGE, COMPUTE_PIPELINE, STORAGE_BUFFER, WHOLE_SIZE = 0x20, 1, 7, 2**64 - 1
VERSION_1_3 = 1 << 22 | 3 << 12
STORAGE_WITH_ADDRESS = 0x20020


class Buffer(NamedTuple):
    handle: int
    address: int
    contents: memoryview


class Device:
    """Frees nothing. The first field of each structure is its VkStructureType."""

    def __init__(self, loader: Path) -> None:
        self.library = ctypes.CDLL(str(loader))
        self.kept: list[ctypes.Array[ctypes.c_char]] = []
        application = self.pack("IPPIPII", 0, 0, 0, 0, 0, 0, VERSION_1_3)
        instance = self.make("vkCreateInstance", self.pack("IPIPIPIP", 1, 0, 0, application, 0, 0, 0, 0), 0)
        physical = self.make("vkEnumeratePhysicalDevices", instance, self.pack("I", 1))
        features = self.pack("IP256x", 1000059000, self.pack("IP256x", 51, 0))
        self.call("vkGetPhysicalDeviceFeatures2", physical, features)
        queue = self.pack("IPIIIP", 2, 0, 0, 0, 1, self.pack("f", 1))
        self.handle = self.make("vkCreateDevice", physical, self.pack("IPIIPIPIPP", 3, features, 0, 1, queue, *[0] * 5), 0)
        self.queue = self.make("vkGetDeviceQueue", self.handle, 0, 0)

    def keep(self, data: bytes) -> int:
        self.kept.append(ctypes.create_string_buffer(data))
        return ctypes.addressof(self.kept[-1])

    def pack(self, layout: str, *fields: float) -> int:
        return self.keep(struct.pack(layout, *fields))

    def call(self, name: str, *arguments: int) -> int:
        function = getattr(self.library, name)
        function.restype = ctypes.c_uint64
        return int(function(*map(ctypes.c_uint64, arguments)))

    def make(self, name: str, *arguments: int) -> int:
        """Call a function whose last parameter receives a handle, and return that."""
        handle = ctypes.c_uint64()
        self.call(name, *arguments, ctypes.addressof(handle))
        if not handle.value:
            raise RuntimeError(f"{name} failed")
        return handle.value

    def create(self, noun: str, kind: int, layout: str, *fields: int) -> int:
        return self.make("vkCreate" + noun, self.handle, self.pack("IP" + layout, kind, 0, *fields), 0)

    def buffer(self, size: int) -> Buffer:
        handle = self.create("Buffer", 12, "IQIIIP", 0, size, STORAGE_WITH_ADDRESS, 0, 0, 0)
        request = self.pack("IPQI", 5, self.pack("IPII", 1000060000, 0, 2, 0), size, 0)
        memory = self.make("vkAllocateMemory", self.handle, request, 0)
        self.call("vkBindBufferMemory", self.handle, handle, memory, 0)
        mapped = (ctypes.c_char * size).from_address(self.make("vkMapMemory", self.handle, memory, 0, size, 0))
        address = self.call("vkGetBufferDeviceAddress", self.handle, self.pack("IPQ", 1000244001, 0, handle))
        return Buffer(handle, address, memoryview(mapped).cast("B"))

    def descriptors(self, buffers: list[Buffer]) -> tuple[int, int]:
        """Return a set with the buffers at bindings 0 and up, and its layout."""
        rows = b"".join(struct.pack("IIIIP", i, STORAGE_BUFFER, 1, COMPUTE_STAGE, 0) for i in range(len(buffers)))
        layout = self.create("DescriptorSetLayout", 32, "IIP", 0, len(buffers), self.keep(rows))
        pool = self.create("DescriptorPool", 33, "IIIP", 0, 1, 1, self.pack("II", STORAGE_BUFFER, len(buffers)))
        made = self.make("vkAllocateDescriptorSets", self.handle, self.pack("IPQIP", 34, 0, pool, 1, self.pack("Q", layout)))
        for binding, buffer in enumerate(buffers):
            whole = self.pack("QQQ", buffer.handle, 0, WHOLE_SIZE)
            write = self.pack("IPQIIIIPPP", 35, 0, made, binding, 0, 1, STORAGE_BUFFER, 0, whole, 0)
            self.call("vkUpdateDescriptorSets", self.handle, 1, write, 0, 0)
        return made, layout

    def record(self, code: bytes, entry: str, buffers: list[Buffer], pushed: bytes, constants: dict[int, int],
               groups: list[int]) -> int:
        """Return a command buffer with one dispatch."""
        descriptors, set_layout = self.descriptors(buffers)
        layout = self.create("PipelineLayout", 30, "IIPIP", 0, 1, self.pack("Q", set_layout), 1,
                             self.pack("III", COMPUTE_STAGE, 0, len(pushed)))
        entries = b"".join(struct.pack("IIN", key, 4 * i, 4) for i, key in enumerate(constants))
        values = self.pack("IPNP", len(constants), self.keep(entries), 4 * len(constants),
                           self.pack(f"{len(constants)}I", *constants.values()))
        module = self.create("ShaderModule", 16, "INP", 0, len(code), self.keep(code))
        request = self.pack("IPI0PIPIIQPPQQi", 29, 0, 0, 18, 0, 0, COMPUTE_STAGE, module, self.keep(entry.encode()), values,
                            layout, 0, -1)
        pipeline = self.make("vkCreateComputePipelines", self.handle, 0, 1, request, 0)
        pool = self.create("CommandPool", 39, "II", 0, 0)
        commands = self.make("vkAllocateCommandBuffers", self.handle, self.pack("IPQII", 40, 0, pool, 0, 1))
        self.call("vkBeginCommandBuffer", commands, self.pack("IPIP", 42, 0, 0, 0))
        self.call("vkCmdBindPipeline", commands, COMPUTE_PIPELINE, pipeline)
        self.call("vkCmdBindDescriptorSets", commands, COMPUTE_PIPELINE, layout, 0, 1, self.pack("Q", descriptors), 0, 0)
        self.call("vkCmdPushConstants", commands, layout, COMPUTE_STAGE, 0, len(pushed), self.keep(pushed))
        self.call("vkCmdDispatch", commands, *groups)
        self.call("vkEndCommandBuffer", commands)
        return commands

    def run(self, commands: int) -> float:
        """Return the seconds that the commands take."""
        submission = self.pack("IPIPPIPIP", 4, 0, 0, 0, 0, 1, self.pack("P", commands), 0, 0)
        start = time.perf_counter()
        self.call("vkQueueSubmit", self.queue, 1, submission, 0)
        self.call("vkQueueWaitIdle", self.queue)
        return time.perf_counter() - start
