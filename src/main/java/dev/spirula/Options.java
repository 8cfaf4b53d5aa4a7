package dev.spirula;

import dev.spirula.ir.print.Printer;
import dev.spirula.pipeline.Pipeline;
import dev.spirula.target.OutputOptions;
import dev.spirula.target.OutputOptions.Extra;
import dev.spirula.target.TargetOptions;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How to compile. Immutable: each {@code with} method returns a copy with one setting replaced, and throws {@link
 * IllegalArgumentException} at once if the value is wrong. Values are spelled as they are on the command line. Options with the same
 * settings are equal, so they can be part of the key of a cache.
 *
 * {@snippet :
 * Options options = Options.defaults()
 *         .withTriple("spirv-unknown-vulkan1.3")
 *         .withExtensions(List.of("khr", "-SPV_KHR_expect_assume"))
 *         .withOptimizationLevel(OptimizationLevel.O0);
 * }
 */
public final class Options {
    private static final int EVERY_CORE = 0;
    private static final Options DEFAULTS =
            new Options(TargetOptions.DEFAULTS, List.of(), OptimizationLevel.O2, EVERY_CORE, false, null, false);

    private final TargetOptions target;
    private final List<String> entryPoints;
    private final OptimizationLevel optimizationLevel;
    private final int threads;
    private final boolean verifiesEachStep;
    private final @Nullable StepListener stepListener;
    private final boolean namesFlags;

    private Options(
            TargetOptions target,
            List<String> entryPoints,
            OptimizationLevel optimizationLevel,
            int threads,
            boolean verifiesEachStep,
            @Nullable StepListener stepListener,
            boolean namesFlags) {
        this.target = target;
        this.entryPoints = entryPoints;
        this.optimizationLevel = optimizationLevel;
        this.threads = threads;
        this.verifiesEachStep = verifiesEachStep;
        this.stepListener = stepListener;
        this.namesFlags = namesFlags;
    }

    /** {@return the options of a command without flags: the module's own triple, no extensions, and level 2} */
    public static Options defaults() {
        return DEFAULTS;
    }

    /**
     * Overrides the module's triple, as {@code -mtriple} does.
     *
     * @param triple such as {@code spirv64v1.2} or {@code spirv-unknown-vulkan1.3}
     * @return the changed copy
     */
    public Options withTriple(String triple) {
        return withChecked(() -> target.withTriple(triple));
    }

    /**
     * Overrides only the triple's architecture, as {@code -march} does.
     *
     * @param architecture {@code spirv32}, {@code spirv64} or {@code spirv}
     * @return the changed copy
     */
    public Options withArchitecture(String architecture) {
        return withChecked(() -> target.withArchitecture(architecture));
    }

    /**
     * Names the entry points, as {@code --entry} does. A function that is none yet becomes a kernel. The input is then a
     * whole program, as for {@link Spirula#link}, and what these do not reach is dropped.
     *
     * @param names as they are in the IR; by default none, which keeps the input's own entry points
     * @return the changed copy
     */
    public Options withEntryPoints(List<String> names) {
        return new Options(
                target, List.copyOf(names), optimizationLevel, threads, verifiesEachStep, stepListener, namesFlags);
    }

    /**
     * Permits extensions, as {@code --spirv-ext} does. A module declares only those that it uses.
     *
     * @param items in any order, {@code all}, {@code khr}, or a name after {@code +} to permit it or {@code -} to
     *     forbid it
     * @return the changed copy
     */
    public Options withExtensions(List<String> items) {
        return with(target.withExtensions(items));
    }

    /**
     * Has some capabilities chosen only where no other would enable an instruction.
     *
     * @param names such as {@code Shader}
     * @return the changed copy
     */
    public Options withAvoidedCapabilities(List<String> names) {
        return with(target.withAvoidedCapabilities(names));
    }

    /**
     * Caps the version of SPIR-V. Kernels then have the lowest that suffices, unless their triple names one.
     *
     * @param version {@code 1.0} to {@code 1.6}
     * @return the changed copy
     */
    public Options withMaximumVersion(String version) {
        return withChecked(() -> target.withOutput(target.output().withMaximumVersion(version)));
    }

    /**
     * Says when a kernel's driver may fuse a multiplication with an addition. By default, it may if the module has
     * {@code !opencl.enable.FP_CONTRACT}.
     *
     * @param mode {@code off} for never, {@code fast} for always, or {@code on} for when no instruction forbids it
     * @return the changed copy
     */
    public Options withContraction(String mode) {
        return withChecked(() -> target.withOutput(target.output().withContraction(mode)));
    }

