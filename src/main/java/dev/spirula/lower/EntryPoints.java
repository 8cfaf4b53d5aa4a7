package dev.spirula.lower;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Refusals;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.lower.emit.Directive;
import dev.spirula.lower.emit.ModuleEmitter;
import dev.spirula.lower.extension.FastMathDefaults;
import dev.spirula.lower.extension.KernelHints;
import dev.spirula.lower.kernel.KernelModes;
import dev.spirula.lower.shader.ExecutionModes;
import dev.spirula.lower.shader.SharedUses;
import dev.spirula.lower.shader.WaveSizes;
import dev.spirula.spirv.ExecutionMode;
import dev.spirula.spirv.ExecutionModel;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.target.Stage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Declares the entry points, with the execution modes that their attributes and metadata ask for. */
final class EntryPoints {
    private final ModuleEmitter module;

    /** Null in a module of shaders. */
    private final @Nullable KernelModes kernelModes;

    /** Each entry point's modes. Those from {@code !spirv.ExecutionMode} come first and take precedence. */
    private final Map<Function, List<Directive>> modes = new LinkedHashMap<>();

    private final Set<String> names = new HashSet<>();

    private final SharedUses sharedUses;

    private EntryPoints(ModuleEmitter module) {
        this.sharedUses = new SharedUses(module.ir());
        this.module = module;
        this.kernelModes = module.target().runsOnVulkan() ? null : new KernelModes(module);
    }

    static void declare(ModuleEmitter module) {
        EntryPoints entryPoints = new EntryPoints(module);
        for (Function function : module.ir().definitions()) {
            if (function.isEntryPoint()) {
                entryPoints.modes.put(function, new ArrayList<>());
            }
        }
        entryPoints.readStatedModes();
        Refusals refusals = new Refusals();
        for (Map.Entry<Function, List<Directive>> entry : entryPoints.modes.entrySet()) {
            try {
                entryPoints.declare(entry.getKey(), entry.getValue());
            } catch (InputException e) {
                refusals.add(e.orAt(entry.getKey().position()));
            }
        }
        refusals.throwIfAny();
    }

    private void readStatedModes() {
        for (MetadataNode node : module.ir().namedMetadata("spirv.ExecutionMode")) {
            // An optimiser leaves null where it has removed the function.
            List<Directive> own =
                    node.operand(0) instanceof Metadata.OfConstant owner ? modes.get(owner.value()) : null;
            if (own != null) {
                int mode = (int) node.integerAt(1, "an execution mode");
                if (KernelHints.isDropped(mode, module.environment())) {
                    continue;
                }
                Directive stated = mode == ExecutionMode.FPFastMathDefault
                        ? FastMathDefaults.parse(node, module)
                        : Directive.parse(node, 2, Directive.EXECUTION_MODE, mode, module);
                own.add(stated);
            }
        }
    }

    private void declare(Function function, List<Directive> own) {
        if (!function.signature().result().isVoid()) {
            throw new InputException("entry point '" + function.name() + "' must return void");
        }
        int model;
        if (kernelModes == null) {
            addShaderModes(function, own);
            WaveSizes.declare(module, function);
            model = Stage.of(function).executionModel();
        } else {
            kernelModes.addTo(own, function);
            model = ExecutionModel.Kernel;
        }
        int id = module.symbols().function(function).id();
        if (!names.add(model + " " + function.name())) {
            throw new InputException("two entry points are named '" + function.name() + "'");
        }
        module.spirv().entryPoint(model, id, function.name(), preservedIds());
        for (Directive mode : own) {
            check(mode, model);
            module.spirv().executionMode(id, mode.number(), mode.operands());
        }
    }

    private int[] preservedIds() {
        Words ids = new Words();
        for (GlobalVariable variable : module.shaders().preserved()) {
            ids.add(module.symbols().variable(variable));
        }
        return ids.toArray();
    }

    private static void check(Directive mode, int model) {
        if (!suits(mode.number(), model)) {
            String name =
                    Grammar.require(Directive.EXECUTION_MODE, mode.number()).name();
            throw new InputException("the execution mode " + name + " is for another kind of entry point");
        }
        for (int size : mode.operands()) {
            if (size == 0 && mode.number() == ExecutionMode.LocalSize) {
                throw new InputException("the size of a work-group cannot be zero");
            }
        }
    }

    private static boolean suits(int mode, int model) {
        if (mode == ExecutionMode.LocalSize || mode == ExecutionMode.LocalSizeId) {
            return model == ExecutionModel.Kernel || model == ExecutionModel.GLCompute;
        }
        boolean isForPixels = mode >= ExecutionMode.PixelCenterInteger
                && mode <= ExecutionMode.DepthUnchanged
                && mode != ExecutionMode.PointMode
                && mode != ExecutionMode.Xfb;
        boolean isForPrimitives = mode <= ExecutionMode.VertexOrderCcw
                || mode == ExecutionMode.PointMode
                || (mode >= ExecutionMode.InputPoints && mode <= ExecutionMode.OutputTriangleStrip);
        return !isForPrimitives && (!isForPixels || model == ExecutionModel.Fragment);
    }

    private void addShaderModes(Function entryPoint, List<Directive> own) {
        if (!entryPoint.parameters().isEmpty()) {
            throw new InputException(
                    "the entry point of a shader takes no parameters: its inputs are global variables");
        }
        for (Directive mode : ExecutionModes.of(module, module.shaders().of(entryPoint), sharedUses)) {
            mode.addUnlessStated(own);
        }
    }
}
