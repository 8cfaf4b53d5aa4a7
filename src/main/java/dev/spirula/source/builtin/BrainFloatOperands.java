package dev.spirula.source.builtin;

import dev.spirula.ir.Value;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.OpenClStd;

/** Few of SPIR-V's instructions take {@code bfloat}, so they compute on it in {@code float}, and move it as {@code i16}. */
final class BrainFloatOperands {
    private BrainFloatOperands() {}

    /** Refuses a function of {@code OpenCL.std} that would give another result in {@code float}. */
    static boolean needStandIn(BuiltinCall call, SpirvOperation operation, Type result, Value[] operands) {
        boolean found = result.scalar() == FloatType.BFLOAT;
        for (Value operand : operands) {
            found |= operand.type().scalar() == FloatType.BFLOAT;
        }
        if (!found || operation.source() != SpirvOperation.Source.OPENCL_STD) {
            boolean converts = operation.number() >= Op.ConvertFToU && operation.number() <= Op.FConvert;
            return found && (operation.isLaneWise() || operation.isCore(Op.ExpectKHR)) && !converts;
        } else if (!operation.isSelfContained() || dependsOnBits(operation.number())) {
            throw call.refusal("has no form for bfloat");
        }
        return true;
    }

    private static boolean dependsOnBits(int instruction) {
        return switch (instruction) {
            case OpenClStd.nextafter,
                    OpenClStd.nan,
                    OpenClStd.bitselect,
                    OpenClStd.select,
                    OpenClStd.shuffle,
                    OpenClStd.shuffle2 -> true;
            default -> false;
        };
    }

    static Value applyOnStandIn(BuiltinCall call, SpirvOperation operation, Type result, Value[] operands) {
        boolean moves = operation.kind() == SpirvOperation.Kind.GROUP_MOVE;
        for (int i = 0; i < operands.length; i++) {
            operands[i] = call.builder.cast(
                    moves ? Opcode.BITCAST : Opcode.FP_EXT, operands[i], standIn(call, operands[i].type(), moves));
        }
        Value computed = call.apply(operation, standIn(call, result, moves), operands);
        return call.builder.cast(moves ? Opcode.BITCAST : Opcode.FP_TRUNC, computed, result);
    }

    private static Type standIn(BuiltinCall call, Type type, boolean moves) {
        return type.scalar() == FloatType.BFLOAT
                ? call.builder.types().withScalar(type, moves ? IntType.I16 : FloatType.FLOAT)
                : type;
    }
}