    /**
     * Sizes the stack for recursion and for allocas of unknown size, as {@code --stack-size} does. An invocation that
     * runs out of it traps. Code that needs no stack gets none.
     *
     * @param bytes of private memory for each invocation, from 1 to 2<sup>30</sup>; by default 16,384
     * @return the changed copy
     */
    public Options withStackSize(int bytes) {
        return withChecked(() -> target.withOutput(target.output().withStackSize(bytes)));
    }

    /**
     * Writes the input's debug information as NonSemantic.Shader.DebugInfo.100, and permits the extension that this
     * needs. By default only files and lines are kept.
     *
     * @return the changed copy
     */
    public Options withFullDebugInfo() {
        return with(target.output().with(Extra.FULL_DEBUG_INFO));
    }

    /**
     * Keeps the source types of each kernel's arguments in strings, from which drivers answer queries about them.
     *
     * @return the changed copy
     */
    public Options withArgumentTypeStrings() {
        return with(target.output().with(Extra.ARGUMENT_TYPE_STRINGS));
    }

    /**
     * Imports some unknown intrinsics instead of refusing them. {@code llvm.a.b} becomes the function {@code
     * spirv.llvm_a_b}, but {@code llvm.genx.*} keeps its names.
     *
     * @param prefixes how their names begin, such as {@code llvm.genx.}
     * @return the changed copy
     */
    public Options withImportedIntrinsics(List<String> prefixes) {
        return with(target.output().withImportedIntrinsics(prefixes));
    }

    /**
     * Has the intrinsics of {@link #withImportedIntrinsics} imported under their own names, as llvm-spirv does.
     *
     * @return the changed copy
     */
    public Options withIntrinsicNames() {
        return with(target.output().with(Extra.INTRINSIC_NAMES));
    }

    /**
     * Keeps the string attributes and the metadata of functions and variables as NonSemantic.AuxData, for a tool that
     * turns the module back into LLVM IR, and permits the extension that this needs.
     *
     * @return the changed copy
     */
    public Options withAuxiliaryData() {
        return with(target.output().with(Extra.AUXILIARY_DATA));
    }

    /**
     * Lets a shader's driver depart from LLVM's floating-point rules, as {@code --relax-floats} does. The module then
     * needs less of a device, and may compute other values.
     *
     * @param items any of {@code special-values}, {@code subnormals}, {@code rounding} and {@code accuracy}, or {@code all}
     * @return the changed copy
     */
    public Options withRelaxedFloats(List<String> items) {
        return with(target.withShaders(target.shaders().withRelaxed(items)));
    }

    /**
     * Has kernels for Vulkan get their buffers as 64-bit device addresses, as {@code --physical-storage-buffers} does.
     * Buffers and structures can then hold pointers. By default each buffer is a descriptor.
     *
     * @return the changed copy
     */
    public Options withPhysicalStorageBuffers() {
        return with(target.withShaders(target.shaders().withAddresses()));
    }

    /**
     * Says how the resources that state no binding are numbered, as {@code --implicit-bindings} does.
     *
     * @param order {@code used}, the default, counts only the resources that the module accesses, as LLVM does. {@code
     *     declared} counts the others too, as DXC does, so that the stages of one source file agree
     * @return the changed copy
     */
    public Options withImplicitBindings(String order) {
        return withChecked(() -> target.withShaders(target.shaders().withImplicitBindings(order)));
    }

    /**
     * Adds to the stated binding of each resource in one of HLSL's register classes, in all descriptor sets. Earlier shifts
     * stay, and the last that applies to a resource wins.
     *
     * @param registerClass {@code 'b'}, {@code 's'}, {@code 't'} or {@code 'u'}
     * @param amount not negative
     * @return the changed copy
     */
    public Options withBindingShift(char registerClass, int amount) {
        return with(target.withShaders(target.shaders().withShift(registerClass, amount, null)));
    }

    /**
     * Does what {@link #withBindingShift(char, int)} does, in one descriptor set.
     *
     * @param registerClass {@code 'b'}, {@code 's'}, {@code 't'} or {@code 'u'}
     * @param amount not negative
     * @param set which HLSL calls the space
     * @return the changed copy
     */
    public Options withBindingShift(char registerClass, int amount, int set) {
        return with(target.withShaders(target.shaders().withShift(registerClass, amount, set)));
    }

