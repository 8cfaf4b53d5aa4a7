package dev.spirula.spirv.grammar;

import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Says what a module needs in the words of its author, who wrote a wave operation or a buffer and not an opcode. SPIR-V's
 * own name follows in brackets, to look up.
 */
public final class FeatureWords {
    /** How the description begins of a capability that is asked for outright. */
    public static final String ASKED = "a use of ";

    /** A pattern that finds some of the grammar's names, and then the words for them. The first that fits counts. */
    private static final String[][] PHRASES = {
        {"NonUniformIndexing|ShaderNonUniform|Decoration NonUniform", "a non-uniform index into an array of resources"},
        {"ArrayDynamicIndexing", "a variable index into an array of resources"},
        {"RuntimeDescriptorArray", "an unbounded array of resources"},
        {"PhysicalStorageBuffer", "a buffer's device address"},
        {"StorageClass StorageBuffer", "a storage buffer"},
        {"StorageClass Uniform$", "a uniform buffer"},
        {"StorageClass PushConstant", "a push constant"},
        {"StorageClass Output", "a shader's output"},
        {"StorageClass Private", "a shader's static variable"},
        {"StorageClass Generic|GenericPointer|GenericCast|CastToGeneric|GenericPtr", "a generic pointer"},
        {"SignExtend", "an image of signed integers"},
        {"ZeroExtend", "an image of unsigned integers"},
        {"GroupNonUniformQuad", "an operation on a quad"},
        {"GroupNonUniform|Subgroup", "a wave or subgroup operation"},
        {"^OpGroup|Groups$", "a work-group operation"},
        {"Op(S|U|SU)Dot|DotProduct", "a dot product of integers"},
        {"AtomicF(Add|Min|Max)", "an atomic operation on floats"},
        {"Kill|TerminateInvocation|DemoteToHelper", "discarding a pixel"},
        {"OpDPd|OpFwidth|Derivative", "a derivative"},
        {"OpBitReverse", "reversing bits"},
        {"OpBitField", "a bit field operation"},
        {"OpPtr(Not)?Equal|OpPtrDiff", "a comparison of pointers"},
        {"RayQuery|AccelerationStructure", "a ray query"},
        {"CooperativeMatrix", "a cooperative matrix"},
        {"NamedBarrier", "a named barrier"},
        {"Pipe(?!line)", "a pipe"},
        {"OpReadClock", "reading the clock"},
        {"BaseVertex|BaseInstance|DrawIndex|DrawParameters", "a parameter of the draw call"},
        {"ViewIndex|MultiView", "the index of the view"},
        {"Denorm", "control over subnormal floats"},
        {"RoundingModeRT", "control over rounding"},
        {"SignedZeroInfNanPreserve", "keeping NaN, infinities and signed zeros"},
        {"MaximallyReconverges", "maximal reconvergence"},
        {"LocalSizeId", "a specialized size of the work-group"},
        {"No(Uns|S)ignedWrap", "a promise that integers do not wrap"},
        {"VulkanMemoryModel|MemoryModel Vulkan|(Make|NonPrivate)(Pointer|Texel)", "the Vulkan memory model"},
        {"NonSemantic.DebugPrintf", "printf"},
        {"NonSemantic.Shader.DebugInfo", "debug information"},
        {"Linkage", "importing or exporting a symbol"}
    };

    private FeatureWords() {}

    /** {@code opcode} is that of the instruction that uses the feature. */
    public static String of(Feature feature, int opcode) {
        String name = feature.description.replace(ASKED + "Capability", "Capability");
        if (!Character.isUpperCase(name.charAt(0))) {
            // What is not from the grammar is described in plain words already.
            return name;
        }
        String instruction = Grammar.require(opcode).feature.description;
        String phrase = phraseFor(name);
        if (phrase == null && name.startsWith("Capability ")) {
            phrase = phraseFor(instruction);
        }
        return phrase == null ? byKind(name) : phrase + " (" + name.substring(name.indexOf(' ') + 1) + ")";
    }

    private static @Nullable String phraseFor(String name) {
        for (String[] row : PHRASES) {
            if (Pattern.compile(row[0]).matcher(name).find()) {
                return row[1];
            }
        }
        return null;
    }

    /** The rest are what an input asks for by SPIR-V's name: {@code BuiltIn Layer} is "the built-in Layer". */
    private static String byKind(String name) {
        int space = name.indexOf(' ');
        if (space < 0) {
            return (name.startsWith("Op") ? "the instruction " : "the instruction set ") + name;
        }
        String kind =
                name.substring(0, space).replaceAll("(?<=[a-z])(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
        return "the " + kind.replace("built in", "built-in").replace("operands", "operand") + name.substring(space);
    }
}
