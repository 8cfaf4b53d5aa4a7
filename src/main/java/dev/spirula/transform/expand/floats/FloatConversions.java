package dev.spirula.transform.expand.floats;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.metadata.MetadataOperand;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.FPRoundingMode;
import dev.spirula.target.Target;
import dev.spirula.transform.expand.Site;

/** Saturating and rounding conversions, and the constrained operations, which obey a static rounding mode. */
public final class FloatConversions extends FloatExpansion {
    public FloatConversions(Site site) {
        super(site);
    }

    public Value expand() {
        return switch (call.intrinsic()) {
            case FPTOSI_SAT -> saturateSigned();
            case FPTOUI_SAT -> saturateUnsigned();
            case CONVERT_TO_FP16 -> bitsOf(resized(value, FloatType.HALF));
            case CONVERT_FROM_FP16 -> resized(builder.bitcast(value, FloatType.HALF), type);
            case CONVERT_TO_ARBITRARY_FP ->
                new Reencoding(site, layoutOf(value), layoutHeldIn(type)).expand(rounding(), call.immediate(3) != 0);
            case CONVERT_FROM_ARBITRARY_FP ->
                new Reencoding(site, layoutHeldIn(value.type()), layoutOf(call)).expand(Rounding.TIES_TO_EVEN, false);
            case FPTRUNC_ROUND, CONSTRAINED_FPTRUNC ->
                rounding() == Rounding.TIES_AWAY
                        ? new Reencoding(site, layoutOf(value), layoutOf(call)).expand(Rounding.TIES_AWAY, false)
                        : rounded(Opcode.FP_TRUNC);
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

    /** The limits are powers of two, so as floats they are either exact or infinite. */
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
        return rounding() == Rounding.TIES_TO_EVEN ? nearest : new DirectedRounding(site, rounding()).expand(nearest);
    }

    private Value whole() {
        Intrinsic toWhole = switch (rounding()) {
            case TIES_TO_EVEN -> Intrinsic.RINT;
            case TIES_AWAY -> Intrinsic.ROUND;
            case TOWARD_ZERO -> Intrinsic.TRUNC;
            case UPWARD -> Intrinsic.CEIL;
            case DOWNWARD -> Intrinsic.FLOOR;
        };
        return apply(toWhole, value);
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

    private FloatLayout layoutHeldIn(Type integers) {
        FloatLayout layout = FloatLayout.named(text(1));
        if (layout == null) {
            throw refusal("has the unknown format '" + text(1) + "'");
        } else if (layout.bits() != integers.scalarBits()) {
            throw refusal("needs i" + layout.bits() + " to hold a " + text(1) + ", and not " + integers.scalar());
        }
        return layout;
    }

    /** Except in {@code fptrunc.round}, one more argument follows the mode. */
    private Rounding rounding() {
        String name = text(call.argumentCount() - (call.is(Intrinsic.FPTRUNC_ROUND) ? 1 : 2));
        Rounding rounding = Rounding.named(name);
        if (rounding == null) {
            throw refusal("has the unknown rounding mode '" + name + "'");
        }
        return rounding;
    }

    private Value rounded(Opcode conversion) {
        Rounding rounding = rounding();
        Instruction result = builder.emit(conversion, type, null, value);
        if (!rounding.isDirected()) {
            return rounding == Rounding.TIES_AWAY ? withTiesAway(conversion, result) : result;
        } else if (target.runsOnVulkan() || !isLegal(type) || !isLegal(value.type())) {
            return redirect(conversion, result, rounding);
        }
        int mode = switch (rounding) {
            case UPWARD -> FPRoundingMode.RTP;
            case DOWNWARD -> FPRoundingMode.RTN;
            case TOWARD_ZERO -> FPRoundingMode.RTZ;
            case TIES_TO_EVEN, TIES_AWAY -> throw new IllegalStateException(rounding + " is not directed");
        };
        MetadataNode decoration = DecorationNodes.of(call.position(), Decoration.FPRoundingMode, mode);
        result.setAttachments(DecorationNodes.add(result.attachments(), decoration));
        return result;
    }

    private boolean isLegal(Type number) {
        return Target.isCoreNumber(number) && (!number.isVector() || target.isLegalVectorLength(number.lanes()));
    }

    /** Moves the result of an integer conversion one step from zero if the integer lay just halfway to that step. */
    private Value withTiesAway(Opcode conversion, Value converted) {
        Value exact = conversion == Opcode.SI_TO_FP ? absolute(value) : value;
        Value outer = builder.bitcast(builder.add(bitsOf(converted), 1), type);
        Value below = builder.intrinsic(Intrinsic.FPTOUI_SAT, value.type(), magnitude(converted));
        Value above = builder.intrinsic(Intrinsic.FPTOUI_SAT, value.type(), magnitude(outer));
        Value isHalfway = builder.compare(Predicate.EQ, builder.sub(exact, below), builder.sub(above, exact));
        return builder.select(builder.and(builder.compare(Predicate.ULT, below, exact), isHalfway), outer, converted);
    }

    /** Moves a converted value to its neighbour if it was rounded the wrong way. */
    private Value redirect(Opcode conversion, Value converted, Rounding rounding) {
        Value size = magnitude(converted);
        Value grew;
        Value shrank;
        if (conversion == Opcode.FP_TRUNC) {
            Value exact = magnitude(value);
            Value back = builder.cast(Opcode.FP_EXT, size, value.type());
            grew = builder.compare(Predicate.F_OGT, back, exact);
            shrank = builder.compare(Predicate.F_OLT, back, exact);
        } else {
            Value exact = conversion == Opcode.SI_TO_FP ? absolute(value) : value;
            Value back = builder.intrinsic(Intrinsic.FPTOUI_SAT, value.type(), size);
            Value beyond =
                    is(size, Predicate.F_OGE, Math.scalb(1.0, value.type().scalarBits()));
            grew = builder.or(beyond, builder.compare(Predicate.UGT, back, exact));
            shrank = builder.compare(Predicate.ULT, back, exact);
        }
        Value bits = bitsOf(converted);
        Value towardZero = builder.sub(bits, builder.zextOrTrunc(grew, bits.type()));
        if (rounding == Rounding.TOWARD_ZERO) {
            return builder.bitcast(towardZero, type);
        }
        Value awayFromZero = builder.add(bits, builder.zextOrTrunc(shrank, bits.type()));
        Value outwards = builder.compare(rounding == Rounding.UPWARD ? Predicate.SGE : Predicate.SLT, bits, 0);
        return builder.bitcast(builder.select(outwards, awayFromZero, towardZero), type);
    }
}