    /**
     * Sets how freely the compiler may depart from its input.
     *
     * @param level by default {@link OptimizationLevel#O2}
     * @return the changed copy
     */
    public Options withOptimizationLevel(OptimizationLevel level) {
        return new Options(
                target,
                entryPoints,
                Objects.requireNonNull(level),
                threads,
                verifiesEachStep,
                stepListener,
                namesFlags);
    }

    /**
     * Limits the threads that share one large input. The output is the same for any number.
     *
     * @param count at least 1; by default, the number of cores
     * @return the changed copy
     */
    public Options withThreads(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("a compilation needs at least one thread, not " + count);
        }
        return new Options(target, entryPoints, optimizationLevel, count, verifiesEachStep, stepListener, namesFlags);
    }

    /**
     * Has a listener told of each step of each compilation, which is how {@code --print-after} and {@code --time-
     * passes} work.
     *
     * @param listener must be thread-safe if compilations overlap
     * @return the changed copy
     */
    public Options withStepListener(StepListener listener) {
        return new Options(
                target,
                entryPoints,
                optimizationLevel,
                threads,
                verifiesEachStep,
                Objects.requireNonNull(listener),
                namesFlags);
    }

    /**
     * Has the compiler check its own work after every step, as {@code --verify-each} does. That is several times slower. A
     * fault throws {@link IllegalStateException}, and is a bug in Spirula.
     *
     * @return the changed copy
     */
    public Options withEachStepVerified() {
        return new Options(target, entryPoints, optimizationLevel, threads, true, stepListener, namesFlags);
    }

    /**
     * Has messages name the command's flags, such as {@code --spirv-ext}, where by default they name this library's
     * methods. This is for a tool whose own users give those flags.
     *
     * @return the changed copy
     */
    public Options withFlagsInMessages() {
        return new Options(target, entryPoints, optimizationLevel, threads, verifiesEachStep, stepListener, true);
    }

    /** {@return whether the other has the same settings, which include the number of threads and the listener} */
    @Override
    @SuppressWarnings("exports") // Users do not need the annotation on their module path.
    public boolean equals(@Nullable Object other) {
        return other instanceof Options options && parts().equals(options.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    private List<Object> parts() {
        return List.of(
                target,
                entryPoints,
                optimizationLevel,
                threads,
                verifiesEachStep,
                Optional.ofNullable(stepListener),
                namesFlags);
    }

    /**
     * {@return the calls that give these options, such as {@code Options.defaults().withTriple("spirv64")}} Without a
     * listener, equal options have the same text in every process.
     */
    @Override
    public String toString() {
        return new OptionsText(target)
                .list("withEntryPoints", entryPoints)
                .call(
                        optimizationLevel != DEFAULTS.optimizationLevel,
                        "withOptimizationLevel",
                        "OptimizationLevel." + optimizationLevel)
                .call(threads != EVERY_CORE, "withThreads", threads)
                .call(verifiesEachStep, "withEachStepVerified", "")
                .call(stepListener != null, "withStepListener", String.valueOf(stepListener))
                .call(namesFlags, "withFlagsInMessages", "")
                .toString();
    }

    /** A message in the words of whoever made these options. */
    String worded(String message) {
        return namesFlags ? message : MethodNames.forFlagsIn(message);
    }

    Pipeline.Settings settings() {
        StepListener listener = stepListener;
        return new Pipeline.Settings(
                target,
                optimizationLevel != OptimizationLevel.O0,
                verifiesEachStep,
                listener == null
                        ? null
                        : (step, elapsed, module) -> listener.afterStep(step, elapsed, () -> Printer.print(module)));
    }

    TargetOptions target() {
        return target;
    }

    List<String> entryPoints() {
        return entryPoints;
    }

    int threads() {
        return threads == EVERY_CORE ? Runtime.getRuntime().availableProcessors() : threads;
    }

    /** For a change whose refusal names a flag. */
    private Options withChecked(Supplier<TargetOptions> change) {
        try {
            return with(change.get());
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(worded(String.valueOf(e.getMessage())), e);
        }
    }

    private Options with(OutputOptions replacement) {
        return with(target.withOutput(replacement));
    }

    private Options with(TargetOptions replacement) {
        return new Options(
                replacement, entryPoints, optimizationLevel, threads, verifiesEachStep, stepListener, namesFlags);
    }
}
