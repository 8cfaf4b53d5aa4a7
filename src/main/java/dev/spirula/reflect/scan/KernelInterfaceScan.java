package dev.spirula.reflect.scan;

import dev.spirula.reflect.ArgumentPlace;
import dev.spirula.reflect.Binding;
import dev.spirula.reflect.ImplicitArgument;
import dev.spirula.reflect.ImplicitArgument.Kind;
import dev.spirula.reflect.KernelArgument;
import dev.spirula.reflect.PrintfFormat;
import dev.spirula.spirv.ClspvReflection;
import dev.spirula.spirv.Op;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes kernels on Vulkan, from the module's instructions of NonSemantic.ClspvReflection. */
final class KernelInterfaceScan {
    private static final String IMPORT = "NonSemantic.ClspvReflection.";
    private static final int ADDRESS_CONSTANT = 0x119D;

    private record Place(
            ArgumentPlace.Kind kind,
            Optional<Binding.Kind> descriptor,
            int set,
            int binding,
            long offset,
            long size,
            List<Integer> specializationIds)
            implements ArgumentPlace {}

    private record Implicit(Kind kind, ArgumentPlace placement, OptionalInt argument, String data)
            implements ImplicitArgument {}

    private record Format(int id, String text, List<Integer> argumentSizes) implements PrintfFormat {}

    /** One instruction. Its operands count from the first after the instruction's number. */
    private record Entry(ScannedInstruction instruction, ModuleIndex module, ConstantValues constants) {
        private static final int FIRST = 4;

        int number() {
            return instruction.operand(FIRST - 1);
        }

        int count() {
            return instruction.operandCount() - FIRST;
        }

        int id(int index) {
            return instruction.operand(FIRST + index);
        }

        int integer(int index) {
            return (int) constants.operand(instruction, FIRST + index);
        }

        long unsigned(int index) {
            return Integer.toUnsignedLong(integer(index));
        }

        List<Integer> integers(int from, int to) {
            return IntStream.range(from, to).mapToObj(this::integer).toList();
        }

        String text(int index) {
            ScannedInstruction string = module.operand(instruction, FIRST + index);
            if (string.opcode() != Op.String) {
                throw ModuleIndex.mustBe(instruction, FIRST + index, "a string");
            }
            return module.item(string.string(1));
        }

        String hexadecimal(int index) {
            String digits = text(index);
            if (digits.length() % 2 != 0 || !digits.chars().allMatch(HexFormat::isHexDigit)) {
                throw ModuleIndex.mustBe(instruction, FIRST + index, "bytes in hexadecimal");
            }
            return digits;
        }
    }

    private final Allowance allowance;
    private final Map<Integer, Entry> byId = new HashMap<>();
    private final Map<Integer, List<Entry>> byKernel = new HashMap<>();
    private final List<ImplicitArgument> ofModule = new ArrayList<>();
    private final List<PrintfFormat> formats = new ArrayList<>();

    KernelInterfaceScan(ModuleIndex module, ConstantValues constants) {
        this.allowance = module.allowance();
        Set<Integer> imports = module.all(Op.ExtInstImport).stream()
                .filter(set -> set.string(1).startsWith(IMPORT))
                .map(ScannedInstruction::result)
                .collect(Collectors.toSet());
        for (ScannedInstruction instruction : module.all(Op.ExtInst)) {
            if (imports.contains(instruction.operand(2))) {
                add(new Entry(instruction, module, constants));
            }
        }
    }

    private void add(Entry entry) {
        byId.put(entry.instruction().result(), entry);
        Entry first = byId.get(entry.id(0));
        if (entry.number() == ClspvReflection.Kernel) {
            byKernel.put(entry.id(0), new ArrayList<>());
        } else if (first != null && first.number() == ClspvReflection.Kernel) {
            Objects.requireNonNull(byKernel.get(first.id(0))).add(entry);
        } else if (entry.number() == ClspvReflection.PrintfInfo) {
            formats.add(new Format(entry.integer(0), entry.text(1), entry.integers(2, entry.count())));
        } else if (entry.number() != ClspvReflection.ArgumentInfo
                && entry.number() != ClspvReflection.WorkgroupVariableSize) {
            ofModule.add(ofModule(entry));
        }
    }

    boolean isKernel(int function) {
        return byKernel.containsKey(function);
    }

    List<PrintfFormat> formats() {
        return List.copyOf(formats);
    }

    private Stream<Entry> entriesOf(int function) {
        List<Entry> entries = byKernel.getOrDefault(function, List.of());
        allowance.spend((long) Allowance.ITEM * entries.size());
        return entries.stream();
    }

    List<Integer> requiredSize(int function) {
        return entriesOf(function)
                .filter(entry -> entry.number() == ClspvReflection.PropertyRequiredWorkgroupSize)
                .limit(1)
                .flatMap(entry -> entry.integers(1, 4).stream())
                .toList();
    }

