package dev.spirula.testing;

import dev.spirula.reflect.ArgumentPlace;
import dev.spirula.reflect.Binding;
import dev.spirula.reflect.EntryPoint;
import dev.spirula.reflect.ImplicitArgument;
import dev.spirula.reflect.scan.ModuleScan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.lwjgl.opencl.CL10;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/** One launch of an OpenCL kernel on Vulkan. Everything goes where the module's reflection says. */
final class VulkanKernel extends VulkanCompute {
    /** What a test asks for. {@code printed} receives the buffer of {@code printf}. */
    record Request(byte[] module, String kernel, WorkSize size, List<KernelArgument> arguments, byte[] printed) {}

    private static final int PUSHED_BYTES = 128;
    private static final int SHARED_BYTES = 4096;

    // The fields of a sampler_t.
    private static final int NORMALIZED = 1;
    private static final int ADDRESSING = 0xE;
    private static final int NEAREST = 0x10;
    private static final int LINEAR = 0x20;

    /** By OpenCL's addressing modes: none, clamp to the edge, clamp, repeat and mirrored repeat. */
    private static final int[] ADDRESS_MODES = {
        VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
        VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
        VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_BORDER,
        VK10.VK_SAMPLER_ADDRESS_MODE_REPEAT,
        VK10.VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT
    };

    /** By the types of OpenCL's images of four channels. */
    private static final Map<Integer, Integer> FORMATS = Map.of(
            CL10.CL_FLOAT, VK10.VK_FORMAT_R32G32B32A32_SFLOAT,
            CL10.CL_SIGNED_INT32, VK10.VK_FORMAT_R32G32B32A32_SINT,
            CL10.CL_UNSIGNED_INT32, VK10.VK_FORMAT_R32G32B32A32_UINT);

    private final Request request;
    private final EntryPoint entry;
    private final byte[] pushed = new byte[PUSHED_BYTES];
    private final Map<List<Integer>, byte[]> sharedBuffers = new HashMap<>();
    private final List<Runnable> afterwards = new ArrayList<>();

    VulkanKernel(VkDevice device, MemoryStack stack, DriverResources resources, Request request) {
        super(device, stack, resources);
        this.request = request;
        this.entry = ModuleScan.reflect(Tools.words(request.module())).entryPoints().stream()
                .filter(each -> each.name().equals(request.kernel()))
                .findFirst()
                .orElseThrow();
    }

    @Override
    void record(VkCommandBuffer commands) {
        for (int index = 0; index < request.arguments().size(); index++) {
            pass(commands, index, entry.arguments().get(index).placement().orElseThrow());
        }
        entry.implicitArguments().forEach(this::supply);
        sharedBuffers.forEach(
                (at, data) -> bindBuffer(at.get(0), at.get(1), VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, buffer(data)));
        barrier(commands);
        int[] groups = groups();
        dispatch(
                commands,
                request.module(),
                new Dispatch(request.kernel(), groups[0], groups[1], groups[2], pushed, List.of()));
        barrier(commands);
        afterwards.forEach(Runnable::run);
    }

    private void pass(VkCommandBuffer commands, int index, ArgumentPlace place) {
        switch (request.arguments().get(index)) {
            case KernelArgument.Scalar scalar -> put(place, scalar.data());
            case KernelArgument.Local local -> put(place, Tools.bytes(Math.ceilDiv(local.bytes(), (int) place.size())));
            case KernelArgument.Buffer buffer -> putBuffer(place, buffer.data());
            case KernelArgument.Image image -> putImage(commands, place, image);
            case KernelArgument.Sampler sampler -> {
                boolean isMasked = entry.implicitArguments().stream()
                        .anyMatch(each -> each.kind() == ImplicitArgument.Kind.SAMPLER_MASK
                                && each.argument().orElseThrow() == index);
                putSampler(place, maskOf(sampler) | (isMasked ? NORMALIZED : 0));
            }
        }
    }

    private void supply(ImplicitArgument implicit) {
        ArgumentPlace place = implicit.placement();
        WorkSize size = request.size();
        byte[] data = HexFormat.of().parseHex(implicit.data());
        KernelArgument about = request.arguments().get(implicit.argument().orElse(0));
        switch (implicit.kind()) {
            case WORK_GROUP_SIZE, ENQUEUED_LOCAL_SIZE -> put(place, Tools.bytes(three(size.local(), 1)));
            case DIMENSIONS -> put(place, Tools.bytes(size.global().length));
            case GLOBAL_OFFSET, REGION_OFFSET -> put(place, Tools.bytes(three(size.offset(), 0)));
            case GLOBAL_SIZE -> put(place, Tools.bytes(three(size.global(), 1)));
            case GROUP_COUNT -> put(place, Tools.bytes(groups()));
            case REGION_GROUP_OFFSET -> put(place, Tools.bytes(0, 0, 0));
            case CONSTANTS, VARIABLES -> putBuffer(place, data);
            case PRINTF_BUFFER -> putBuffer(place, request.printed());
            case LITERAL_SAMPLER -> putSampler(place, Tools.words(data)[0]);
            case SAMPLER_MASK -> put(place, Tools.bytes(maskOf((KernelArgument.Sampler) about)));
            case CHANNEL_ORDER -> put(place, Tools.bytes(((KernelArgument.Image) about).channelOrder()));
            case CHANNEL_DATA_TYPE -> put(place, Tools.bytes(((KernelArgument.Image) about).channelType()));
            case OTHER -> throw new AssertionError("the module asks for something unknown");
        }
    }

