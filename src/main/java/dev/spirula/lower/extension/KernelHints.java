package dev.spirula.lower.extension;

import dev.spirula.ir.Attachments;
import dev.spirula.ir.Attributes;
import dev.spirula.ir.Function;
import dev.spirula.ir.Metadata;
import dev.spirula.ir.MetadataNode;
import dev.spirula.lower.emit.Decorations;
import dev.spirula.spirv.Environment;
import dev.spirula.spirv.ExecutionMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The execution modes of extensions that a kernel's metadata and attributes ask for. */
public final class KernelHints {
    private KernelHints() {}

    public static List<Decorations.Item> of(Function kernel, Environment environment) {
        if (environment.extensions().isEmpty()) {
            return List.of();
        }
        Hints modes = Hints.executionModes(environment);
        Attachments attachments = kernel.attachments();
        modes.copy(attachments, "max_work_group_size", ExecutionMode.MaxWorkgroupSizeINTEL);
        modes.copy(attachments, "max_global_work_dim", ExecutionMode.MaxWorkDimINTEL);
        modes.copy(attachments, "no_global_work_offset", ExecutionMode.NoGlobalOffsetINTEL);
        modes.copy(attachments, "num_simd_work_items", ExecutionMode.NumSIMDWorkitemsINTEL);
        modes.copy(attachments, "scheduler_target_fmax_mhz", ExecutionMode.SchedulerTargetFmaxMhzINTEL);
        modes.copy(attachments, "MaximumRegisters", ExecutionMode.MaximumRegistersINTEL);
        addInterface(attachments.get("ip_interface"), modes);
        Attributes attributes = kernel.attributes().function();
        modes.copy(attributes, "VCSLMSize", ExecutionMode.SharedLocalMemorySizeINTEL);
        modes.copy(attributes, "VCNamedBarrierCount", ExecutionMode.NamedBarrierCountINTEL);
        FloatControlWord.addModes(attributes, modes);
        return modes.items();
    }

    /** The node names the kind of interface, and then perhaps that kind's one option. */
    private static void addInterface(@Nullable MetadataNode node, Hints modes) {
        if (node != null && node.operand(0) instanceof Metadata.Text kind) {
            int option = node.size() > 1 ? 1 : 0;
            switch (kind.value()) {
                case "streaming" -> modes.add(ExecutionMode.StreamingInterfaceINTEL, option);
                case "csr" -> modes.add(ExecutionMode.RegisterMapInterfaceINTEL, option);
                default -> {}
            }
        }
    }
}
