package dev.spirula.lower.debug;

import dev.spirula.spirv.SourceLanguage;
import java.util.List;

/** The numbers of DWARF and of LLVM's debug nodes, and what they become in NonSemantic.Shader.DebugInfo.100. */
final class Dwarf {
    static final int TAG_ARRAY = 0x01;
    static final int TAG_CLASS = 0x02;
    static final int TAG_ENUMERATION = 0x04;
    static final int TAG_MEMBER = 0x0d;
    static final int TAG_POINTER = 0x0f;
    static final int TAG_REFERENCE = 0x10;
    static final int TAG_STRUCTURE = 0x13;
    static final int TAG_TYPEDEF = 0x16;
    static final int TAG_UNION = 0x17;
    static final int TAG_INHERITANCE = 0x1c;
    static final int TAG_MEMBER_POINTER = 0x1f;
    static final int TAG_CONST = 0x26;
    static final int TAG_VOLATILE = 0x35;
    static final int TAG_RESTRICT = 0x37;
    static final int TAG_RVALUE_REFERENCE = 0x42;
    static final int TAG_ATOMIC = 0x47;

    /** Bits of a node's {@code flags}. */
    static final int FORWARD_DECLARATION = 0x4;

    static final int VECTOR = 0x800;
    static final int STATIC_MEMBER = 0x1000;

    /** Bits of SPIR-V's {@code DebugInfoFlags}. */
    static final int IS_LOCAL = 0x4;

    static final int IS_DEFINITION = 0x8;
    static final int IS_DECLARATION = 0x10;
    static final int IS_LVALUE_REFERENCE = 0x800;
    static final int IS_RVALUE_REFERENCE = 0x1000;
    private static final int IS_OPTIMIZED = 0x2000;

    /** Pairs of a bit in a node's {@code flags} and its counterpart in SPIR-V. */
    private static final int[][] FLAGS = {
        {0x1, 0x2}, // private
        {0x2, 0x1}, // protected
        {FORWARD_DECLARATION, IS_DECLARATION},
        {0x40, 0x20}, // artificial
        {0x80, 0x40}, // explicit
        {0x100, 0x80}, // prototyped
        {0x400, 0x100}, // object pointer
        {STATIC_MEMBER, 0x200},
        {0x2000, IS_LVALUE_REFERENCE},
        {0x4000, IS_RVALUE_REFERENCE},
        {0x400000, 0x8000}, // passed by value
        {0x800000, 0x10000}, // passed by reference
        {0x1000000, 0x4000}, // enum class
    };

    /** The same for a function's {@code spFlags}. */
    private static final int[][] FUNCTION_FLAGS = {{0x4, IS_LOCAL}, {0x8, IS_DEFINITION}, {0x10, IS_OPTIMIZED}};

    /** DWARF's encodings in SPIR-V's order: none, address, bool, float, int, char, unsigned, unsigned char. */
    private static final List<Integer> ENCODINGS = List.of(0, 1, 2, 4, 5, 6, 7, 8);

    /** The tags of SPIR-V's {@code DebugCompositeType}, in its order. */
    static final List<Integer> COMPOSITES = List.of(TAG_CLASS, TAG_STRUCTURE, TAG_UNION);

    /** The tags of SPIR-V's {@code DebugTypeQualifier}, in its order. */
    static final List<Integer> QUALIFIERS = List.of(TAG_CONST, TAG_VOLATILE, TAG_RESTRICT, TAG_ATOMIC);

    private Dwarf() {}

    static int flags(DebugNode node) {
        return translate(node.number("flags"), FLAGS) | translate(node.number("spFlags"), FUNCTION_FLAGS);
    }

    static int encoding(DebugNode type) {
        return Math.max(0, ENCODINGS.indexOf(type.word("encoding")));
    }

    static int language(DebugNode unit) {
        return switch (unit.word("language")) {
            case 0x15 -> SourceLanguage.OpenCL_C;
            case 0x34 -> SourceLanguage.GLSL;
            case 0x35 -> SourceLanguage.ESSL;
            case 0x36 -> SourceLanguage.HLSL;
            case 0x37 -> SourceLanguage.OpenCL_CPP;
            case 0x38 -> SourceLanguage.CPP_for_OpenCL;
            case 0x39 -> SourceLanguage.SYCL;
            default -> SourceLanguage.Unknown;
        };
    }

    private static int translate(long bits, int[][] pairs) {
        int translated = 0;
        for (int[] pair : pairs) {
            translated |= (bits & pair[0]) != 0 ? pair[1] : 0;
        }
        return translated;
    }
}
