package dev.spirula.transform.vulkan;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Refusals;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.analysis.CallGraph;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.spirv.ExecutionMode;
import dev.spirula.target.FloatGuarantee;
import dev.spirula.target.Target;
import dev.spirula.transform.vulkan.FloatNeeds.Mode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Adds to {@code !spirv.ExecutionMode} the modes that each entry point's float operations need. Without them, Vulkan
 * lets a driver lose NaN, infinities, negative zero and subnormals, and round as it likes.
 *
 * <pre>
 * %y = fadd float %x, %x   adds   !{ptr @main, DenormPreserve, 32}, !{ptr @main, RoundingModeRTE, 32}, ...
 * </pre>
 */
public final class StateFloatModes {
    private static final String MODES = "spirv.ExecutionMode";

    private final Target target;
    private final List<MetadataNode> stated;

    private StateFloatModes(IrModule module, Target target) {
        this.target = target;
        this.stated = module.namedMetadata(MODES);
    }

    public static void run(IrModule module, Target target) {
        StateFloatModes pass = new StateFloatModes(module, target);
        List<MetadataNode> all = new ArrayList<>(pass.stated);
        Map<Function, FloatNeeds> needs = new HashMap<>();
        CallGraph graph = new CallGraph();
        List<Function> roots = module.definitions(root -> root.isEntryPoint() || root.isExported());
        Refusals refusals = new Refusals();
        for (Function function : graph.calleesFirst(roots)) {
            FloatNeeds own = new FloatNeeds(function, target);
            for (Instruction call : graph.callsIn(function)) {
                own.addAll(needs.getOrDefault(call.calledFunction(), own));
            }
            needs.put(function, own);
            if (function.isEntryPoint() && !function.isDeclaration()) {
                try {
                    pass.addModes(function, own, all);
                } catch (InputException e) {
                    refusals.add(e);
                }
            } else if (function.isExported() && !own.isEmpty()) {
                module.warnings()
                        .add(
                                function.position(),
                                "only an entry point can state how floats behave, so one in another module that calls"
                                        + " this function must do so itself; or link the IR first");
            }
        }
        refusals.throwIfAny();
        if (!all.isEmpty()) {
            module.namedMetadata().put(MODES, all);
        }
    }

    private void addModes(Function entryPoint, FloatNeeds needs, List<MetadataNode> all) {
        for (Mode mode : Mode.values()) {
            for (int width : FloatNeeds.WIDTHS) {
                Instruction cause = needs.cause(mode, width);
                // LLVM allows flushing but never requires it, so keeping subnormals satisfies both needs.
                boolean yields = mode == Mode.FLUSHED_SUBNORMALS && needs.cause(Mode.KEPT_SUBNORMALS, width) != null;
                if (cause != null && !yields && !isDecided(entryPoint, mode.guarantee, width)) {
                    requireMode(mode, cause);
                    all.add(MetadataNode.tuple(
                            cause.position(),
                            List.of(
                                    new Metadata.OfConstant(entryPoint),
                                    new Metadata.OfConstant(IntConstant.i32(mode.number)),
                                    new Metadata.OfConstant(IntConstant.i32(width)))));
                }
            }
        }
    }

    /** Whether the input already states a mode for this guarantee and width, which then takes precedence. */
    private boolean isDecided(Function entryPoint, FloatGuarantee guarantee, int width) {
        for (MetadataNode node : stated) {
            if (node.operand(0) instanceof Metadata.OfConstant owner && owner.value() == entryPoint) {
                int mode = (int) node.integerAt(1, "an execution mode");
                if (mode == ExecutionMode.FPFastMathDefault
                        ? guarantee == FloatGuarantee.SPECIAL_VALUES
                        : guaranteeOf(mode) == guarantee && node.integerAt(2, "an execution mode") == width) {
                    return true;
                }
            }
        }
        return false;
    }

    private static @Nullable FloatGuarantee guaranteeOf(int mode) {
        return switch (mode) {
            case ExecutionMode.SignedZeroInfNanPreserve -> FloatGuarantee.SPECIAL_VALUES;
            case ExecutionMode.DenormPreserve, ExecutionMode.DenormFlushToZero -> FloatGuarantee.SUBNORMALS;
            case ExecutionMode.RoundingModeRTE, ExecutionMode.RoundingModeRTZ -> FloatGuarantee.ROUNDING;
            default -> null;
        };
    }

    private void requireMode(Mode mode, Instruction cause) {
        if (!target.environment().allowsEnumerant("ExecutionMode", mode.number)) {
            throw new InputException(
                    cause.position(),
                    "this operation must " + mode.guarantee.duty()
                            + ", which needs SPIR-V 1.4 or --spirv-ext=+SPV_KHR_float_controls;"
                            + " fast-math flags or --relax-floats=all do without");
        }
    }
}
