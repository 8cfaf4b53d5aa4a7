package dev.spirula.source.opencl;

import dev.spirula.ir.Value;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.Type;
import dev.spirula.source.builtin.BuiltinCall;
import dev.spirula.spirv.Op;
import dev.spirula.target.operation.SpirvOperations;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code intel_sub_group_avc_<phase>_<operation>}, which is the instruction {@code SubgroupAvc<Phase><Operation>INTEL}.
 * An operation that all phases share exists only for the phase {@code Mce}, and is reached by converting to that.
 */
public final class MotionEstimation {
    private static final String SHARED = "Mce";
    private static final int LUMA_ARGUMENTS = 8;
    private static final int INTERLACED_ARGUMENTS = 5;

    private MotionEstimation() {}

    /** Null if the name is of no instruction. */
    public static @Nullable Value build(BuiltinCall call) {
        String words = camelCase(call.name.rest());
        String phase = words.substring(0, Math.min(SHARED.length(), words.length()));
        String name = overload(words.substring(phase.length()), call.count());
        SpirvOperation own = operation(phase + name);
        if (own != null) {
            return call.apply(own, call.type, name.startsWith("Evaluate") ? withJoinedSampler(call) : call.arguments());
        }
        SpirvOperation shared = operation(SHARED + name);
        return shared == null || call.count() == 0 ? null : throughShared(call, phase, shared);
    }

    private static String camelCase(String name) {
        StringBuilder words = new StringBuilder();
        for (String word : name.split("_", 0)) {
            words.append(word.isEmpty() ? "" : Character.toUpperCase(word.charAt(0)) + word.substring(1));
        }
        return words.toString();
    }

    /** The instructions whose names differ from their function's, mostly to tell its overloads apart. */
    private static String overload(String name, int arguments) {
        return switch (name) {
            case "GetBestInterDistortion" -> "GetBestInterDistortions";
            case "GetInterMinorShapes" -> "GetInterMinorShape";
            case "SetSkcBilinearFilterEnable" -> "SetBilinearFilterEnable";
            case "ConfigureIpe" -> arguments == LUMA_ARGUMENTS ? "ConfigureIpeLuma" : "ConfigureIpeLumaChroma";
            case "EvaluateWithMultiReference" -> arguments == INTERLACED_ARGUMENTS ? name + "Interlaced" : name;
            default ->
                name.replace(
                        "StreamoutMajor",
                        arguments == 2 ? "StreamoutSingleReferenceMajor" : "StreamoutDualReferenceMajor");
        };
    }

    private static @Nullable SpirvOperation operation(String name) {
        return SpirvOperations.named("SubgroupAvc" + name + "INTEL");
    }

    /** The sampler is not an operand of its own, but is joined to each image. */
    private static Value[] withJoinedSampler(BuiltinCall call) {
        int sampler = 0;
        while (!Handles.isNamed(call.argument(sampler).type(), "spirv.Sampler")) {
            sampler++;
        }
        List<Value> operands = new ArrayList<>();
        for (int i = 0; i < call.count(); i++) {
            Value argument = call.argument(i);
            if (Handles.isImage(argument.type())) {
                operands.add(call.apply(
                        Op.VmeImageINTEL,
                        new ImageType(argument.type()).as("spirv.VmeImageINTEL", call.builder.types()),
                        argument,
                        call.argument(sampler)));
            } else if (i != sampler) {
                operands.add(argument);
            }
        }
        return operands.toArray(new Value[0]);
    }

    /** The last argument is a result to read from, or a payload, of which a changed one is returned. */
    private static Value throughShared(BuiltinCall call, String phase, SpirvOperation operation) {
        Value[] operands = call.arguments();
        int last = operands.length - 1;
        boolean isPayload = call.type == operands[last].type();
        String kind = isPayload ? "Payload" : "Result";
        SpirvOperation toShared = operation(phase + "ConvertTo" + SHARED + kind);
        SpirvOperation back = operation(SHARED + "ConvertTo" + phase + kind);
        if (toShared == null || back == null) {
            throw call.refusal("names no phase of motion estimation");
        }
        Type shared = call.builder.types().target("spirv.Avc" + SHARED + kind + "INTEL", List.of(), List.of());
        operands[last] = call.apply(toShared, shared, operands[last]);
        return isPayload
                ? call.apply(back, call.type, call.apply(operation, shared, operands))
                : call.apply(operation, call.type, operands);
    }
}
