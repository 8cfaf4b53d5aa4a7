package dev.spirula.lower;

import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Refusals;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.lower.debug.DebugInfo;
import dev.spirula.lower.emit.Addressing;
import dev.spirula.lower.emit.ModuleEmitter;
import dev.spirula.lower.extension.AuxiliaryData;
import dev.spirula.lower.kernel.PhysicalAddressing;
import dev.spirula.lower.shader.InterfaceRecords;
import dev.spirula.lower.shader.LogicalAddressing;
import dev.spirula.spirv.AddressingModel;
import dev.spirula.spirv.MemoryModel;
import dev.spirula.spirv.SourceLanguage;
import dev.spirula.spirv.Version;
import dev.spirula.spirv.module.FunctionCode;
import dev.spirula.spirv.module.SpirvModule;
import dev.spirula.target.Flavor;
import dev.spirula.target.OutputOptions;
import dev.spirula.target.Target;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers a whole module: its variables first, then its functions in parallel. */
public final class Lowering {
    /** {@code OpSource} encodes a version as a sum of these multiples. */
    private static final int MAJOR_VERSION = 100_000;

    private static final int MINOR_VERSION = 1000;

    /** The tool id in the upper half of the header's generator word, for AMD's flavour. */
    private static final int AMD_GENERATOR = 65_535;

    private final ModuleEmitter module;
    private final SpirvModule spirv;
    private final Addressing addressing;
    private final @Nullable DebugInfo debugInfo;

    private Lowering(IrModule ir, Target target) {
        this.module = ModuleEmitter.of(ir, target);
        this.spirv = module.spirv();
        this.debugInfo = DebugInfo.of(module);
        this.addressing = target.isAllLogical() ? new LogicalAddressing(module) : new PhysicalAddressing(module);
    }

    public static SpirvModule run(IrModule ir, Target target, Workers workers) {
        return new Lowering(ir, target).lowerModule(workers);
    }

    private SpirvModule lowerModule(Workers workers) {
        Refusals refusals = new Refusals();
        GlobalVariables.declare(module, addressing, refusals);
        try {
            if (debugInfo != null) {
                debugInfo.declare();
            }
            lowerFunctions(workers);
        } catch (RuntimeException e) {
            refusals.add(e);
        }
        refusals.throwIfAny();
        EntryPoints.declare(module);
        if (module.target().hasKernelsOnVulkan()) {
            InterfaceRecords.declare(module);
        }
        describeModule();
        if (module.target().output().keeps(OutputOptions.Extra.AUXILIARY_DATA)) {
            AuxiliaryData.declare(module);
        }
        return spirv;
    }

    private void describeModule() {
        Target target = module.target();
        if (module.hasVulkanMemoryModel() && !module.environment().version().atLeast(Version.V1_3)) {
            throw new InputException("cooperative matrices need Vulkan 1.1 or later");
        }
        if (target.runsOnVulkan()) {
            boolean usesAddresses = target.passesAddresses()
                    || !module.ir()
                            .definitions(function -> function.mayCall(Intrinsic.DEVICE_POINTER))
                            .isEmpty();
            spirv.memoryModel(
                    usesAddresses ? AddressingModel.PhysicalStorageBuffer64 : AddressingModel.Logical,
                    module.hasVulkanMemoryModel() ? MemoryModel.Vulkan : MemoryModel.GLSL450);
            declareSource(SourceLanguage.Unknown, 0);
            return;
        }
        boolean wide = target.pointerBits() == Long.SIZE;
        spirv.memoryModel(wide ? AddressingModel.Physical64 : AddressingModel.Physical32, MemoryModel.OpenCL);
        describeOpenClSource();
        if (target.flavor() == Flavor.AMD) {
            spirv.generator(AMD_GENERATOR << Short.SIZE);
        }
    }

    /**
     * Code of version 0.0 (HIP), or with generic pointers before 2.0, is not OpenCL C and is declared as C++. Otherwise
     * Intel's driver would find no atomics for generic pointers.
     */
    private void describeOpenClSource() {
        int version = statedOpenClVersion();
        if (version < (module.types().hasGenericPointers() ? 2 : 1) * MAJOR_VERSION) {
            declareSource(SourceLanguage.OpenCL_CPP, MAJOR_VERSION);
        } else {
            declareSource(SourceLanguage.OpenCL_C, version);
        }
    }

    /** 0 if the module states none. */
    private int statedOpenClVersion() {
        List<MetadataNode> versions = module.ir().namedMetadata("opencl.ocl.version");
        if (versions.isEmpty()) {
            return 0;
        }
        long major = versions.getFirst().integerAt(0, "the OpenCL version");
        long minor = versions.getFirst().integerAt(1, "the OpenCL version");
        return (int) (MAJOR_VERSION * major + MINOR_VERSION * minor);
    }

    private void declareSource(int language, int version) {
        spirv.source(language, version, debugInfo == null ? 0 : debugInfo.mainFile());
    }

    private void lowerFunctions(Workers workers) {
        List<Function> definitions = module.ir().definitions();
        FunctionCode[] bodies = new FunctionCode[definitions.size()];
        workers.forEachIndex(
                bodies.length,
                i -> bodies[i] = FunctionLowering.run(module, addressing, debugInfo, definitions.get(i)));
        Refusals.forEach(module.ir().functions(), function -> {
            if (function.isDeclaration() && module.symbols().isReferenced(function)) {
                spirv.add(FunctionLowering.run(module, addressing, null, function));
            }
        });
        for (FunctionCode body : bodies) {
            spirv.add(body);
        }
    }
}
