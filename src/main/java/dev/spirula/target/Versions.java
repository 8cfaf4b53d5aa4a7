package dev.spirula.target;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.spirv.ExecutionMode;
import dev.spirula.spirv.Version;
import dev.spirula.spirv.grammar.Environment.Api;
import org.jspecify.annotations.Nullable;

/** Chooses the versions of SPIR-V that a module may have, and the one that it gets. */
final class Versions {
    /** The version of a module whose triple names none, as in llc. */
    private static final Version DEFAULT_VERSION = Version.V1_4;

    private static final Version NEWEST_VERSION = Version.V1_6;

    private Versions() {}

    static Version ceiling(Triple triple, @Nullable Version maximum) {
        Version named = triple.version();
        if (named == null) {
            return maximum != null ? maximum : NEWEST_VERSION;
        }
        if (maximum != null && !maximum.atLeast(named)) {
            throw new InputException("the triple asks for SPIR-V " + named + ", but --spirv-max-version is " + maximum);
        }
        return named;
    }

    static Version preferred(Triple triple, Api api, OutputOptions output, IrModule module) {
        if (triple.version() != null) {
            return triple.version();
        } else if (triple.flavor() == Flavor.AMD) {
            return NEWEST_VERSION;
        }
        // As with llvm-spirv, such a module has the lowest version that suffices.
        boolean lowest = triple.architecture().isSpir() || (api == Api.OPENCL && output.maximumVersion() != null);
        if (!lowest) {
            return DEFAULT_VERSION;
        }
        return statesFastMathDefault(module) ? Version.V1_2 : Version.V1_0;
    }

    /** That mode changes how all arithmetic is decorated, so its version cannot wait for the linker. */
    static boolean statesFastMathDefault(IrModule module) {
        for (MetadataNode mode : module.namedMetadata("spirv.ExecutionMode")) {
            if (mode.operand(1) instanceof Metadata.OfConstant operand
                    && operand.value() instanceof IntConstant number
                    && number.unsigned() == ExecutionMode.FPFastMathDefault) {
                return true;
            }
        }
        return false;
    }
}
