package dev.spirula.lower.emit;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.TargetType;
import dev.spirula.spirv.AccessQualifier;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.SpirvModule;
import dev.spirula.spirv.Words;
import dev.spirula.target.Target;
import java.util.List;

/** Declares target extension types: images, samplers, events and the other handles that a program cannot look into. */
final class HandleTypes {
    /** Dim, depth, arrayed, multisampled, sampled and format; an access qualifier may follow. */
    private static final int IMAGE_PARAMETERS = 6;

    private HandleTypes() {}

    static int declare(TargetType type, TypeTable types, SpirvModule spirv, Target target) {
        return switch (type.name()) {
            case "spirv.Image", "spirv.SignedImage" -> image(type, types, spirv, target);
            case "spirv.SampledImage" -> spirv.type(Op.TypeSampledImage, image(type, types, spirv, target));
            case "spirv.Sampler" -> spirv.type(Op.TypeSampler);
            case "spirv.Event" -> spirv.type(Op.TypeEvent);
            case "spirv.DeviceEvent" -> spirv.type(Op.TypeDeviceEvent);
            case "spirv.Queue" -> spirv.type(Op.TypeQueue);
            case "spirv.ReserveId" -> spirv.type(Op.TypeReserveId);
            case "spirv.PipeStorage" -> spirv.type(Op.TypePipeStorage);
            case "spirv.Pipe" -> {
                requireParameters(type, 0, 1, 1);
                yield spirv.type(Op.TypePipe, type.intParameters().getFirst());
            }
            default -> throw new InputException("SPIR-V has no type for " + type);
        };
    }

    private static int image(TargetType type, TypeTable types, SpirvModule spirv, Target target) {
        requireParameters(type, 1, IMAGE_PARAMETERS, IMAGE_PARAMETERS + 1);
        List<Integer> numbers = type.intParameters();
        Words operands = new Words().add(types.id(type.typeParameters().getFirst()));
        for (int number : numbers.subList(0, IMAGE_PARAMETERS)) {
            operands.add(number);
        }
        // OpenCL requires an access qualifier, and Vulkan forbids one.
        if (!target.isShader()) {
            operands.add(numbers.size() > IMAGE_PARAMETERS ? numbers.getLast() : AccessQualifier.ReadOnly);
        }
        return spirv.type(Op.TypeImage, operands.toArray());
    }

    private static void requireParameters(TargetType type, int typeCount, int fewestNumbers, int mostNumbers) {
        int numbers = type.intParameters().size();
        if (type.typeParameters().size() != typeCount || numbers < fewestNumbers || numbers > mostNumbers) {
            throw new InputException(
                    type + " must have " + typeCount + " type parameters and " + mostNumbers + " integer parameters");
        }
    }
}
