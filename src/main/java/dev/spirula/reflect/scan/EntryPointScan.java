package dev.spirula.reflect.scan;

import dev.spirula.reflect.ArgumentPlace;
import dev.spirula.reflect.EntryPoint;
import dev.spirula.reflect.EntryPoint.Stage;
import dev.spirula.reflect.ImplicitArgument;
import dev.spirula.reflect.KernelArgument;
import dev.spirula.reflect.KernelArgument.Kind;
import dev.spirula.reflect.StageVariable;
import dev.spirula.spirv.Conventions;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.ExecutionMode;
import dev.spirula.spirv.ExecutionModel;
import dev.spirula.spirv.FunctionParameterAttribute;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.StorageClass;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Describes the entry points, with their arguments and their stage variables. */
record EntryPointScan(ModuleIndex module, TypeFacts types, KernelInterfaceScan kernels) {
    private static final Pattern WAVE_SIZE = Pattern.compile(
            Pattern.quote(Conventions.WAVE_SIZE_PREFIX) + "(?s)(.*)\\.(\\d{1,4}),(\\d{1,4}),(\\d{1,4})");

    private record Entry(
            String name,
            Stage stage,
            List<Integer> workGroupSize,
            List<Integer> waveSize,
            List<KernelArgument> arguments,
            List<ImplicitArgument> implicitArguments,
            List<StageVariable> inputs,
            List<StageVariable> outputs)
            implements EntryPoint {}

    record Argument(String name, Kind kind, String type, long size, Optional<ArgumentPlace> placement)
            implements KernelArgument {}

    private record Variable(String name, String type, OptionalInt location, Optional<String> builtIn)
            implements StageVariable {}

    List<EntryPoint> entryPoints() {
        return module.all(Op.EntryPoint).stream().map(this::entryPoint).toList();
    }

    private EntryPoint entryPoint(ScannedInstruction entry) {
        int function = entry.operand(1);
        boolean isKernel = kernels.isKernel(function);
        List<ScannedInstruction> variables = types.isShader() && !isKernel ? variables(entry) : List.of();
        return new Entry(
                entry.string(2),
                stage(entry.operand(0)),
                isKernel ? kernels.requiredSize(function) : workGroupSize(function),
                waveSize(entry.string(2)),
                isKernel
                        ? kernels.arguments(function)
                        : module.parameters(function).stream()
                                .map(this::argument)
                                .toList(),
                kernels.implicitArguments(function),
                stageVariables(variables, StorageClass.Input),
                stageVariables(variables, StorageClass.Output));
    }

    private static Stage stage(int model) {
        return switch (model) {
            case ExecutionModel.Kernel -> Stage.KERNEL;
            case ExecutionModel.GLCompute -> Stage.COMPUTE;
            case ExecutionModel.Vertex -> Stage.VERTEX;
            case ExecutionModel.Fragment -> Stage.FRAGMENT;
            default -> throw new IllegalStateException("no stage for execution model " + model);
        };
    }

    private List<Integer> workGroupSize(int function) {
        for (ScannedInstruction mode : module.executionModes(function)) {
            if (mode.operand(1) == ExecutionMode.LocalSize) {
                return mode.operandsFrom(2);
            } else if (mode.operand(1) == ExecutionMode.LocalSizeId) {
                return mode.operandsFrom(2).stream()
                        .map(id -> (int) module.constant(id))
                        .toList();
            }
        }
        return List.of();
    }

    static boolean statesWaveSize(ModuleIndex module) {
        return strings(module).anyMatch(text -> WAVE_SIZE.matcher(text).matches());
    }

    private List<Integer> waveSize(String entryPoint) {
        return strings(module)
                .map(WAVE_SIZE::matcher)
                .filter(match -> match.matches() && match.group(1).equals(entryPoint))
                .flatMap(match -> Stream.of(match.group(2), match.group(3), match.group(4)))
                .map(Integer::valueOf)
                .toList();
    }

    private static Stream<String> strings(ModuleIndex module) {
        return module.all(Op.String).stream().map(string -> string.string(1));
    }

    private KernelArgument argument(ScannedInstruction parameter) {
        boolean copied = module.decorations(parameter.result(), Decoration.FuncParamAttr)
                .contains(FunctionParameterAttribute.ByVal);
        ScannedInstruction type = copied ? module.pointee(parameter) : module.definition(parameter.operand(0));
        Kind kind = copied ? Kind.VALUE : kind(type);
        return new Argument(
                module.name(parameter.result()),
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

    /** The variables follow the name, which ends with the first word whose highest byte is zero. */
    private List<ScannedInstruction> variables(ScannedInstruction entry) {
        return entry.operandsFrom(2).stream()
                .dropWhile(word -> word >>> (Integer.SIZE - Byte.SIZE) != 0)
                .skip(1)
                .map(module::definition)
                .toList();
    }

    /** Sorted by location, with built-ins last. */
    private List<StageVariable> stageVariables(List<ScannedInstruction> variables, int storageClass) {
        return variables.stream()
                .filter(variable -> ModuleIndex.storageClass(variable) == storageClass)
                .map(this::stageVariable)
                .sorted(Comparator.comparingInt(variable -> variable.location().orElse(Integer.MAX_VALUE)))
                .toList();
    }

    private StageVariable stageVariable(ScannedInstruction variable) {
        int id = variable.result();
        Optional<String> builtIn = module.decorations(id, Decoration.BuiltIn).stream()
                .findFirst()
                .map(value -> ModuleIndex.enumerantName("BuiltIn", value));
        return new Variable(
                module.name(id),
                types.spell(module.pointee(variable)),
                module.decoration(id, Decoration.Location),
                builtIn);
    }
}
