package dev.spirula.lower;

import dev.spirula.lower.shader.LogicalAddressing;
import dev.spirula.lower.emit.Addressing;
import dev.spirula.concurrent.Workers;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.MetadataNode;
import dev.spirula.lower.builtin.Builtins;
import dev.spirula.lower.emit.ModuleEmitter;
import dev.spirula.spirv.AddressingModel;
import dev.spirula.spirv.FunctionCode;
import dev.spirula.spirv.MemoryModel;
import dev.spirula.spirv.SourceLanguage;
import dev.spirula.spirv.SpirvModule;
import dev.spirula.target.Flavor;
import dev.spirula.target.Target;
import java.util.List;

/** Lowers a whole module: its variables first, then its functions in parallel. */
public final class Lowering {
    private static final int OPENCL_CPP_1_0 = 100_000;
    private static final int AMD_GENERATOR = 65_535;

    private final ModuleEmitter module;
    private final SpirvModule spirv;
    private final Addressing addressing;
    private final Builtins builtins;

    private Lowering(IrModule ir, Target target) {
        this.module = new ModuleEmitter(ir, target);
        this.spirv = module.spirv();
        this.addressing = target.isShader() ? new LogicalAddressing(module) : new PhysicalAddressing(module);
        this.builtins = new Builtins(ir.types());
    }

    public static SpirvModule run(IrModule ir, Target target, Workers workers) {
        Lowering lowering = new Lowering(ir, target);
        lowering.describeModule();
        GlobalVariables.declare(lowering.module, lowering.addressing);
        lowering.lowerFunctions(workers);
        EntryPoints.declare(lowering.module);
        return lowering.spirv;
    }

    private void describeModule() {
        Target target = module.target();
        if (target.isShader()) {
            spirv.memoryModel(AddressingModel.Logical, MemoryModel.GLSL450);
            spirv.source(SourceLanguage.Unknown, 0, 0);
            return;
        }
        boolean wide = target.pointerBits() == Long.SIZE;
        spirv.memoryModel(wide ? AddressingModel.Physical64 : AddressingModel.Physical32, MemoryModel.OpenCL);
        describeOpenClSource();
        if (target.flavor() == Flavor.AMD) {
            spirv.generator(AMD_GENERATOR << Short.SIZE);
        }
    }

    private void describeOpenClSource() {
        List<MetadataNode> versions = module.ir().namedMetadata("opencl.ocl.version");
        if (versions.isEmpty()) {
            spirv.source(SourceLanguage.OpenCL_CPP, OPENCL_CPP_1_0, 0);
            return;
        }
        long major = versions.getFirst().integerAt(0, "the OpenCL version");
        long minor = versions.getFirst().integerAt(1, "the OpenCL version");
        spirv.source(SourceLanguage.OpenCL_C, (int) (100_000 * major + 1000 * minor), 0);
    }

    private void lowerFunctions(Workers workers) {
        List<Function> definitions = module.ir().definitions();
        FunctionCode[] bodies = new FunctionCode[definitions.size()];
        workers.forEachIndex(
                bodies.length, i -> bodies[i] = FunctionLowering.run(module, builtins, addressing, definitions.get(i)));
        for (Function function : module.ir().functions()) {
            if (function.isDeclaration() && module.symbols().isReferenced(function)) {
                spirv.add(FunctionLowering.run(module, builtins, addressing, function));
            }
        }
        for (FunctionCode body : bodies) {
            spirv.add(body);
        }
    }
}
