package dev.spirula.source.builtin;

import dev.spirula.ir.Value;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.OpenClStd;

/** Few of SPIR-V's instructions take {@code bfloat}, so arithmetic on it is done in {@code float} and then rounded. */
final class BrainFloatOperands {
    private BrainFloatOperands() {}

    /** Refuses a function of {@code OpenCL.std} that would give another result in {@code float}. */
    static boolean needWidening(BuiltinCall call, SpirvOperation operation, Type result, Value[] operands) {
        boolean found = result.scalar() == FloatType.BFLOAT;
        for (Value operand : operands) {
            found |= operand.type().scalar() == FloatType.BFLOAT;
        }
        if (!found || operation.source() != SpirvOperation.Source.OPENCL_STD) {
            boolean converts = operation.number() >= Op.ConvertFToU && operation.number() <= Op.FConvert;
            return found && operation.isArithmetic() && !converts;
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

    static Value applyInFloat(BuiltinCall call, SpirvOperation operation, Type result, Value[] operands) {
        for (int i = 0; i < operands.length; i++) {
            operands[i] = call.builder.cast(Opcode.FP_EXT, operands[i], widened(call, operands[i].type()));
        }
        return call.builder.cast(Opcode.FP_TRUNC, call.apply(operation, widened(call, result), operands), result);
    }

    private static Type widened(BuiltinCall call, Type type) {
        return type.scalar() == FloatType.BFLOAT ? call.builder.types().withScalar(type, FloatType.FLOAT) : type;
    }
}
