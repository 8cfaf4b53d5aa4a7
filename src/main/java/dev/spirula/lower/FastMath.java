package dev.spirula.lower;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.operation.Flags;
import dev.spirula.lower.emit.Decorations;
import dev.spirula.lower.emit.Directive;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Capability;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.FPFastMathMode;
import dev.spirula.target.FloatFreedom;

/** Tells the driver how much freedom an instruction's fast-math flags give it. */
final class FastMath {
    private final FunctionEmitter out;
    private final boolean vulkan;

    /** Whether SPV_KHR_float_controls2 is in use. Without it, a shader cannot have {@code FPFastMathMode}. */
    private final boolean hasFineControl;

    FastMath(FunctionEmitter out) {
        this.out = out;
        this.vulkan = out.target().runsOnVulkan();
        this.hasFineControl = out.target().hasFineFloatControl();
    }

    /** With SPV_KHR_float_controls2, a kernel's fneg, fcmp and arithmetic intrinsics are decorated too. */
    void decorateOther(Instruction instruction, int id) {
        boolean takesMode = switch (instruction.opcode()) {
            case FNEG, FCMP -> true;
            case INTRINSIC -> instruction.intrinsic().isArithmetic();
            default -> false;
        };
        if (takesMode && hasFineControl && !vulkan && FunctionEmitter.isLocal(id)) {
            decorate(instruction, id);
        }
    }

    /** Decorates and returns {@code id}, the result of {@code instruction}. */
    int decorate(Instruction instruction, int id) {
        if (isStated(instruction)) {
            return id;
        } else if (instruction.has(Flags.FAST_MATH) && (!vulkan || hasFineControl)) {
            stateMode(instruction, id);
        } else if (vulkan && !instruction.has(Flags.ALLOW_REASSOCIATION)) {
            // A shader's driver rearranges and fuses all arithmetic that is not marked as precise.
            markPrecise(id);
        }
        return id;
    }

    /** Vulkan drivers fold a conversion and its inverse, losing the rounding, unless it is marked precise. */
    int decorateConversion(Instruction conversion, int id) {
        boolean rounds = switch (conversion.opcode()) {
            case FP_TRUNC, SI_TO_FP, UI_TO_FP -> true;
            default -> false;
        };
        if (vulkan
                && rounds
                && !isStated(conversion)
                && (new FloatFreedom(out.function()).flagsOf(conversion) & Flags.ALLOW_REASSOCIATION) == 0) {
            markPrecise(id);
        }
        return id;
    }

    /** What the input states takes precedence, and SPIR-V allows a result only one of the two decorations. */
    private boolean isStated(Instruction instruction) {
        return DecorationNodes.states(instruction.attachments(), Decoration.FPFastMathMode)
                || (vulkan && DecorationNodes.has(instruction.attachments(), Decoration.NoContraction));
    }

    private void markPrecise(int id) {
        Directive precise = Decorations.precise(out.target());
        out.code().decorate(id, precise.number(), precise.operands());
    }

    private void stateMode(Instruction instruction, int id) {

        int mode = mode(instruction);
        if (mode != FPFastMathMode.None || hasFineControl) {
            out.code().decorate(id, Decoration.FPFastMathMode, mode);
        }
        if (hasFineControl) {
            out.code().requireCapability(Capability.FloatControls2);
        }
    }

    private int mode(Instruction instruction) {
        int mode = bit(instruction, Flags.NO_NANS, FPFastMathMode.NotNaN)
                | bit(instruction, Flags.NO_INFINITIES, FPFastMathMode.NotInf)
                | bit(instruction, Flags.NO_SIGNED_ZEROS, FPFastMathMode.NSZ)
                | bit(instruction, Flags.ALLOW_RECIPROCAL, FPFastMathMode.AllowRecip);
        if (hasFineControl || out.environment().allowsExtension("SPV_INTEL_fp_fast_math_mode")) {
            mode |= bit(instruction, Flags.ALLOW_CONTRACTION, FPFastMathMode.AllowContract)
                    | bit(instruction, Flags.ALLOW_REASSOCIATION, FPFastMathMode.AllowReassoc);
        }
        if (!hasFineControl) {
            return mode | bit(instruction, Flags.FAST_MATH, FPFastMathMode.Fast);
        }
        int both = Flags.ALLOW_CONTRACTION | Flags.ALLOW_REASSOCIATION;
        return mode | bit(instruction, both, FPFastMathMode.AllowTransform);
    }

    /** {@code mode} if the instruction has all of {@code flags}. */
    private static int bit(Instruction instruction, int flags, int mode) {
        return (instruction.flags() & flags) == flags ? mode : 0;
    }
}
