package dev.spirula.transform.intrinsic;

import dev.spirula.ir.Constant;
import dev.spirula.ir.DecorationNodes;
import dev.spirula.ir.FloatType;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IntConstant;
import dev.spirula.ir.Intrinsic;
import dev.spirula.ir.MetadataNode;
import dev.spirula.ir.MetadataOperand;
import dev.spirula.ir.Opcode;
import dev.spirula.ir.Predicate;
import dev.spirula.ir.Type;
import dev.spirula.ir.Value;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.FPRoundingMode;
import dev.spirula.target.Target;

/** Saturating and rounding conversions, and the constrained operations, which obey a static rounding mode. */
final class FloatConversions extends FloatExpansion {

    private static final String TIES_AWAY = "round.tonearestaway";

    private final Value value;

    FloatConversions(Site site) {
        super(site);
        value = argument(0);
    }

    Value expand() {
        return switch (call.intrinsic()) {
            case FPTOSI_SAT -> saturateSigned();
            case FPTOUI_SAT -> saturateUnsigned();
            case CONVERT_TO_FP16 -> bitsOf(convert(value, FloatType.HALF));
            case CONVERT_FROM_FP16 -> convert(builder.bitcast(value, FloatType.HALF), type);
            case FPTRUNC_ROUND, CONSTRAINED_FPTRUNC -> rounded(Opcode.FP_TRUNC);
            case CONSTRAINED_SITOFP -> rounded(Opcode.SI_TO_FP);
            case CONSTRAINED_UITOFP -> rounded(Opcode.UI_TO_FP);
            case CONSTRAINED_FPTOSI -> builder.cast(Opcode.FP_TO_SI, value, type);
            case CONSTRAINED_FPTOUI -> builder.cast(Opcode.FP_TO_UI, value, type);
            case CONSTRAINED_FPEXT -> builder.cast(Opcode.FP_EXT, value, type);
            case CONSTRAINED_FADD -> directed(arithmetic(Opcode.FADD));
            case CONSTRAINED_FSUB -> directed(arithmetic(Opcode.FSUB));
            case CONSTRAINED_FMUL -> directed(arithmetic(Opcode.FMUL));
            case CONSTRAINED_FDIV -> directed(arithmetic(Opcode.FDIV));
            case CONSTRAINED_FREM -> arithmetic(Opcode.FREM);
            case CONSTRAINED_FMA -> directed(withCallFlags(apply(Intrinsic.FMA, value, argument(1), argument(2))));
            case CONSTRAINED_SQRT -> directed(withCallFlags(apply(Intrinsic.SQRT, value)));
            case CONSTRAINED_RINT -> whole();
            case CONSTRAINED_LRINT -> builder.cast(Opcode.FP_TO_SI, whole(), type);
            case CONSTRAINED_FCMP -> builder.compare(predicate(), value, argument(1));
            default -> throw notInFamily();
        };
    }

    /** No cast leads from half to bfloat or back, but a float holds either exactly. */
    private Value convert(Value real, Type to) {
        if (real.type() != to && real.type().scalarBits() == to.scalarBits()) {
            return convert(convert(real, FloatType.FLOAT), to);
        }
        return builder.cast(real.type().scalarBits() < to.scalarBits() ? Opcode.FP_EXT : Opcode.FP_TRUNC, real, to);
    }

    /** The limits are powers of two, so they are exact or else infinite. */
    private Value saturateSigned() {
        double limit = Math.scalb(1.0, type.scalarBits() - 1);
        Value result = builder.cast(Opcode.FP_TO_SI, value, type);
        result = builder.select(is(value, Predicate.F_OGE, limit), signedMaximum(type), result);
        result = builder.select(is(value, Predicate.F_OLE, -limit), signedMinimum(type), result);
        return builder.select(isNan(value), Constant.zero(type), result);
    }

    private Value saturateUnsigned() {
        Value result = builder.cast(Opcode.FP_TO_UI, value, type);
        Value tooLarge = is(value, Predicate.F_OGE, Math.scalb(1.0, type.scalarBits()));
        result = builder.select(tooLarge, Constant.integer(type, -1), result);
        return builder.select(is(value, Predicate.F_OGT, 0), result, Constant.zero(type));
    }

    private Value arithmetic(Opcode opcode) {
        return withCallFlags(builder.binary(opcode, value, argument(1)));
    }

