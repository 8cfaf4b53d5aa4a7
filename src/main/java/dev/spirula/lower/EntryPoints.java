package dev.spirula.lower;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.FloatType;
import dev.spirula.ir.Function;
import dev.spirula.ir.IntType;
import dev.spirula.ir.Metadata;
import dev.spirula.ir.MetadataNode;
import dev.spirula.ir.Type;
import dev.spirula.lower.emit.Decorations;
import dev.spirula.lower.emit.ModuleEmitter;
import dev.spirula.lower.emit.Shader;
import dev.spirula.lower.extension.FastMathDefaults;
import dev.spirula.lower.extension.KernelHints;
import dev.spirula.lower.shader.ExecutionModes;
import dev.spirula.spirv.ExecutionMode;
import dev.spirula.spirv.ExecutionModel;
import dev.spirula.spirv.Grammar;
import dev.spirula.target.Stage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Declares the entry points, with the execution modes that their attributes and metadata ask for. */
final class EntryPoints {
    private static final int DIMENSIONS = 3;

    /** The element types that {@code VecTypeHint} numbers. */
    private static final List<Type> HINTED_TYPES = List.of(
            IntType.I8, IntType.I16, IntType.I32, IntType.I64, FloatType.HALF, FloatType.FLOAT, FloatType.DOUBLE);

    private final ModuleEmitter module;
    private final boolean allowsFusing;
    private final @Nullable FastMathDefaults fastMathDefaults;

    /** The operands of each entry point's modes. Those that {@code !spirv.ExecutionMode} states come first, and win. */
    private final Map<Function, List<Decorations.Item>> modes = new LinkedHashMap<>();

    private final Set<String> names = new HashSet<>();

    private EntryPoints(ModuleEmitter module) {
        this.module = module;
        this.allowsFusing = ContractionRule.allowsFusing(module);
        this.fastMathDefaults = !module.target().isShader() && FastMath.hasFineControl(module.target())
                ? new FastMathDefaults(module)
                : null;
    }

    static void declare(ModuleEmitter module) {
        EntryPoints entryPoints = new EntryPoints(module);
        for (Function function : module.ir().definitions()) {
            if (function.isEntryPoint()) {
                entryPoints.modes.put(function, new ArrayList<>());
            }
        }
        entryPoints.readStatedModes();
        for (Function function : entryPoints.modes.keySet()) {
            try {
                entryPoints.declare(function);
            } catch (InputException e) {
                throw e.orAt(function.position());
            }
        }
    }

    private void readStatedModes() {
        for (MetadataNode node : module.ir().namedMetadata("spirv.ExecutionMode")) {
            // An optimiser leaves null where it has removed the function.
            if (node.operand(0) instanceof Metadata.OfConstant owner && modes.containsKey(owner.value())) {
                int mode = (int) node.integerAt(1, "an execution mode");
                if (KernelHints.isDropped(mode, module.environment())) {
                    continue;
                }
                int[] operands = mode == ExecutionMode.FPFastMathDefault
                        ? FastMathDefaults.operands(node, module)
                        : Decorations.operands(node, 2, "ExecutionMode", mode, module);
                modesOf((Function) owner.value()).add(new Decorations.Item(mode, operands));
            }
        }
    }

    private void declare(Function function) {
        if (!function.signature().result().isVoid()) {
            throw new InputException("entry point '" + function.name() + "' must return void");
        }
        int model = module.target().isShader() ? addShaderModes(function) : addKernelModes(function);
        int id = module.symbols().function(function).id();
        if (!names.add(model + " " + function.name())) {
            throw new InputException("two entry points are named '" + function.name() + "'");
        }
        module.spirv().entryPoint(model, id, function.name());
        for (Decorations.Item mode : modesOf(function)) {
            check(mode, model);
            module.spirv().executionMode(id, mode.decoration(), mode.operands());
        }
    }

    private static void check(Decorations.Item mode, int model) {
        int number = mode.decoration();
        boolean sizes = number == ExecutionMode.LocalSize || number == ExecutionMode.LocalSizeId;
        boolean forPixels = number >= ExecutionMode.PixelCenterInteger
                && number <= ExecutionMode.DepthUnchanged
                && number != ExecutionMode.PointMode
                && number != ExecutionMode.Xfb;
        if (model == ExecutionModel.Fragment ? sizes : forPixels || (sizes && model == ExecutionModel.Vertex)) {
            String name = Objects.requireNonNull(Grammar.enumerant("ExecutionMode", number))
                    .name();
            throw new InputException("the execution mode " + name + " is for another kind of entry point");
        }
        for (int size : mode.operands()) {
            if (size == 0 && number == ExecutionMode.LocalSize) {
                throw new InputException("the size of a work-group cannot be zero");
            }
        }
    }

    private int addKernelModes(Function kernel) {
        addSizes(kernel, "reqd_work_group_size", ExecutionMode.LocalSize, DIMENSIONS);
        addSizes(kernel, "work_group_size_hint", ExecutionMode.LocalSizeHint, DIMENSIONS);
        addSizes(kernel, "intel_reqd_sub_group_size", ExecutionMode.SubgroupSize, 1);
        addSizes(kernel, "reqd_sub_group_size", ExecutionMode.SubgroupSize, 1);
        MetadataNode hint = kernel.attachments().get("vec_type_hint");
        if (hint != null) {
            Type type = hint.constantAt(0, "!vec_type_hint").type();
            int element = HINTED_TYPES.indexOf(type.scalar());
            if (element >= 0) {
                add(kernel, ExecutionMode.VecTypeHint, (type.isVector() ? type.lanes() << Short.SIZE : 0) | element);
            }
        }
        if (!allowsFusing) {
            add(kernel, ExecutionMode.ContractionOff);
        }
        if (module.target().output().argumentTypeStrings()) {
            ArgumentTypeStrings.declare(module.spirv(), kernel);
        }
        List<Decorations.Item> earlier = List.copyOf(modesOf(kernel));
        for (Decorations.Item mode : KernelHints.of(kernel, module)) {
            if (!Decorations.contain(earlier, mode.decoration())) {
                modesOf(kernel).add(mode);
            }
        }
        if (fastMathDefaults != null) {
            fastMathDefaults.replaceOlderModes(modesOf(kernel));
        }
        return ExecutionModel.Kernel;
    }

    private void addSizes(Function kernel, String attachment, int mode, int count) {
        MetadataNode node = kernel.attachments().get(attachment);
        if (node != null) {
            int[] sizes = new int[count];
            for (int i = 0; i < count; i++) {
                sizes[i] = i < node.size() ? (int) node.integerAt(i, "!" + attachment) : 1;
            }
            add(kernel, mode, sizes);
        }
    }

    private int addShaderModes(Function entryPoint) {
        if (!entryPoint.parameters().isEmpty()) {
            throw new InputException(
                    "the entry point of a shader takes no parameters: its inputs are global variables");
        }
        for (Shader shader : module.shaders().reaching(entryPoint)) {
            if (shader.entryPoint() != entryPoint) {
                throw new InputException("entry point '" + entryPoint.name() + "' is called, which SPIR-V forbids");
            }
            for (Decorations.Item mode : ExecutionModes.of(module, shader)) {
                add(entryPoint, mode.decoration(), mode.operands());
            }
        }
        return Stage.of(entryPoint).executionModel();
    }

    private void add(Function function, int mode, int... operands) {
        if (!Decorations.contain(modesOf(function), mode)) {
            modesOf(function).add(new Decorations.Item(mode, operands));
        }
    }

    private List<Decorations.Item> modesOf(Function function) {
        return Objects.requireNonNull(modes.get(function));
    }
}
