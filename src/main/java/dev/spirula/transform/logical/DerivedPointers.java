package dev.spirula.transform.logical;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.GepOffset;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import dev.spirula.spirv.Op;
import dev.spirula.transform.logical.root.Contents;
import dev.spirula.transform.logical.root.Indices;
import dev.spirula.transform.logical.root.Offset;

/** The instructions that give a pointer at a known distance from another, or from a handle. */
final class DerivedPointers {
    private DerivedPointers() {}

    /** Whether {@code instruction} gives its first operand again, with another offset or another type. */
    static boolean isDerived(Instruction instruction) {
        return switch (instruction.opcode()) {
            case GEP, BITCAST, ADDRSPACE_CAST, FREEZE -> true;
            case INTRINSIC ->
                instruction.is(Intrinsic.GET_POINTER)
                        || instruction.is(Intrinsic.GET_BASE_POINTER)
                        || instruction.is(Intrinsic.PUSH_CONSTANT_POINTER)
                        || instruction.is(Intrinsic.IMAGE_VIEW);
            case SPIRV -> instruction.isSpirv(Op.Image);
            default -> false;
        };
    }

    /** Whether {@code value} is a handle that no binding holds. It is made again for each operation that takes it. */
    static boolean isMadeHandle(Value value) {
        return value instanceof Instruction call
                && (call.isSpirv(Op.SampledImage) || call.isSpirv(Op.ConvertUToAccelerationStructureKHR));
    }

    /** How far a {@linkplain #isDerived derived} pointer is from its operand. */
    static Offset distance(Instruction derived, IrModule module) {
        if (derived.opcode() == Opcode.GEP) {
            return Indices.of(derived, module.layout());
        }
        return derived.is(Intrinsic.GET_POINTER) ? Contents.offset(derived, module) : Offset.ZERO;
    }

    /** Moves a device address as {@code derived} does, in all 64 bits. */
    static Value advance(Value bits, Instruction derived, Builder builder) {
        if (derived.opcode() != Opcode.GEP) {
            return bits;
        }
        GepOffset offset = GepOffset.of(derived, builder.layout());
        Value moved = bits;
        for (GepOffset.Step step : offset.steps()) {
            moved = builder.add(moved, builder.mul(builder.sextOrTrunc(step.index(), IntType.I64), step.stride()));
        }
        return builder.add(moved, offset.constant());
    }
}
