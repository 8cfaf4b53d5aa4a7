package dev.spirula.target;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.operation.AtomicOperation;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Version;
import dev.spirula.spirv.grammar.Environment;
import dev.spirula.spirv.grammar.Environment.Api;
import dev.spirula.spirv.grammar.Grammar;
import dev.spirula.spirv.module.FloatAtomics;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Everything that the steps may know about a module's source and destination. Immutable.
 *
 * <p>Kernels and shaders differ in three ways, and each has a question of its own: {@link #followsHlsl}, {@link
 * #runsOnVulkan} and {@link #isLogical}. A kernel on Vulkan has a kernel's answer to the first, and a shader's to the
 * others.
 */
public final class Target {
    /** The function attribute that marks a shader's entry point, and names its stage. */
    public static final String SHADER_ATTRIBUTE = "hlsl.shader";

    /** The function attribute that names the specialization constants of a workgroup's size, such as {@code "3,,"}. */
    public static final String SIZE_IDS_ATTRIBUTE = "spirula.numthreads.ids";

    /** The named metadata that lists, for kernels on Vulkan, the instructions of NonSemantic.ClspvReflection. */
    public static final String KERNEL_INTERFACE = "spirula.interface";

    /** What the interface of a kernel on Vulkan rests on. Later versions of SPIR-V have all of these built in. */
    private static final Set<String> KERNEL_EXTENSIONS = Set.of(
            Grammar.NON_SEMANTIC_INFO,
            "SPV_KHR_8bit_storage",
            "SPV_KHR_float_controls",
            "SPV_KHR_physical_storage_buffer");

    private static final int NIBBLE = 4;

    private final Triple triple;
    private final Environment environment;
    private final DataLayout layout;
    private final OutputOptions output;
    private final ShaderOptions shaders;
    private final boolean hasKernelsOnVulkan;
    private final boolean isLibrary;
    private final boolean isLinkedLater;
    private final boolean statesFastMathDefault;

    private Target(
            Triple triple,
            Environment environment,
            IrModule module,
            TargetOptions options,
            boolean hasKernelsOnVulkan) {
        this.triple = triple;
        this.environment = environment;
        this.layout = module.layout();
        this.output = options.output();
        this.hasKernelsOnVulkan = hasKernelsOnVulkan;
        this.shaders = hasKernelsOnVulkan ? options.shaders().forKernels() : options.shaders();
        this.isLibrary = (triple.isLibrary() && !hasKernelsOnVulkan)
                || module.definitions(Function::isEntryPoint).isEmpty();
        this.statesFastMathDefault = Versions.statesFastMathDefault(module);
        this.isLinkedLater = !module.isWholeProgram() && (environment.api() == Api.OPENCL || isLibrary);
    }

    /** Decides for a module that was read with {@code options} as its {@link DataLayout.Chooser}. */
    public static Target decide(IrModule module, TargetOptions options) {
        Triple triple = options.tripleFor(module.triple());
        Api api = triple.api() != null ? triple.api() : EntryRules.apiOf(module);
        boolean hasKernelsOnVulkan = api == Api.VULKAN && EntryRules.areAllKernels(module, triple);
        if (hasKernelsOnVulkan) {
            EntryRules.checkKernelTarget(triple, options);
        } else if (api == Api.VULKAN) {
            EntryRules.checkStages(module);
        } else if (options.shaders().passesAddresses()) {
            throw new InputException(
                    "--physical-storage-buffers needs a triple for Vulkan, such as " + EntryRules.KERNEL_TRIPLE);
        }
        Set<String> implied = hasKernelsOnVulkan ? KERNEL_EXTENSIONS : Set.of();
        Version ceiling = Versions.ceiling(triple, options.output().maximumVersion());
        Version preferred = Versions.preferred(triple, api, options.output(), module);
        Environment environment = new Environment(
                api,
                ceiling.atLeast(preferred) ? preferred : ceiling,
                ceiling,
                options.extensions().permitted(triple.flavor(), api, options.output(), implied),
                options.avoidedCapabilities());
        return new Target(triple, environment, module, options, hasKernelsOnVulkan);
    }

    /** Whose conventions the input follows: those of clang's HLSL, or else those of OpenCL. */
    public boolean followsHlsl() {
        return !hasKernels();
    }

    /** Whether the entry points are kernels, under either API. All work-items then share the module's variables. */
    public boolean hasKernels() {
        return !runsOnVulkan() || hasKernelsOnVulkan;
    }

    /** Whether the entry points are kernels that are to become compute shaders. */
    public boolean hasKernelsOnVulkan() {
        return hasKernelsOnVulkan;
    }

    /** Whether those kernels get their buffers as device addresses. */
    public boolean passesAddresses() {
        return hasKernelsOnVulkan && shaders.passesAddresses();
    }

    /** What will run the output: a Vulkan driver, or else an OpenCL one. */
    public boolean runsOnVulkan() {
        return environment.api() == Api.VULKAN;
    }

    /**
     * How an address space is addressed: logically, by a chain of indices from a variable, or else physically, by a number
     * that can be cast and computed with.
     */
    public boolean isLogical(int addressSpace) {
        return isAllLogical();
    }

    /** Whether every address space is {@linkplain #isLogical logical}. */
    public boolean isAllLogical() {
        return runsOnVulkan();
    }

    /** Whether the module may export and import. A whole program may not, and as Vulkan cannot link, a shader may only if it is a library. */
    public boolean isLinkedLater() {
        return isLinkedLater;
    }

    /** Whether any entry point has the execution mode {@code FPFastMathDefault}. */
    public boolean statesFastMathDefault() {
        return statesFastMathDefault;
    }

    /** Whether the module has no entry point, or its triple has the stage {@code library}. */
    public boolean isLibrary() {
        return isLibrary;
    }

    public Flavor flavor() {
        return triple.flavor();
    }

    public int pointerBits() {
        return triple.architecture().pointerBits();
    }

    public Environment environment() {
        return environment;
    }

    public DataLayout layout() {
        return layout;
    }

    public OutputOptions output() {
        return output;
    }

    public ShaderOptions shaders() {
        return shaders;
    }

    public boolean allowsExtension(String name) {
        return environment.allowsExtension(name);
    }

    public boolean isLegalVectorLength(int lanes) {
        return isCoreVectorLength(lanes)
                || kernelAllows("SPV_EXT_long_vector")
                || (lanes > 1 && kernelAllows("SPV_INTEL_vector_compute"));
    }

    public boolean isCoreVectorLength(int lanes) {
        return switch (lanes) {
            case 2, 3, 4 -> true;
            case 8, 16 -> !runsOnVulkan();
            default -> false;
        };
    }

    /** Whether {@code type} is, or has lanes of, an integer or a float that SPIR-V has without an extension. */
    public static boolean isCoreNumber(Type type) {
        int bits = type.scalarBits();
        return bits >= Byte.SIZE
                && bits <= Long.SIZE
                && Integer.bitCount(bits) == 1
                && type.scalar() != FloatType.BFLOAT;
    }

    /** Whether an extension adds a type of number that would otherwise be held in another. */
    public boolean hasExtendedType(Type scalar) {
        if (scalar instanceof IntType) {
            return kernelAllows("SPV_ALTERA_arbitrary_precision_integers")
                    || kernelAllows("SPV_INTEL_arbitrary_precision_integers")
                    || (scalar.scalarBits() == NIBBLE && kernelAllows("SPV_INTEL_int4"));
        }
        return scalar == FloatType.BFLOAT && kernelAllows("SPV_KHR_bfloat16");
    }

    public boolean hasBrainFloatArithmetic() {
        return kernelAllows("SPV_INTEL_bfloat16_arithmetic");
    }

    public boolean hasFunctionPointers() {
        return kernelAllows("SPV_INTEL_function_pointers");
    }

    public boolean hasInlineAssembly() {
        return !runsOnVulkan() && environment.allowsInstruction(Op.AsmINTEL);
    }

    public boolean hasUntypedPointers() {
        return kernelAllows("SPV_KHR_untyped_pointers");
    }

    /** A kernel that uses the extension needs an execution mode that takes ids, which came with SPIR-V 1.2. */
    public boolean hasFineFloatControl() {
        return allowsExtension("SPV_KHR_float_controls2")
                && (runsOnVulkan() || environment.version().atLeast(Version.V1_2));
    }

    /** Whether a permitted extension has an instruction for an atomic {@code operation} on floats of {@code type}. */
    public boolean hasFloatAtomic(AtomicOperation operation, Type type) {
        boolean adds = operation == AtomicOperation.FADD || operation == AtomicOperation.FSUB;
        FloatAtomics kind = adds || operation == AtomicOperation.FMIN || operation == AtomicOperation.FMAX
                ? floatAtomics(type)
                : null;
        return kind != null && environment.allowsCapability(kind.capability(adds));
    }

    private @Nullable FloatAtomics floatAtomics(Type type) {
        if (type == FloatType.FLOAT || type == FloatType.DOUBLE) {
            return type == FloatType.FLOAT ? FloatAtomics.SINGLE : FloatAtomics.DOUBLE;
        } else if (runsOnVulkan()) {
            return null;
        } else if (type.scalar() == FloatType.HALF && type.isVector()) {
            return type.lanes() == 2 || type.lanes() == 4 ? FloatAtomics.HALF_VECTOR : null;
        }
        return type == FloatType.HALF ? FloatAtomics.HALF : type == FloatType.BFLOAT ? FloatAtomics.BFLOAT : null;
    }

    /** Whether storage buffers take the form of SPIR-V 1.0: the class Uniform, and a type that is a BufferBlock. */
    public boolean hasBufferBlocks() {
        // That form cannot hold bytes, so with those it is the storage class that is missing.
        return runsOnVulkan()
                && !environment.ceiling().atLeast(Version.V1_3)
                && !allowsExtension("SPV_KHR_storage_buffer_storage_class")
                && !allowsExtension("SPV_KHR_8bit_storage");
    }

    /** Whether an access can say that an image's texels are signed. Otherwise the image's type must. */
    public boolean hasSignExtension() {
        return environment.ceiling().atLeast(Version.V1_4);
    }

    public boolean hasRunTimeAllocation() {
        return kernelAllows("SPV_INTEL_variable_length_array");
    }

    /** Whether a discarded invocation can go on as a helper for its neighbours' derivatives. */
    public boolean hasDemotion() {
        return environment.allowsInstruction(Op.DemoteToHelperInvocation);
    }

    /** Whether an {@code llvm.*} function that is not known here is left for the driver to define. */
    public boolean importsIntrinsic(String name) {
        for (String prefix : output.importedIntrinsics()) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return flavor() == Flavor.AMD && name.startsWith("llvm.amdgcn.");
    }

    private boolean kernelAllows(String extension) {
        return !runsOnVulkan() && allowsExtension(extension);
    }

    public static boolean isShaderEntryPoint(Function function) {
        return function.attributes().function().string(SHADER_ATTRIBUTE) != null;
    }
}
