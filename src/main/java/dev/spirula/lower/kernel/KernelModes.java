package dev.spirula.lower.kernel;

import dev.spirula.ir.Function;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.Directive;
import dev.spirula.lower.emit.ModuleEmitter;
import dev.spirula.lower.extension.FastMathDefaults;
import dev.spirula.lower.extension.KernelHints;
import dev.spirula.spirv.ExecutionMode;
import dev.spirula.target.OutputOptions.Extra;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The execution modes that a kernel's metadata and attributes ask for. Made once all bodies are lowered. */
public final class KernelModes {
    private static final int DIMENSIONS = 3;

    /** The element types that {@code VecTypeHint} numbers. */
    private static final List<Type> HINTED_TYPES = List.of(
            IntType.I8, IntType.I16, IntType.I32, IntType.I64, FloatType.HALF, FloatType.FLOAT, FloatType.DOUBLE);

    private final ModuleEmitter module;
    private final boolean allowsFusing;
    private final @Nullable FastMathDefaults fastMathDefaults;

    public KernelModes(ModuleEmitter module) {
        this.module = module;
        this.allowsFusing = ContractionRule.allowsFusing(module);
        this.fastMathDefaults = module.target().hasFineFloatControl() ? new FastMathDefaults(module) : null;
    }

    /** Adds to the {@code modes} that the input states. */
    public void addTo(List<Directive> modes, Function kernel) {
        addSizes(modes, kernel, "reqd_work_group_size", ExecutionMode.LocalSize, DIMENSIONS);
        addSizes(modes, kernel, "work_group_size_hint", ExecutionMode.LocalSizeHint, DIMENSIONS);
        addSizes(modes, kernel, "intel_reqd_sub_group_size", ExecutionMode.SubgroupSize, 1);
        addSizes(modes, kernel, "reqd_sub_group_size", ExecutionMode.SubgroupSize, 1);
        addTypeHint(modes, kernel);
        if (!allowsFusing) {
            new Directive(ExecutionMode.ContractionOff).addUnlessStated(modes);
        }
        if (module.target().output().keeps(Extra.ARGUMENT_TYPE_STRINGS)) {
            ArgumentTypeStrings.declare(module.spirv(), kernel);
        }
        // The hints may repeat a mode, once for each width of float.
        List<Directive> earlier = List.copyOf(modes);
        for (Directive hint : KernelHints.of(kernel, module)) {
            if (!Directive.contains(earlier, hint.number())) {
                modes.add(hint);
            }
        }
        if (fastMathDefaults != null) {
            fastMathDefaults.replaceOlderModes(modes);
        }
    }

    private static void addSizes(List<Directive> modes, Function kernel, String attachment, int mode, int count) {
        MetadataNode node = kernel.attachments().get(attachment);
        if (node != null) {
            Directive.ofIntegers(mode, count, node, attachment).addUnlessStated(modes);
        }
    }

    /** The operand has the number of lanes in its upper half. */
    private static void addTypeHint(List<Directive> modes, Function kernel) {
        MetadataNode hint = kernel.attachments().get("vec_type_hint");
        if (hint == null) {
            return;
        }
        Type type = hint.constantAt(0, "!vec_type_hint").type();
        int element = HINTED_TYPES.indexOf(type.scalar());
        if (element >= 0) {
            int lanes = type.isVector() ? type.lanes() : 0;
            new Directive(ExecutionMode.VecTypeHint, lanes << Short.SIZE | element).addUnlessStated(modes);
        }
    }
}