    // Arguments. Their operands are the kernel, the ordinal, the place, and perhaps what the source says.

    List<KernelArgument> arguments(int function) {
        return entriesOf(function)
                .filter(entry -> placeOfArgument(entry) != null)
                .sorted(Comparator.comparingInt(entry -> entry.integer(1)))
                .map(this::argument)
                .toList();
    }

    private KernelArgument argument(Entry entry) {
        ArgumentPlace place = Objects.requireNonNull(placeOfArgument(entry));
        Entry last = byId.get(entry.id(entry.count() - 1));
        Entry info = last != null && last.number() == ClspvReflection.ArgumentInfo ? last : null;
        boolean isConstant = info != null && info.count() > 2 && info.integer(2) == ADDRESS_CONSTANT;
        KernelArgument.Kind kind = switch (entry.number()) {
            case ClspvReflection.ArgumentPodPushConstant,
                    ClspvReflection.ArgumentPodUniform,
                    ClspvReflection.ArgumentPodStorageBuffer -> KernelArgument.Kind.VALUE;
            case ClspvReflection.ArgumentStorageBuffer,
                    ClspvReflection.ArgumentUniform,
                    ClspvReflection.ArgumentPointerPushConstant,
                    ClspvReflection.ArgumentPointerUniform ->
                isConstant ? KernelArgument.Kind.CONSTANT_POINTER : KernelArgument.Kind.GLOBAL_POINTER;
            case ClspvReflection.ArgumentWorkgroup -> KernelArgument.Kind.LOCAL_POINTER;
            case ClspvReflection.ArgumentSampler -> KernelArgument.Kind.SAMPLER;
            default -> KernelArgument.Kind.IMAGE;
        };
        String type = switch (kind) {
            case VALUE -> "int8[" + place.size() + "]";
            case IMAGE -> "image";
            case SAMPLER -> "sampler";
            default -> "pointer";
        };
        return new EntryPointScan.Argument(
                info == null ? "" : info.text(0),
                kind,
                type,
                kind == KernelArgument.Kind.VALUE ? place.size() : 0,
                Optional.of(place));
    }

    private static @Nullable ArgumentPlace placeOfArgument(Entry entry) {
        return switch (entry.number()) {
            case ClspvReflection.ArgumentStorageBuffer -> descriptor(Binding.Kind.STORAGE_BUFFER, entry, 2, 0);
            case ClspvReflection.ArgumentUniform -> descriptor(Binding.Kind.UNIFORM_BUFFER, entry, 2, 0);
            case ClspvReflection.ArgumentSampledImage -> descriptor(Binding.Kind.SAMPLED_IMAGE, entry, 2, 0);
            case ClspvReflection.ArgumentStorageImage -> descriptor(Binding.Kind.STORAGE_IMAGE, entry, 2, 0);
            case ClspvReflection.ArgumentUniformTexelBuffer ->
                descriptor(Binding.Kind.UNIFORM_TEXEL_BUFFER, entry, 2, 0);
            case ClspvReflection.ArgumentStorageTexelBuffer ->
                descriptor(Binding.Kind.STORAGE_TEXEL_BUFFER, entry, 2, 0);
            case ClspvReflection.ArgumentSampler -> descriptor(Binding.Kind.SAMPLER, entry, 2, 0);
            case ClspvReflection.ArgumentPodPushConstant, ClspvReflection.ArgumentPointerPushConstant ->
                pushed(entry, 2);
            case ClspvReflection.ArgumentPodUniform, ClspvReflection.ArgumentPointerUniform ->
                shared(Binding.Kind.UNIFORM_BUFFER, entry);
            case ClspvReflection.ArgumentPodStorageBuffer -> shared(Binding.Kind.STORAGE_BUFFER, entry);
            case ClspvReflection.ArgumentWorkgroup -> specialized(entry.integers(2, 3), entry.unsigned(3));
            default -> null;
        };
    }

    // What OpenCL would supply

    List<ImplicitArgument> implicitArguments(int function) {
        if (!isKernel(function)) {
            return List.of();
        }
        for (ImplicitArgument shared : ofModule) {
            int ids = shared.placement().specializationIds().size();
            allowance.spend(Allowance.ITEM * (1L + ids) + shared.data().length());
        }
        Stream<ImplicitArgument> own = entriesOf(function)
                .filter(entry -> placeOfArgument(entry) == null
                        && entry.number() != ClspvReflection.PropertyRequiredWorkgroupSize)
                .map(KernelInterfaceScan::ofArgument);
        return Stream.concat(ofModule.stream(), own).toList();
    }

    private static ImplicitArgument ofArgument(Entry entry) {
        boolean isPushed = entry.number() != ClspvReflection.ImageArgumentInfoChannelOrderUniform
                && entry.number() != ClspvReflection.ImageArgumentInfoChannelDataTypeUniform;
        return new Implicit(
                kindOf(entry),
                isPushed ? pushed(entry, 2) : shared(Binding.Kind.UNIFORM_BUFFER, entry),
                OptionalInt.of(entry.integer(1)),
                "");
    }

