package dev.spirula.ir.type;

import dev.spirula.diagnostic.InputException;
import java.util.List;
import java.util.function.Predicate;

/** Recognizes target types, chiefly handles: the buffers, images and samplers by which a shader reaches resources. */
public final class Handles {
    public static final String PADDING = "spirv.Padding";
    public static final String LAYOUT = "spirv.Layout";

    public static final String SAMPLER = "spirv.Sampler";
    static final String IMAGE = "spirv.Image";
    static final String SIGNED_IMAGE = "spirv.SignedImage";
    /** Spirula's own signed image, whose sampled type is written as a signed OpTypeInt. */
    public static final String SIGNED_CHANNEL_IMAGE = "spirula.SignedChannelImage";

    public static final String SAMPLED_IMAGE = "spirv.SampledImage";

    /**
     * Spirula's own type for numbers that only SPIR-V has, such as signed integers and 8-bit floats. The type parameter
     * is an LLVM scalar or vector that stands in for them; the integers are the operands of OpTypeInt or OpTypeFloat.
     */
    public static final String NUMBERS = "spirula.Numbers";

    private static final String BUFFER = "spirv.VulkanBuffer";
    private static final String INLINE = "spirv.Type";

    // The opcodes of types, as a spirv.Type states them.
    private static final int MATRIX_OPCODE = 24;
    private static final int COOPERATIVE_MATRIX_OPCODE = 4456;
    private static final int RAY_QUERY_OPCODE = 4472;
    private static final int ACCELERATION_STRUCTURE_OPCODE = 5341;

    private final TypeMap<Boolean> holdsHandle = new TypeMap<>();
    private final TypeMap<Boolean> holdsReference = new TypeMap<>();

    public static boolean isHandle(Type type) {
        return type instanceof TargetType
                && (isBuffer(type)
                        || isImage(type)
                        || isNamed(type, SAMPLER)
                        || isCombined(type)
                        || isAccelerationStructure(type));
    }

    /** Whether {@code type} is one of Vulkan's images together with a sampler. */
    public static boolean isCombined(Type type) {
        return isNamed(type, SAMPLED_IMAGE) && ImageType.statesSampler((TargetType) type);
    }

    public static boolean isAccelerationStructure(Type type) {
        return isNamed(type, "spirv.AccelerationStructureKHR") || isInline(type, ACCELERATION_STRUCTURE_OPCODE);
    }

    public static boolean isRayQuery(Type type) {
        return isNamed(type, "spirv.RayQueryKHR") || isInline(type, RAY_QUERY_OPCODE);
    }

    /** The number of columns if {@code type} spells an OpTypeMatrix, whose first parameter is a column; otherwise 0. */
    public static int columnCount(Type type) {
        List<Type> parameters = isInline(type, MATRIX_OPCODE) ? ((TargetType) type).typeParameters() : List.of();
        return parameters.size() == 2
                        && parameters.getLast() instanceof TargetType count
                        && count.intParameters().size() == 1
                ? Math.max(0, count.intParameters().getFirst())
                : 0;
    }

    /** Whether {@code type} spells out an instruction with this opcode, as HLSL's {@code vk::SpirvType} does. */
    private static boolean isInline(Type type, int opcode) {
        return type instanceof TargetType target
                && isNamed(type, INLINE)
                && target.intParameters().indexOf(opcode) == 0;
    }

    /** Whether {@code type} is a target type that passes {@code test}, or has one at any depth. */
    public static boolean holds(Type type, Predicate<Type> test) {
        if (!type.isAggregate()) {
            return type instanceof TargetType && test.test(type);
        }
        for (Type member : type.memberTypes()) {
            if (holds(member, test)) {
                return true;
            }
        }
        return false;
    }

    public static boolean isBuffer(Type type) {
        return isNamed(type, BUFFER);
    }

    public static boolean isImage(Type type) {
        return isNamed(type, IMAGE) || isNamed(type, SIGNED_IMAGE) || isNamed(type, SIGNED_CHANNEL_IMAGE);
    }

    /** Whether {@code type} is a pointer or a handle: a value that logical addressing cannot store or choose. */
    public static boolean isReference(Type type) {
        return type.holdsPointers() || isHandle(type);
    }

    /** Whether {@code type} stands for a gap between the members of a buffer. */
    public static boolean isPadding(Type type) {
        return isNamed(type, PADDING);
    }

    /** Whether {@code type} is a structure with stated offsets, as cbuffers had before LLVM 22. */
    public static boolean isLayout(Type type) {
        return isNamed(type, LAYOUT);
    }

    /** Whether {@code type} is a cooperative matrix. */
    public static boolean isMatrix(Type type) {
        return (isNamed(type, "spirv.CooperativeMatrixKHR") || isInline(type, COOPERATIVE_MATRIX_OPCODE))
                && !((TargetType) type).typeParameters().isEmpty();
    }

    /** Unwraps a cooperative matrix to its component and {@link #NUMBERS} to its stand-in. Keeps any other type. */
    public static Type numbersOf(Type type) {
        return type instanceof TargetType target
                        && (isMatrix(type) || isNamed(type, NUMBERS))
                        && !target.typeParameters().isEmpty()
                ? numbersOf(target.typeParameters().getFirst())
                : type;
    }

    public static boolean isNamed(Type type, String name) {
        return type instanceof TargetType target && target.name().equals(name);
    }

    /** What a buffer holds. */
    public static Type contents(Type buffer) {
        List<Type> parameters = ((TargetType) buffer).typeParameters();
        if (parameters.size() != 1 || ((TargetType) buffer).intParameters().size() != 2) {
            throw new InputException(BUFFER + " takes a type, a storage class and whether it is writable");
        }
        return parameters.getFirst();
    }

    /** Whether {@code type} is a handle, or has one at any depth. */
    public boolean holdsHandle(Type type) {
        return type.isAggregate() ? anyMember(type, holdsHandle) : isHandle(type);
    }

    /** Whether {@code type} is a pointer or a handle, or has one at any depth. */
    public boolean holdsReference(Type type) {
        return type.isAggregate() ? anyMember(type, holdsReference) : isReference(type);
    }

    private boolean anyMember(Type aggregate, TypeMap<Boolean> question) {
        Boolean known = question.get(aggregate);
        if (known != null) {
            return known;
        }
        boolean found = false;
        for (Type member : aggregate.memberTypes()) {
            found |= question == holdsHandle ? holdsHandle(member) : holdsReference(member);
        }
        return question.put(aggregate, found);
    }
}
