package dev.spirula.lower.builtin;

import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.grammar.Syntax;
import org.jspecify.annotations.Nullable;

/**
 * {@code intel_sub_group_avc_<phase>_<operation>}, which is the instruction {@code SubgroupAvc<Phase><Operation>INTEL}.
 * An operation that all phases share exists only for the phase {@code Mce}, and is reached by converting to that.
 */
final class MotionEstimationBuiltins {
    private static final String PREFIX = "intel_sub_group_avc_";
    private static final String SHARED = "Mce";
    private static final int LUMA_ARGUMENTS = 8;
    private static final int INTERLACED_ARGUMENTS = 5;

    private MotionEstimationBuiltins() {}

    static @Nullable Builtin find(String name, FunctionType type) {
        if (!name.startsWith(PREFIX) || name.length() < PREFIX.length() + SHARED.length()) {
            return null;
        }
        String words = camelCase(name.substring(PREFIX.length()));
        String phase = words.substring(0, Math.min(SHARED.length(), words.length()));
        String operation =
                overload(words.substring(phase.length()), type.parameters().size());
        Syntax own = instruction(phase + operation);
        if (own != null) {
            return operation.startsWith("Evaluate")
                    ? new Builtin("h(h*)", call -> evaluate(call, own.opcode()))
                    : SpirvInstruction.row("_(*)", own.opcode());
        }
        Syntax shared = instruction(SHARED + operation);
        return shared == null ? null : new Builtin("_(_*)", call -> throughShared(call, phase, shared.opcode()));
    }

    private static String camelCase(String name) {
        StringBuilder words = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) != '_') {
                words.append(
                        i == 0 || name.charAt(i - 1) == '_' ? Character.toUpperCase(name.charAt(i)) : name.charAt(i));
            }
        }
        return words.toString();
    }

    /** The instructions whose names differ from their function's, mostly to tell its overloads apart. */
    private static String overload(String operation, int arguments) {
        return switch (operation) {
            case "GetBestInterDistortion" -> "GetBestInterDistortions";
            case "GetInterMinorShapes" -> "GetInterMinorShape";
            case "SetSkcBilinearFilterEnable" -> "SetBilinearFilterEnable";
            case "ConfigureIpe" -> arguments == LUMA_ARGUMENTS ? "ConfigureIpeLuma" : "ConfigureIpeLumaChroma";
            case "EvaluateWithMultiReference" ->
                arguments == INTERLACED_ARGUMENTS ? operation + "Interlaced" : operation;
            default ->
                operation.replace(
                        "StreamoutMajor",
                        arguments == 2 ? "StreamoutSingleReferenceMajor" : "StreamoutDualReferenceMajor");
        };
    }

    private static @Nullable Syntax instruction(String name) {
        return Grammar.instruction("SubgroupAvc" + name + "INTEL");
    }

    /** The sampler is not an operand of its own, but is joined to each image. */
    private static int evaluate(BuiltinCall call, int opcode) {
        int sampler = 0;
        while (call.type(sampler) != call.handle("spirv.Sampler")) {
            sampler++;
        }
        Words operands = new Words();
        for (int i = 0; i < call.count(); i++) {
            if (call.type(i) instanceof TargetType image && image.name().equals("spirv.Image")) {
                Type joined = call.out()
                        .irTypes()
                        .target("spirv.VmeImageINTEL", image.typeParameters(), image.intParameters());
                operands.add(call.out().value(Op.VmeImageINTEL, joined, call.id(i), call.id(sampler)));
            } else if (i != sampler) {
                operands.add(call.id(i));
            }
        }
        return call.result(opcode, operands.toArray());
    }

    /** The last argument is a result to read from, or a payload, of which a changed one is returned. */
    private static int throughShared(BuiltinCall call, String phase, int opcode) {
        int last = call.count() - 1;
        String kind = call.type() == call.type(last) ? "Payload" : "Result";
        Syntax toShared = instruction(phase + "ConvertTo" + SHARED + kind);
        Syntax back = instruction(SHARED + "ConvertTo" + phase + kind);
        if (toShared == null || back == null) {
            throw call.refusal("names no phase of motion estimation");
        }
        Type shared = call.handle("spirv.Avc" + SHARED + kind + "INTEL");
        int[] operands = call.ids();
        operands[last] = call.out().value(toShared.opcode(), shared, operands[last]);
        return call.type() == call.type(last)
                ? call.result(back.opcode(), call.out().value(opcode, shared, operands))
                : call.result(opcode, operands);
    }
}
