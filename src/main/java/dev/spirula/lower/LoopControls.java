package dev.spirula.lower;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.lower.emit.ModuleEmitter;
import dev.spirula.spirv.LoopControl;
import dev.spirula.spirv.Version;
import dev.spirula.spirv.Words;
import java.util.Map;
import java.util.TreeMap;

/** Turns the hints of an {@code !llvm.loop} node into loop controls: unrolling, dependencies and FPGA hints. */
final class LoopControls {
    static final int[] NONE = {LoopControl.None};

    private static final int UNROLLING = LoopControl.Unroll | LoopControl.DontUnroll | LoopControl.PartialCount;

    private final Instruction branch;
    private final ModuleEmitter module;

    /** The parameters of each control. They are written in the order of the controls' bits. */
    private final Map<Integer, int[]> parameters = new TreeMap<>();

    private int mask;

    private LoopControls(Instruction branch, ModuleEmitter module) {
        this.branch = branch;
        this.module = module;
    }

    /** The loop control mask and its parameters, for the loop whose metadata is on {@code branch}. */
    static int[] of(Instruction branch, ModuleEmitter module) {
        MetadataNode loop = branch.attachments().get(Attachments.LOOP_HINTS);
        if (loop == null) {
            return NONE;
        }
        LoopControls controls = new LoopControls(branch, module);
        for (int i = 1; i < loop.size(); i++) {
            if (loop.operand(i) instanceof MetadataNode hint
                    && hint.kind().isEmpty()
                    && hint.operand(0) instanceof Metadata.Text name) {
                controls.read(name.value(), hint);
            }
        }
        return controls.words();
    }

    private void read(String name, MetadataNode hint) {
        switch (name) {
            case "llvm.loop.unroll.disable" -> unroll(LoopControl.DontUnroll);
            case "llvm.loop.unroll.enable", "llvm.loop.unroll.full" -> unroll(LoopControl.Unroll);
            case "llvm.loop.unroll.count" -> unrollBy(count(hint));
            case "llvm.loop.ivdep.enable" -> offer(LoopControl.DependencyInfinite);
            case "llvm.loop.ivdep.safelen" -> offer(LoopControl.DependencyLength, count(hint));
            case "llvm.loop.ii.count" -> offer(LoopControl.InitiationIntervalALTERA, count(hint));
            case "llvm.loop.max_concurrency.count" -> offer(LoopControl.MaxConcurrencyALTERA, count(hint));
            case "llvm.loop.intel.pipelining.enable" -> offer(LoopControl.PipelineEnableALTERA, count(hint));
            case "llvm.loop.coalesce.enable" -> offer(LoopControl.LoopCoalesceALTERA, 0);
            case "llvm.loop.coalesce.count" -> offer(LoopControl.LoopCoalesceALTERA, count(hint));
            case "llvm.loop.max_interleaving.count" -> offer(LoopControl.MaxInterleavingALTERA, count(hint));
            case "llvm.loop.intel.speculated.iterations.count" ->
                offer(LoopControl.SpeculatedIterationsALTERA, count(hint));
            case "llvm.loop.fusion.disable" -> offer(LoopControl.NoFusionALTERA);
            case "llvm.loop.intel.max_reinvocation_delay.count" ->
                offer(LoopControl.MaxReinvocationDelayALTERA, count(hint));
            default -> {}
        }
    }

    private static int count(MetadataNode hint) {
        return (int) hint.integerAt(1, hint.textAt(0, "a loop hint"));
    }

    private void unrollBy(int count) {
        if (count <= 1) {
            unroll(LoopControl.DontUnroll);
        } else if (module.environment().version().atLeast(Version.V1_4)) {
            unroll(LoopControl.PartialCount, count);
        } else {
            module.ir()
                    .warnings()
                    .add(branch.position(), "the unroll count is dropped; it needs a triple of SPIR-V 1.4 or later");
            unroll(LoopControl.Unroll);
        }
    }

    /** These controls contradict each other, so the first one wins. */
    private void unroll(int control, int... operands) {
        if ((mask & UNROLLING) == 0) {
            offer(control, operands);
        }
    }

    private void offer(int control, int... operands) {
        if (module.environment().allowsEnumerant("LoopControl", control)) {
            mask |= control;
            parameters.put(control, operands);
        }
    }

    private int[] words() {
        Words words = new Words().add(mask);
        for (int[] operands : parameters.values()) {
            words.addAll(operands);
        }
        return mask == 0 ? NONE : words.toArray();
    }
}
