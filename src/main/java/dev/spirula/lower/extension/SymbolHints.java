package dev.spirula.lower.extension;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.type.PointerType;
import dev.spirula.lower.emit.Directive;
import dev.spirula.spirv.Capability;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.FunctionParameterAttribute;
import dev.spirula.spirv.grammar.Environment;
import java.util.List;

/** The decorations of extensions that the metadata and attributes of a function, parameter or variable ask for. */
public final class SymbolHints {
    private SymbolHints() {}

    public static List<Directive> of(Function function, Environment environment) {
        if (environment.extensions().isEmpty()) {
            return List.of();
        }
        HintMetadata hints = new HintMetadata(environment, Directive.DECORATION);
        Attributes attributes = function.attributes().function();
        hints.copy(attributes, "referenced-indirectly", Decoration.ReferencedIndirectlyINTEL);
        hints.copy(attributes, "VCFunction", Decoration.VectorComputeFunctionINTEL);
        hints.copy(attributes, "VCStackCall", Decoration.StackCallINTEL);
        hints.copy(attributes, "VCSIMTCall", Decoration.SIMTCallINTEL);
        hints.copy(attributes, "VCCallable", Decoration.VectorComputeCallableFunctionINTEL);
        if (!function.isKernel()) {
            FloatControlWord.addDecorations(attributes, hints);
        }
        addFpgaHints(function.attachments(), hints);
        return hints.items();
    }

    private static void addFpgaHints(Attachments attachments, HintMetadata hints) {
        if (HintMetadata.number(attachments, "stall_enable", 0) != 0) {
            hints.add(Decoration.StallEnableALTERA);
        }
        if (HintMetadata.number(attachments, "stall_free", 0) != 0) {
            hints.add(Decoration.StallFreeALTERA);
        }
        if (attachments.get("prefer_dsp") != null) {
            hints.add(
                    Decoration.MathOpDSPModeALTERA,
                    HintMetadata.number(attachments, "prefer_dsp", 0),
                    HintMetadata.number(attachments, "propagate_dsp_preference", 0));
        }
        if (HintMetadata.number(attachments, "disable_loop_pipelining", 0) != 0) {
            hints.add(Decoration.PipelineEnableALTERA, 0);
        } else {
            hints.copy(attachments, "pipeline_kernel", Decoration.PipelineEnableALTERA);
        }
        hints.copy(attachments, "loop_fuse", Decoration.FuseLoopsInFunctionALTERA);
        hints.copy(attachments, "initiation_interval", Decoration.InitiationIntervalALTERA);
        hints.copy(attachments, "max_concurrency", Decoration.MaxConcurrencyALTERA);
    }

    public static List<Directive> of(Function function, Parameter parameter, Environment environment) {
        if (environment.extensions().isEmpty()) {
            return List.of();
        }
        HintMetadata hints = new HintMetadata(environment, Directive.DECORATION);
        int index = parameter.index();
        Attributes attributes = function.attributes().parameter(index);
        hints.copy(attributes, "VCArgumentIOKind", Decoration.FuncParamIOKindINTEL);
        hints.copy(attributes, "VCMediaBlockIO", Decoration.MediaBlockIOINTEL);
        hints.copy(attributes, "VCSingleElementVector", Decoration.SingleElementVectorINTEL);
        if (parameter.type() instanceof PointerType) {
            addPointerHints(function.attachments(), index, hints, environment);
        }
        return hints.items();
    }

    /** These attachments have a number for each parameter. A buffer without a location has -1. */
    private static void addPointerHints(
            Attachments attachments, int index, HintMetadata hints, Environment environment) {
        int location = HintMetadata.number(attachments, "kernel_arg_buffer_location", index);
        if (location >= 0 && attachments.get("kernel_arg_buffer_location") != null) {
            hints.add(Decoration.BufferLocationALTERA, location);
        }
        if (HintMetadata.number(attachments, "kernel_arg_runtime_aligned", index) != 0
                && environment.allowsCapability(Capability.RuntimeAlignedAttributeALTERA)) {
            hints.add(Decoration.FuncParamAttr, FunctionParameterAttribute.RuntimeAlignedALTERA);
        }
    }

    public static List<Directive> of(GlobalVariable variable, Environment environment) {
        if (environment.extensions().isEmpty()) {
            return List.of();
        }
        HintMetadata hints = new HintMetadata(environment, Directive.DECORATION);
        hints.copy(variable.attributes(), "VCGlobalVariable", Decoration.VectorComputeVariableINTEL);
        hints.copy(variable.attributes(), "VCByteOffset", Decoration.GlobalVariableOffsetINTEL);
        hints.copy(variable.attributes(), "VCSingleElementVector", Decoration.SingleElementVectorINTEL);
        hints.copy(variable.attributes(), "VCVolatile", Decoration.Volatile);
        hints.copy(variable.attachments(), "io_pipe_id", Decoration.IOPipeStorageALTERA);
        return hints.items();
    }
}
