package dev.spirula.reflect.scan;

import dev.spirula.reflect.ArgumentPlace;
import dev.spirula.reflect.EntryPoint;
import dev.spirula.reflect.EntryPoint.Stage;
import dev.spirula.reflect.ImplicitArgument;
import dev.spirula.reflect.KernelArgument;
import dev.spirula.reflect.KernelArgument.Kind;
import dev.spirula.reflect.StageVariable;
import dev.spirula.spirv.BuiltIn;
import dev.spirula.spirv.Conventions;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.ExecutionMode;
import dev.spirula.spirv.ExecutionModel;
import dev.spirula.spirv.FunctionParameterAttribute;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.StorageClass;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Describes the entry points, with their modes and their arguments. */
final class EntryPointScan {
    private static final Pattern WAVE_SIZE = Pattern.compile(
            Pattern.quote(Conventions.WAVE_SIZE_PREFIX) + "(?s)(.*)\\.(\\d{1,4}),(\\d{1,4}),(\\d{1,4})");
    private static final int DIMENSIONS = 3;

    private record Entry(
            String name,
            Stage stage,
            List<Integer> workGroupSize,
            List<OptionalInt> workGroupSizeIds,
            List<EntryPoint.Mode> modes,
            List<Integer> waveSize,
            List<KernelArgument> arguments,
            List<ImplicitArgument> implicitArguments,
            List<StageVariable> inputs,
            List<StageVariable> outputs)
            implements EntryPoint {}

    private record StatedMode(String name, List<Integer> operands) implements EntryPoint.Mode {}

    record Argument(String name, Kind kind, String type, long size, Optional<ArgumentPlace> placement)
            implements KernelArgument {}

    /** One dimension of a work-group. */
    private record Extent(int size, OptionalInt specializationId) {}

    private final ModuleIndex module;
    private final ConstantValues constants;
    private final TypeFacts types;
    private final KernelInterfaceScan kernels;
    private final Map<String, List<Integer>> waveSizes = new HashMap<>();

    /** The constant that is decorated as {@code WorkgroupSize}, which overrides the mode of every entry point. */
    private final Optional<ScannedInstruction> commonSize;

    EntryPointScan(ModuleIndex module, ConstantValues constants, TypeFacts types, KernelInterfaceScan kernels) {
        this.module = module;
        this.constants = constants;
        this.types = types;
        this.kernels = kernels;
        this.commonSize = module.declarations().stream()
                .filter(ConstantValues::isComposite)
                .filter(constant -> module.notes(constant).has(Decoration.BuiltIn, BuiltIn.WorkgroupSize))
                .findFirst();
        for (ScannedInstruction string : module.all(Op.String)) {
            Matcher match = WAVE_SIZE.matcher(string.string(1));
            if (match.matches()) {
                waveSizes.put(
                        match.group(1),
                        Stream.of(2, 3, 4)
                                .map(match::group)
                                .map(Integer::valueOf)
                                .toList());
            }
        }
    }

    List<EntryPoint> entryPoints() {
        return module.all(Op.EntryPoint).stream().map(this::entryPoint).toList();
    }

    private EntryPoint entryPoint(ScannedInstruction entry) {
        int function = entry.operand(1);
        String name = module.item(entry.string(2));
        Stage stage = stage(entry.operand(0));
        boolean isKernel = kernels.isKernel(function);
        boolean hasVariables = types.isShader() && !isKernel;
        StageVariableScan variables = new StageVariableScan(module, types);
        List<ScannedInstruction> modes = module.executionModes(function);
        List<Extent> extents = isKernel ? List.of() : extents(stage, modes);
        boolean isSpecialized =
                extents.stream().anyMatch(extent -> extent.specializationId().isPresent());
        return new Entry(
                name,
                stage,
                isKernel
                        ? kernels.requiredSize(function)
                        : extents.stream().map(Extent::size).toList(),
                isSpecialized ? extents.stream().map(Extent::specializationId).toList() : List.of(),
                modes.stream().map(this::mode).toList(),
                waveSizes.getOrDefault(name, List.of()),
                isKernel
                        ? kernels.arguments(function)
                        : module.parameters(function).stream()
                                .map(this::argument)
                                .toList(),
                kernels.implicitArguments(function),
                hasVariables ? variables.of(entry, StorageClass.Input) : List.of(),
                hasVariables ? variables.of(entry, StorageClass.Output) : List.of());
    }

