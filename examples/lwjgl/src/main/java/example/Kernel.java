package example;

import static org.lwjgl.system.MemoryStack.*;
import static org.lwjgl.vulkan.VK13.*;

import dev.spirula.Result;
import dev.spirula.reflect.ArgumentPlace;
import dev.spirula.reflect.EntryPoint;
import dev.spirula.reflect.ImplicitArgument;
import dev.spirula.reflect.Reflection;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.lwjgl.vulkan.*;

/** An OpenCL kernel on Vulkan. What {@code clSetKernelArg} and OpenCL itself would pass goes where reflection says. */
final class Kernel {
    private final Gpu gpu;
    private final Result module;
    private final EntryPoint entry;
    private final Layout layout;
    private final Map<Integer, Integer> specializations = new TreeMap<>();

    Kernel(Gpu gpu, Result module, String name) {
        this.gpu = gpu;
        this.module = module;
        Reflection reflection = module.reflection();
        entry = reflection.entryPoints().stream()
                .filter(kernel -> kernel.name().equals(name)).findFirst().orElseThrow();
        layout = new Layout(gpu, List.of(reflection), List.of(entry));
    }

    void setBuffer(int argument, Gpu.Buffer buffer) {
        ArgumentPlace place = placeOf(argument);
        layout.putBuffer(place.set(), place.binding(), buffer);
    }

    void setLocalMemory(int argument, int bytes) {
        ArgumentPlace place = placeOf(argument);
        put(place, Math.ceilDiv(bytes, (int) place.size()));
    }

    void setFloat(int argument, float value) {
        put(placeOf(argument), Float.floatToRawIntBits(value));
    }

    private ArgumentPlace placeOf(int argument) {
        return entry.arguments().get(argument).placement().orElseThrow();
    }

    /** Runs a range of one dimension, which must be a whole number of work-groups, as one dispatch. */
    void run(int globalSize, int localSize) {
        int groups = globalSize / localSize;
        for (ImplicitArgument implicit : entry.implicitArguments()) {
            ArgumentPlace place = implicit.placement();
            switch (implicit.kind()) {
                case WORK_GROUP_SIZE, ENQUEUED_LOCAL_SIZE -> put(place, localSize, 1, 1);
                case DIMENSIONS -> put(place, 1);
                case GLOBAL_SIZE -> put(place, globalSize, 1, 1);
                case GROUP_COUNT -> put(place, groups, 1, 1);
                case GLOBAL_OFFSET, REGION_OFFSET, REGION_GROUP_OFFSET -> put(place, 0, 0, 0);
                case CONSTANTS -> {
                    Gpu.Buffer buffer = gpu.buffer(place.size(), VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);
                    buffer.bytes().put(0, HexFormat.of().parseHex(implicit.data()));
                    layout.putBuffer(place.set(), place.binding(), buffer);
                }
                default -> throw new UnsupportedOperationException(implicit.kind().name());
            }
        }
        long pipeline = pipeline();
        gpu.run(commands -> {
            layout.bind(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
            vkCmdDispatch(commands, groups, 1, 1);
        });
    }

    private void put(ArgumentPlace place, int... words) {
        for (int i = 0; i < words.length; i++) {
            switch (place.kind()) {
                case PUSH_CONSTANTS -> layout.pushConstants.putInt((int) place.offset() + i * Integer.BYTES, words[i]);
                case SPECIALIZATION_CONSTANTS -> specializations.put(place.specializationIds().get(i), words[i]);
                default -> throw new UnsupportedOperationException(place.kind().name());
            }
        }
    }

    private long pipeline() {
        var ids = VkSpecializationMapEntry.calloc(specializations.size(), stackGet());
        ByteBuffer values = stackMalloc(specializations.size() * Integer.BYTES);
        specializations.forEach((id, value) -> {
            ids.get().set(id, values.position(), Integer.BYTES);
            values.putInt(value);
        });
        var info = VkComputePipelineCreateInfo.calloc(1, stackGet()).sType$Default().layout(layout.handle);
        gpu.stage(info.stage(), module, entry);
        info.stage().pSpecializationInfo(VkSpecializationInfo.calloc(stackGet()).set(ids.flip(), values.flip()));
        return gpu.create(
                out -> vkCreateComputePipelines(gpu.device, VK_NULL_HANDLE, info, null, out), VK10::vkDestroyPipeline);
    }
}
