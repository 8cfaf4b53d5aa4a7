package dev.spirula.target;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Refusals;
import dev.spirula.ir.Function;
import dev.spirula.ir.IrModule;
import dev.spirula.spirv.Version;
import dev.spirula.spirv.grammar.Environment.Api;
import java.util.List;

/** What a module's entry points say of the API that it is for, and whether the triple can serve them. */
final class EntryRules {
    static final String KERNEL_TRIPLE = "spirv64-unknown-vulkan1.3";

    private EntryRules() {}

    static Api apiOf(IrModule module) {
        for (Function function : module.functions()) {
            if (Target.isShaderEntryPoint(function)) {
                return Api.VULKAN;
            }
        }
        return Api.OPENCL;
    }

    /** A kernel needs a width of pointers, which the architecture {@code spirv} does not state. */
    static boolean areAllKernels(IrModule module, Triple triple) {
        List<Function> entryPoints = module.definitions(Function::isEntryPoint);
        boolean found = !entryPoints.isEmpty() && triple.architecture() != Architecture.SPIRV;
        for (Function entryPoint : entryPoints) {
            found &= entryPoint.isKernel() && !Target.isShaderEntryPoint(entryPoint);
        }
        return found;
    }

    static void checkKernelTarget(Triple triple, TargetOptions options) {
        if (triple.version() != null && !triple.version().atLeast(Version.V1_3)) {
            throw new InputException("kernels need Vulkan 1.1 or later, as in -mtriple=" + KERNEL_TRIPLE);
        } else if (options.shaders().passesAddresses() && triple.architecture().pointerBits() != Long.SIZE) {
            throw new InputException(
                    "a device address has 64 bits, so --physical-storage-buffers needs IR with 64-bit pointers, and -mtriple="
                            + KERNEL_TRIPLE);
        }
    }

    /** Before any transform, which would find fault with a kernel's pointers and miss the real cause. */
    static void checkStages(IrModule module) {
        Refusals.forEach(module.definitions(Function::isEntryPoint), Stage::of);
    }
}
