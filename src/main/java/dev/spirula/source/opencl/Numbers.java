package dev.spirula.source.opencl;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.source.builtin.BuiltinCall;
import dev.spirula.source.builtin.Suffixes;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.OpenClStd;
import dev.spirula.target.Opcodes;
import dev.spirula.target.operation.SpirvBuilder;
import dev.spirula.target.operation.SpirvOperations;

/** OpenCL C's comparisons and conversions of numbers. */
public final class Numbers {
    private Numbers() {}

    public static Value compare(BuiltinCall call, Predicate predicate) {
        return call.truth(call.builder.compare(predicate, call.argument(0), call.argument(1)), call.type);
    }

    /** {@code any} and {@code all}, which look at the top bit of each lane. */
    public static Value topBits(BuiltinCall call, SpirvOperation reduction) {
        Value set = call.builder.compare(Predicate.SLT, call.argument(0), 0);
        return set.type().isVector() ? call.apply(reduction, call.type, set) : call.truth(set, call.type);
    }

    /** {@code convert_T[_sat][_rt?]}. The name tells whether the result is signed, and the mangling whether the source is. */
    public static Value convert(BuiltinCall call) {
        String name = call.name.key();
        Value value = call.argument(0);
        Type from = value.type();
        boolean toUnsigned = name.startsWith("convert_u");
        boolean fromUnsigned = call.isUnsigned(0);
        boolean narrows = call.type.scalarBits() < from.scalarBits();
        boolean saturates = Suffixes.saturates(name);
        int rounding = Suffixes.rounding(name);
        Opcode cast;
        if (from.holdsFloats() && call.type.holdsFloats()) {
            if (from != call.type && from.scalarBits() == call.type.scalarBits()) {
                throw call.refusal("has no form for bfloat");
            }
            cast = narrows ? Opcode.FP_TRUNC : Opcode.FP_EXT;
        } else if (from.holdsFloats()) {
            cast = toUnsigned ? Opcode.FP_TO_UI : Opcode.FP_TO_SI;
        } else if (call.type.holdsFloats()) {
            cast = fromUnsigned ? Opcode.UI_TO_FP : Opcode.SI_TO_FP;
        } else if (saturates && toUnsigned != fromUnsigned) {
            return call.result(toUnsigned ? Op.SatConvertSToU : Op.SatConvertUToS, value);
        } else {
            Value result = from == call.type ? value : call.result(fromUnsigned ? Op.UConvert : Op.SConvert, value);
            return decorated(call, result, saturates && narrows, Suffixes.DEFAULT_ROUNDING);
        }
        return from == call.type || (!saturates && rounding == Suffixes.DEFAULT_ROUNDING)
                ? call.builder.cast(cast, value, call.type)
                : decorated(call, call.result(Opcodes.of(cast), value), saturates, rounding);
    }

    /** Has a conversion saturate and round as a name asks, and returns it. */
    public static Value decorated(BuiltinCall call, Value conversion, boolean saturates, int rounding) {
        if (saturates) {
            SpirvBuilder.decorate((Instruction) conversion, Decoration.SaturatedConversion);
        }
        if (rounding != Suffixes.DEFAULT_ROUNDING) {
            SpirvBuilder.decorate((Instruction) conversion, Decoration.FPRoundingMode, rounding);
        }
        return conversion;
    }

    /** Converts between floats and {@code bfloat} that is held in integers: by Intel's instruction, or else by LLVM's. */
    public static Value convertBrainFloat(BuiltinCall call, int opcode) {
        Builder builder = call.builder;
        Value value = call.argument(0);
        boolean narrows = opcode == Op.ConvertFToBF16INTEL;
        if ((narrows ? value.type() : call.type).scalar() != FloatType.FLOAT
                || (narrows ? call.type : value.type()).scalar() != IntType.I16) {
            throw call.refusal("converts between float and i16");
        } else if (call.allows(opcode)) {
            return call.result(opcode, value);
        }
        Type brainFloats = builder.types().withScalar(call.type, FloatType.BFLOAT);
        return narrows
                ? builder.bitcast(builder.cast(Opcode.FP_TRUNC, value, brainFloats), call.type)
                : builder.cast(Opcode.FP_EXT, builder.bitcast(value, brainFloats), call.type);
    }

    /** SYCL's {@code llvm.fpbuiltin.sincos}, which stores both of its results. */
    public static Value storeSineAndCosine(BuiltinCall call) {
        Value angle = call.argument(0);
        Value sine = call.apply(SpirvOperations.openCl(OpenClStd.sincos), angle.type(), angle, call.argument(2));
        return call.builder.store(call.argument(1), sine, call.builder.layout().alignment(angle.type()));
    }
}