    static Stage stage(int model) {
        return switch (model) {
            case ExecutionModel.Kernel -> Stage.KERNEL;
            case ExecutionModel.GLCompute -> Stage.COMPUTE;
            case ExecutionModel.Vertex -> Stage.VERTEX;
            case ExecutionModel.Fragment -> Stage.FRAGMENT;
            case ExecutionModel.TessellationControl -> Stage.TESSELLATION_CONTROL;
            case ExecutionModel.TessellationEvaluation -> Stage.TESSELLATION_EVALUATION;
            case ExecutionModel.Geometry -> Stage.GEOMETRY;
            case ExecutionModel.TaskEXT, ExecutionModel.TaskNV -> Stage.TASK;
            case ExecutionModel.MeshEXT, ExecutionModel.MeshNV -> Stage.MESH;
            case ExecutionModel.RayGenerationKHR -> Stage.RAY_GENERATION;
            case ExecutionModel.IntersectionKHR -> Stage.INTERSECTION;
            case ExecutionModel.AnyHitKHR -> Stage.ANY_HIT;
            case ExecutionModel.ClosestHitKHR -> Stage.CLOSEST_HIT;
            case ExecutionModel.MissKHR -> Stage.MISS;
            case ExecutionModel.CallableKHR -> Stage.CALLABLE;
            default -> Stage.OTHER;
        };
    }

    private EntryPoint.Mode mode(ScannedInstruction mode) {
        List<Integer> operands = mode.opcode() == Op.ExecutionMode
                ? mode.operandsFrom(2)
                : IntStream.range(2, mode.operandCount())
                        .mapToObj(index -> (int) constants.operand(mode, index))
                        .toList();
        return new StatedMode(ModuleIndex.enumerantName("ExecutionMode", mode.operand(1)), operands);
    }

    private List<Extent> extents(Stage stage, List<ScannedInstruction> modes) {
        if (commonSize.isPresent() && (stage == Stage.COMPUTE || stage == Stage.TASK || stage == Stage.MESH)) {
            return extentsIn(commonSize.get(), true);
        }
        for (ScannedInstruction mode : modes) {
            if (mode.operand(1) == ExecutionMode.LocalSize || mode.operand(1) == ExecutionMode.LocalSizeId) {
                return extentsIn(mode, mode.operand(1) == ExecutionMode.LocalSizeId);
            }
        }
        return List.of();
    }

    /** In a mode and in a composite alike, the sizes begin at the third operand. */
    private List<Extent> extentsIn(ScannedInstruction sizes, boolean areIds) {
        return IntStream.range(2, 2 + DIMENSIONS)
                .mapToObj(index -> areIds
                        ? new Extent(
                                (int) constants.operand(sizes, index),
                                module.notes(sizes.operand(index)).value(Decoration.SpecId))
                        : new Extent(sizes.operand(index), OptionalInt.empty()))
                .toList();
    }

    private KernelArgument argument(ScannedInstruction parameter) {
        boolean copied = module.notes(parameter).has(Decoration.FuncParamAttr, FunctionParameterAttribute.ByVal);
        ScannedInstruction type = copied ? module.pointee(parameter) : module.type(parameter, 0);
        Kind kind = copied ? Kind.VALUE : kind(type);
        return new Argument(
                module.item(module.notes(parameter).name()),
                kind,
                types.spell(type),
                kind == Kind.VALUE ? types.size(type) : 0,
                Optional.empty());
    }

    private static Kind kind(ScannedInstruction type) {
        return switch (type.opcode()) {
            case Op.TypeBool, Op.TypeInt, Op.TypeFloat, Op.TypeVector, Op.TypeArray, Op.TypeStruct -> Kind.VALUE;
            case Op.TypePointer, Op.TypeUntypedPointerKHR -> pointerKind(type.operand(1));
            case Op.TypeImage -> Kind.IMAGE;
            case Op.TypeSampler -> Kind.SAMPLER;
            case Op.TypePipe -> Kind.PIPE;
            case Op.TypeQueue -> Kind.QUEUE;
            default -> Kind.OTHER;
        };
    }

    private static Kind pointerKind(int storageClass) {
        return switch (storageClass) {
            case StorageClass.CrossWorkgroup, StorageClass.DeviceOnlyINTEL, StorageClass.HostOnlyINTEL ->
                Kind.GLOBAL_POINTER;
            case StorageClass.UniformConstant -> Kind.CONSTANT_POINTER;
            case StorageClass.Workgroup -> Kind.LOCAL_POINTER;
            default -> Kind.OTHER;
        };
    }
}
