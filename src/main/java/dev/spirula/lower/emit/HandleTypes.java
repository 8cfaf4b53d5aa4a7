package dev.spirula.lower.emit;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.AccessQualifier;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.grammar.Operand;
import dev.spirula.spirv.grammar.Syntax;
import dev.spirula.spirv.module.SpirvModule;
import dev.spirula.target.Target;
import java.util.List;

/** Declares target extension types: images, samplers, events and other opaque handles. */
record HandleTypes(TypeTable types, SpirvModule spirv, Target target) {
    /** Dim, depth, arrayed, multisampled, sampled and format; an access qualifier may follow. */
    private static final int IMAGE_PARAMETERS = 6;

    private static final String PREFIX = "spirv.";

    int declare(TargetType type) {
        return switch (type.name()) {
            case "spirv.Image", "spirv.SignedImage", Handles.SIGNED_CHANNEL_IMAGE -> image(type);
            case "spirv.VmeImageINTEL" -> spirv.type(Op.TypeVmeImageINTEL, image(type));
            case Handles.SAMPLED_IMAGE -> spirv.type(Op.TypeSampledImage, image(type));
            case "spirv.Type" -> new InlineTypes(types, spirv, target).declare(type);
            case Handles.NUMBERS -> numbers(type);
            // On Vulkan a copy is over when its call returns, so any type can stand for its event.
            case "spirv.Event" -> target.runsOnVulkan() ? types.id(IntType.I32) : byGrammar(type);
            default -> byGrammar(type);
        };
    }

    private int numbers(TargetType type) {
        requireParameters(type, 1, 1, 2);
        Type standIn = type.typeParameters().getFirst();
        Words operands = new Words();
        type.intParameters().forEach(operands::add);
        int lane = spirv.type(standIn.holdsFloats() ? Op.TypeFloat : Op.TypeInt, operands.toArray());
        return standIn.isVector() ? spirv.type(Op.TypeVector, lane, standIn.lanes()) : lane;
    }

    /** {@code spirv.X} is {@code OpTypeX}. Its operands are the type parameters, and then the numbers. */
    private int byGrammar(TargetType type) {
        String name = type.name();
        Syntax syntax = name.startsWith(PREFIX) ? Grammar.instruction("Type" + name.substring(PREFIX.length())) : null;
        // LLVM has types of its own for the opcodes below OpTypeImage.
        if (syntax == null || !syntax.hasResult() || syntax.opcode() < Op.TypeImage) {
            throw new InputException("SPIR-V has no type for " + type);
        }
        int typeCount = type.typeParameters().size();
        List<Operand> expected = syntax.operands();
        if (typeCount + type.intParameters().size() != expected.size()) {
            throw new InputException(type + " must have " + expected.size() + " parameters");
        }
        Words operands = new Words();
        for (Type parameter : type.typeParameters()) {
            operands.add(types.id(parameter));
        }
        for (int number : type.intParameters()) {
            operands.add(
                    expected.get(operands.size()).kind().isId()
                            ? types.length(Integer.toUnsignedLong(number))
                            : number);
        }
        return spirv.type(syntax.opcode(), operands.toArray());
    }

    private int image(TargetType type) {
        requireParameters(type, 1, IMAGE_PARAMETERS, IMAGE_PARAMETERS + 1);
        List<Integer> numbers = type.intParameters();
        boolean widens = target.runsOnVulkan() && Handles.isImage(type);
        if (target.runsOnVulkan()
                && Handles.isCombined(type)
                && new ImageType(type).vulkanChannel() != type.typeParameters().getFirst()) {
            throw new InputException("the channels of a combined image sampler must be float or i32");
        }
        Type channel = widens
                ? new ImageType(type).vulkanChannel()
                : type.typeParameters().getFirst();
        boolean isSigned = widens && new ImageType(type).hasSignedChannel();
        Words operands = new Words().add(isSigned ? types.signed(channel) : types.id(channel));
        for (int number : numbers.subList(0, IMAGE_PARAMETERS)) {
            operands.add(number);
        }
        // OpenCL requires an access qualifier, and Vulkan forbids one.
        if (!target.runsOnVulkan()) {
            operands.add(numbers.size() > IMAGE_PARAMETERS ? numbers.getLast() : AccessQualifier.ReadOnly);
        }
        return spirv.type(Op.TypeImage, operands.toArray());
    }

    static void requireParameters(TargetType type, int typeCount, int fewestNumbers, int mostNumbers) {
        int numbers = type.intParameters().size();
        if (type.typeParameters().size() != typeCount || numbers < fewestNumbers || numbers > mostNumbers) {
            throw new InputException(
                    type + " must have " + typeCount + " type parameters and " + mostNumbers + " integer parameters");
        }
    }
}