    private static ImplicitArgument ofModule(Entry entry) {
        ImplicitArgument.Kind kind = kindOf(entry);
        String data = switch (kind) {
            case CONSTANTS, VARIABLES -> entry.hexadecimal(2);
            case LITERAL_SAMPLER -> HexFormat.of().toHexDigits(Integer.reverseBytes(entry.integer(2)));
            default -> "";
        };
        ArgumentPlace place = switch (entry.number()) {
            case ClspvReflection.SpecConstantWorkgroupSize,
                    ClspvReflection.SpecConstantWorkDim,
                    ClspvReflection.SpecConstantGlobalOffset,
                    ClspvReflection.SpecConstantSubgroupMaxSize -> specialized(entry.integers(0, entry.count()), 0);
            case ClspvReflection.ConstantDataStorageBuffer, ClspvReflection.ProgramScopeVariablesStorageBuffer ->
                descriptor(Binding.Kind.STORAGE_BUFFER, entry, 0, data.length() / 2);
            case ClspvReflection.ConstantDataUniform ->
                descriptor(Binding.Kind.UNIFORM_BUFFER, entry, 0, data.length() / 2);
            case ClspvReflection.PrintfBufferStorageBuffer ->
                descriptor(Binding.Kind.STORAGE_BUFFER, entry, 0, entry.unsigned(2));
            case ClspvReflection.LiteralSampler -> descriptor(Binding.Kind.SAMPLER, entry, 0, 0);
            default -> pushed(entry, 0);
        };
        return new Implicit(kind, place, OptionalInt.empty(), data);
    }

    private static ImplicitArgument.Kind kindOf(Entry entry) {
        return switch (entry.number()) {
            case ClspvReflection.SpecConstantWorkgroupSize -> Kind.WORK_GROUP_SIZE;
            case ClspvReflection.SpecConstantWorkDim -> Kind.DIMENSIONS;
            case ClspvReflection.SpecConstantGlobalOffset, ClspvReflection.PushConstantGlobalOffset ->
                Kind.GLOBAL_OFFSET;
            case ClspvReflection.PushConstantGlobalSize -> Kind.GLOBAL_SIZE;
            case ClspvReflection.PushConstantEnqueuedLocalSize -> Kind.ENQUEUED_LOCAL_SIZE;
            case ClspvReflection.PushConstantNumWorkgroups -> Kind.GROUP_COUNT;
            case ClspvReflection.PushConstantRegionOffset -> Kind.REGION_OFFSET;
            case ClspvReflection.PushConstantRegionGroupOffset -> Kind.REGION_GROUP_OFFSET;
            case ClspvReflection.ConstantDataStorageBuffer, ClspvReflection.ConstantDataUniform -> Kind.CONSTANTS;
            case ClspvReflection.ProgramScopeVariablesStorageBuffer -> Kind.VARIABLES;
            case ClspvReflection.PrintfBufferStorageBuffer -> Kind.PRINTF_BUFFER;
            case ClspvReflection.LiteralSampler -> Kind.LITERAL_SAMPLER;
            case ClspvReflection.NormalizedSamplerMaskPushConstant -> Kind.SAMPLER_MASK;
            case ClspvReflection.ImageArgumentInfoChannelOrderPushConstant,
                    ClspvReflection.ImageArgumentInfoChannelOrderUniform -> Kind.CHANNEL_ORDER;
            case ClspvReflection.ImageArgumentInfoChannelDataTypePushConstant,
                    ClspvReflection.ImageArgumentInfoChannelDataTypeUniform -> Kind.CHANNEL_DATA_TYPE;
            default -> Kind.OTHER;
        };
    }

    // Places. Each begins at the operand {@code first}.

    private static ArgumentPlace descriptor(Binding.Kind kind, Entry entry, int first, long size) {
        return new Place(
                ArgumentPlace.Kind.DESCRIPTOR,
                Optional.of(kind),
                entry.integer(first),
                entry.integer(first + 1),
                0,
                size,
                List.of());
    }

    private static ArgumentPlace pushed(Entry entry, int first) {
        return new Place(
                ArgumentPlace.Kind.PUSH_CONSTANTS,
                Optional.empty(),
                0,
                0,
                entry.unsigned(first),
                entry.unsigned(first + 1),
                List.of());
    }

    private static ArgumentPlace shared(Binding.Kind kind, Entry entry) {
        return new Place(
                ArgumentPlace.Kind.SHARED_BUFFER,
                Optional.of(kind),
                entry.integer(2),
                entry.integer(3),
                entry.unsigned(4),
                entry.unsigned(5),
                List.of());
    }

    private static ArgumentPlace specialized(List<Integer> ids, long elementSize) {
        return new Place(ArgumentPlace.Kind.SPECIALIZATION_CONSTANTS, Optional.empty(), 0, 0, 0, elementSize, ids);
    }
}
