package dev.spirula.lower.extension;

import dev.spirula.ir.Function;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.lower.emit.Directive;
import dev.spirula.lower.emit.ModuleEmitter;
import dev.spirula.spirv.Capability;
import dev.spirula.spirv.ExecutionMode;
import dev.spirula.spirv.grammar.Enumerant;
import dev.spirula.spirv.grammar.Environment;
import dev.spirula.spirv.grammar.Grammar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The execution modes of extensions that a kernel's metadata and attributes ask for. */
public final class KernelHints {
    private static final String REGISTERS = "RegisterAllocMode";

    private KernelHints() {}

    public static List<Directive> of(Function kernel, ModuleEmitter module) {
        Environment environment = module.environment();
        if (environment.extensions().isEmpty()) {
            return List.of();
        }
        HintMetadata modes = new HintMetadata(environment, Directive.EXECUTION_MODE);
        Attachments attachments = kernel.attachments();
        modes.copy(attachments, "max_work_group_size", ExecutionMode.MaxWorkgroupSizeINTEL);
        modes.copy(attachments, "max_global_work_dim", ExecutionMode.MaxWorkDimINTEL);
        modes.copy(attachments, "no_global_work_offset", ExecutionMode.NoGlobalOffsetINTEL);
        modes.copy(attachments, "num_simd_work_items", ExecutionMode.NumSIMDWorkitemsINTEL);
        modes.copy(attachments, "scheduler_target_fmax_mhz", ExecutionMode.SchedulerTargetFmaxMhzINTEL);
        addRegisters(attachments.get(REGISTERS), modes, module);
        addInterface(attachments.get("ip_interface"), modes);
        Attributes attributes = kernel.attributes().function();
        modes.copy(attributes, "VCSLMSize", ExecutionMode.SharedLocalMemorySizeINTEL);
        modes.copy(attributes, "VCNamedBarrierCount", ExecutionMode.NamedBarrierCountINTEL);
        FloatControlWord.addModes(attributes, modes);
        return modes.items();
    }

    /** Whether a stated execution mode is only a hint, and belongs to an extension that is not allowed. */
    public static boolean isDropped(int mode, Environment environment) {
        return switch (mode) {
            case ExecutionMode.MaxWorkgroupSizeINTEL,
                    ExecutionMode.MaxWorkDimINTEL,
                    ExecutionMode.NoGlobalOffsetINTEL,
                    ExecutionMode.NumSIMDWorkitemsINTEL,
                    ExecutionMode.SchedulerTargetFmaxMhzINTEL,
                    ExecutionMode.StreamingInterfaceINTEL,
                    ExecutionMode.RegisterMapInterfaceINTEL,
                    ExecutionMode.MaximumRegistersINTEL,
                    ExecutionMode.MaximumRegistersIdINTEL,
                    ExecutionMode.NamedMaximumRegistersINTEL ->
                !environment.allowsEnumerant(Directive.EXECUTION_MODE, mode);
            default -> false;
        };
    }

    /** The node holds a count, a policy's name, or a nested node whose count is passed as a constant's id. */
    private static void addRegisters(@Nullable MetadataNode node, HintMetadata modes, ModuleEmitter module) {
        if (node == null || !module.environment().allowsCapability(Capability.RegisterLimitsINTEL)) {
            return;
        }
        if (node.operand(0) instanceof Metadata.Text name) {
            Enumerant policy = Grammar.enumerant("NamedMaximumNumberOfRegisters", name.value());
            if (policy != null) {
                modes.add(ExecutionMode.NamedMaximumRegistersINTEL, policy.value());
            }
        } else if (node.operand(0) instanceof MetadataNode inner) {
            modes.add(ExecutionMode.MaximumRegistersIdINTEL, module.constants().i32((int)
                    inner.integerAt(0, "!" + REGISTERS)));
        } else {
            modes.add(ExecutionMode.MaximumRegistersINTEL, (int) node.integerAt(0, "!" + REGISTERS));
        }
    }

    /** The node names the kind of interface, and then perhaps that kind's one option. */
    private static void addInterface(@Nullable MetadataNode node, HintMetadata modes) {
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
