package dev.spirula.transform.launch;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.InstructionFilter;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.edit.Tracer;
import dev.spirula.spirv.ClspvReflection;
import dev.spirula.spirv.Op;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Answers the questions about an image's channels. Vulkan has no such query, so the host pushes the answers. */
final class ImageFormats {
    /** OpenCL's enumerants count from these, and SPIR-V's from zero. */
    private static final int FIRST_ORDER = 0x10B0;

    private static final int FIRST_DATA_TYPE = 0x10D0;

    private ImageFormats() {}

    static void replaceIn(IrModule module, Launch launch) {
        replace(
                module,
                launch,
                Op.ImageQueryOrder,
                ClspvReflection.ImageArgumentInfoChannelOrderPushConstant,
                FIRST_ORDER);
        replace(
                module,
                launch,
                Op.ImageQueryFormat,
                ClspvReflection.ImageArgumentInfoChannelDataTypePushConstant,
                FIRST_DATA_TYPE);
    }

    private static void replace(IrModule module, Launch launch, int opcode, int instruction, int first) {
        Map<Parameter, Value> answers = new HashMap<>();
        InstructionFilter isQuery = query -> query.isSpirv(opcode);
        Tracer.Source source = image -> {
            if (!(image instanceof Parameter argument)
                    || !launch.kernel.parameters().contains(argument)) {
                throw new InputException("on Vulkan, it must be known which of the kernel's arguments this image is");
            }
            return answers.computeIfAbsent(argument, key -> launch.askAbout(argument, instruction));
        };
        for (Function function : launch.functions) {
            if (function.anyInstruction(isQuery)) {
                ValueMap<Value> traced = Tracer.traceAll(function, isQuery, 0, source);
                Rewriter.rewrite(
                        module,
                        function,
                        isQuery,
                        (query, builder) -> builder.zextOrTrunc(
                                builder.add(Objects.requireNonNull(traced.get(query)), -first), query.type()));
            }
        }
    }
}
