package dev.spirula.lower;

import dev.spirula.ir.Attachments;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Metadata;
import dev.spirula.ir.MetadataNode;
import dev.spirula.spirv.Environment;
import dev.spirula.spirv.LoopControl;
import dev.spirula.spirv.Version;

/** Reads the unrolling hints of an {@code !llvm.loop} node. */
final class LoopControls {
    static final int[] NONE = {LoopControl.None};

    private LoopControls() {}

    /** The loop control mask and its parameters, for the loop whose metadata is on {@code branch}. */
    static int[] of(Instruction branch, Environment environment) {
        MetadataNode loop = branch.attachments().get(Attachments.LOOP_HINTS);
        for (int i = 1; loop != null && i < loop.size(); i++) {
            if (loop.operand(i) instanceof MetadataNode hint
                    && hint.kind().isEmpty()
                    && hint.operand(0) instanceof Metadata.Text name) {
                int[] control = control(name.value(), hint, environment);
                if (control != NONE) {
                    return control;
                }
            }
        }
        return NONE;
    }

    private static int[] control(String name, MetadataNode hint, Environment environment) {
        return switch (name) {
            case "llvm.loop.unroll.disable" -> new int[] {LoopControl.DontUnroll};
            case "llvm.loop.unroll.enable", "llvm.loop.unroll.full" -> new int[] {LoopControl.Unroll};
            case "llvm.loop.unroll.count" -> {
                int count = (int) hint.integerAt(1, name);
                if (count <= 1) {
                    yield new int[] {LoopControl.DontUnroll};
                }
                yield environment.version().atLeast(Version.V1_4)
                        ? new int[] {LoopControl.PartialCount, count}
                        : new int[] {LoopControl.Unroll};
            }
            default -> NONE;
        };
    }
}