    private void put(ArgumentPlace place, byte[] data) {
        int length = (int) Math.min(data.length, place.size());
        switch (place.kind()) {
            case PUSH_CONSTANTS -> System.arraycopy(data, 0, pushed, (int) place.offset(), length);
            case SHARED_BUFFER ->
                System.arraycopy(
                        data,
                        0,
                        sharedBuffers.computeIfAbsent(
                                List.of(place.set(), place.binding()), at -> new byte[SHARED_BYTES]),
                        (int) place.offset(),
                        length);
            case SPECIALIZATION_CONSTANTS -> {
                for (int i = 0; i < place.specializationIds().size(); i++) {
                    specialize(place.specializationIds().get(i), Tools.words(data)[i]);
                }
            }
            case DESCRIPTOR -> throw new AssertionError("a value has no descriptor of its own");
        }
    }

    private void putBuffer(ArgumentPlace place, byte[] data) {
        long buffer = buffer(data);
        if (place.kind() == ArgumentPlace.Kind.DESCRIPTOR) {
            bindBuffer(place.set(), place.binding(), VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, buffer);
        } else {
            put(place, KernelArgument.Scalar.of(addressOf(buffer)).data());
        }
    }

    private void putImage(VkCommandBuffer commands, ArgumentPlace place, KernelArgument.Image contents) {
        VulkanImage image = VulkanImage.create(
                this,
                commands,
                FORMATS.getOrDefault(contents.channelType(), VK10.VK_FORMAT_UNDEFINED),
                1,
                VK10.VK_IMAGE_USAGE_SAMPLED_BIT | VK10.VK_IMAGE_USAGE_STORAGE_BIT,
                contents.extent());
        image.fill(this, commands, 0, contents.data());
        afterwards.add(() -> image.readInto(this, commands, contents.data()));
        int type = place.descriptor().orElseThrow() == Binding.Kind.STORAGE_IMAGE
                ? VK10.VK_DESCRIPTOR_TYPE_STORAGE_IMAGE
                : VK10.VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
        bind(
                place.set(),
                place.binding(),
                type,
                write -> write.pImageInfo(VkDescriptorImageInfo.calloc(1, stack)
                        .imageView(image.view())
                        .imageLayout(VulkanImage.LAYOUT)));
    }

    private void putSampler(ArgumentPlace place, int mask) {
        int filter = (mask & LINEAR) != 0 ? VK10.VK_FILTER_LINEAR : VK10.VK_FILTER_NEAREST;
        int mode = ADDRESS_MODES[(mask & ADDRESSING) >> 1];
        long sampler = create(
                VkSamplerCreateInfo.calloc(stack)
                        .sType$Default()
                        .magFilter(filter)
                        .minFilter(filter)
                        .addressModeU(mode)
                        .addressModeV(mode)
                        .addressModeW(mode)
                        .unnormalizedCoordinates((mask & NORMALIZED) == 0),
                VK10::vkCreateSampler,
                VK10::vkDestroySampler);
        bind(
                place.set(),
                place.binding(),
                VK10.VK_DESCRIPTOR_TYPE_SAMPLER,
                write -> write.pImageInfo(VkDescriptorImageInfo.calloc(1, stack).sampler(sampler)));
    }

    private static int maskOf(KernelArgument.Sampler sampler) {
        return (sampler.normalized() ? NORMALIZED : 0)
                | (sampler.addressingMode() - CL10.CL_ADDRESS_NONE) << 1
                | (sampler.filterMode() == CL10.CL_FILTER_LINEAR ? LINEAR : NEAREST);
    }

    private int[] groups() {
        int[] groups = three(request.size().global(), 1);
        Arrays.setAll(groups, axis -> groups[axis] / three(request.size().local(), 1)[axis]);
        return groups;
    }

    private static int[] three(long[] values, int missing) {
        int[] all = new int[3];
        Arrays.setAll(all, axis -> axis < values.length ? (int) values[axis] : missing);
        return all;
    }
}