    private Value directed(Value nearest) {
        int mode = roundingMode();
        return mode == FPRoundingMode.RTE ? nearest : new DirectedRounding(site, mode).expand(nearest);
    }

    private Value whole() {
        return switch (roundingMode()) {
            case FPRoundingMode.RTZ -> apply(Intrinsic.TRUNC, value);
            case FPRoundingMode.RTP -> apply(Intrinsic.CEIL, value);
            case FPRoundingMode.RTN -> apply(Intrinsic.FLOOR, value);
            default -> apply(roundingName().equals(TIES_AWAY) ? Intrinsic.ROUND : Intrinsic.RINT, value);
        };
    }

    private String text(int index) {
        String text = MetadataOperand.textOf(argument(index));
        if (text == null) {
            throw refusal("needs a string as argument " + (index + 1));
        }
        return text;
    }

    private Predicate predicate() {
        Predicate predicate = Predicate.named(text(2), true);
        if (predicate == null) {
            throw refusal("has the unknown predicate '" + text(2) + "'");
        }
        return predicate;
    }

    /** In a constrained operation, the exception behaviour follows it. */
    private String roundingName() {
        return text(call.argumentCount() - (call.is(Intrinsic.FPTRUNC_ROUND) ? 1 : 2));
    }

    private int roundingMode() {
        return switch (roundingName()) {
            case "round.dynamic", "round.tonearest" -> FPRoundingMode.RTE;
            case "round.towardzero" -> FPRoundingMode.RTZ;
            case "round.upward" -> FPRoundingMode.RTP;
            case "round.downward" -> FPRoundingMode.RTN;
            case TIES_AWAY -> {
                if (call.is(Intrinsic.FPTRUNC_ROUND)) {
                    throw refusal("cannot round ties away from zero in SPIR-V");
                }
                yield FPRoundingMode.RTE;
            }
            default -> throw refusal("has the unknown rounding mode '" + roundingName() + "'");
        };
    }

    private Value rounded(Opcode conversion) {
        int mode = roundingMode();
        Instruction result = builder.emit(conversion, type, null, value);
        if (mode == FPRoundingMode.RTE) {
            return result;
        }
        if (!target.isShader() && isLegal(type) && isLegal(value.type())) {
            MetadataNode decoration = DecorationNodes.of(call.position(), Decoration.FPRoundingMode, mode);
            result.setAttachments(DecorationNodes.add(result.attachments(), decoration));
            return result;
        }
        return redirect(conversion, result, mode);
    }

    private boolean isLegal(Type number) {
        return Target.isCoreNumber(number) && (!number.isVector() || target.isLegalVectorLength(number.lanes()));
    }

    /** Moves a converted value to its neighbour if it was rounded the wrong way. */
    private Value redirect(Opcode conversion, Value converted, int mode) {
        Value size = magnitude(converted);
        Value grew;
        Value shrank;
        if (conversion == Opcode.FP_TRUNC) {
            Value exact = magnitude(value);
            Value back = builder.cast(Opcode.FP_EXT, size, value.type());
            grew = builder.compare(Predicate.F_OGT, back, exact);
            shrank = builder.compare(Predicate.F_OLT, back, exact);
        } else {
            Value exact = conversion == Opcode.SI_TO_FP ? apply(Intrinsic.ABS, value, IntConstant.FALSE) : value;
            Value back = builder.intrinsic(Intrinsic.FPTOUI_SAT, value.type(), size);
            Value beyond =
                    is(size, Predicate.F_OGE, Math.scalb(1.0, value.type().scalarBits()));
            grew = builder.or(beyond, builder.compare(Predicate.UGT, back, exact));
            shrank = builder.compare(Predicate.ULT, back, exact);
        }
        Value bits = bitsOf(converted);
        Value towardZero = builder.sub(bits, builder.zextOrTrunc(grew, bits.type()));
        if (mode == FPRoundingMode.RTZ) {
            return builder.bitcast(towardZero, type);
        }
        Value awayFromZero = builder.add(bits, builder.zextOrTrunc(shrank, bits.type()));
        Value outwards = builder.compare(mode == FPRoundingMode.RTP ? Predicate.SGE : Predicate.SLT, bits, 0);
        return builder.bitcast(builder.select(outwards, awayFromZero, towardZero), type);
    }
}
