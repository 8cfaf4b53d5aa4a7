package dev.spirula.source.vulkan;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataOperand;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.FPRoundingMode;
import dev.spirula.spirv.Op;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The conversions that saturate, or round in a stated direction. Vulkan has neither decoration. */
final class Conversions {
    private final Instruction conversion;
    private final Builder builder;
    private final Value value;
    private final Type type;

    Conversions(Instruction conversion, Builder builder) {
        this.conversion = conversion;
        this.builder = builder;
        this.value = conversion.operand(0);
        this.type = conversion.type();
    }

    static boolean isDecorated(Instruction conversion) {
        return conversion.attachments() != Attachments.NONE
                && (saturates(conversion) || DecorationNodes.has(conversion.attachments(), Decoration.FPRoundingMode));
    }

    private static boolean saturates(Instruction conversion) {
        return DecorationNodes.has(conversion.attachments(), Decoration.SaturatedConversion);
    }

    /** The cast that a SPIR-V operation is, if it is a conversion of plain numbers that must be restated. */
    static @Nullable Opcode castOf(Instruction call) {
        if (call.argumentCount() != 1
                || call.type().scalarBits() == 0
                || call.operand(0).type().scalarBits() == 0) {
            return null;
        }
        int opcode = call.spirv().operation().number();
        if (!isDecorated(call) && opcode != Op.SatConvertSToU && opcode != Op.SatConvertUToS) {
            return null;
        }
        return switch (opcode) {
            case Op.ConvertFToS -> Opcode.FP_TO_SI;
            case Op.ConvertFToU -> Opcode.FP_TO_UI;
            case Op.ConvertSToF -> Opcode.SI_TO_FP;
            case Op.ConvertUToF -> Opcode.UI_TO_FP;
            case Op.FConvert ->
                call.type().scalarBits() < call.operand(0).type().scalarBits() ? Opcode.FP_TRUNC : Opcode.FP_EXT;
            case Op.SConvert, Op.SatConvertSToU -> Opcode.SEXT;
            case Op.UConvert, Op.SatConvertUToS -> Opcode.ZEXT;
            default -> null;
        };
    }

    /** {@code SEXT} and {@code ZEXT} only tell whether the source is signed. The result may be narrower. */
    Value restate(Opcode cast) {
        Long stated = DecorationNodes.operand(conversion.attachments(), Decoration.FPRoundingMode);
        int rounding =
                stated != null ? stated.intValue() : type.holdsFloats() ? FPRoundingMode.RTE : FPRoundingMode.RTZ;
        return switch (cast) {
            case FP_TO_SI -> toInteger(cast, Intrinsic.FPTOSI_SAT, rounding);
            case FP_TO_UI -> toInteger(cast, Intrinsic.FPTOUI_SAT, rounding);
            case SI_TO_FP -> toReal(Intrinsic.CONSTRAINED_SITOFP, rounding);
            case UI_TO_FP -> toReal(Intrinsic.CONSTRAINED_UITOFP, rounding);
            case FP_TRUNC -> narrowed(value, type, rounding, builder);
            case SEXT -> resized(true, !conversion.isSpirv(Op.SatConvertSToU));
            case ZEXT, TRUNC -> resized(false, conversion.isSpirv(Op.SatConvertUToS));
            default -> builder.cast(cast, value, type);
        };
    }

    static Value narrowed(Value real, Type type, int rounding, Builder builder) {
        return rounding == FPRoundingMode.RTE
                ? builder.cast(Opcode.FP_TRUNC, real, type)
                : builder.intrinsic(Intrinsic.FPTRUNC_ROUND, type, real, nameOf(rounding));
    }

    private Value toInteger(Opcode cast, Intrinsic saturating, int rounding) {
        Value whole = switch (rounding) {
            case FPRoundingMode.RTE -> builder.intrinsic(Intrinsic.ROUNDEVEN, value.type(), value);
            case FPRoundingMode.RTP -> builder.intrinsic(Intrinsic.CEIL, value.type(), value);
            case FPRoundingMode.RTN -> builder.intrinsic(Intrinsic.FLOOR, value.type(), value);
            default -> value;
        };
        return saturates(conversion) ? builder.intrinsic(saturating, type, whole) : builder.cast(cast, whole, type);
    }

    private Value toReal(Intrinsic constrained, int rounding) {
        return builder.intrinsic(constrained, type, value, nameOf(rounding), text("fpexcept.ignore"));
    }

    private Value resized(boolean fromSigned, boolean toSigned) {
        Type from = value.type();
        int fromDigits = from.scalarBits() - (fromSigned ? 1 : 0);
        int toDigits = type.scalarBits() - (toSigned ? 1 : 0);
        Value clamped = value;
        if (saturates(conversion) || fromSigned != toSigned) {
            BigInteger beyond = BigInteger.ONE.shiftLeft(toDigits);
            if (fromSigned && (!toSigned || toDigits < fromDigits)) {
                clamped = builder.intrinsic(
                        Intrinsic.SMAX,
                        from,
                        clamped,
                        Constant.integer(from, toSigned ? beyond.negate() : BigInteger.ZERO));
            }
            if (toDigits < fromDigits) {
                clamped = builder.intrinsic(
                        fromSigned ? Intrinsic.SMIN : Intrinsic.UMIN,
                        from,
                        clamped,
                        Constant.integer(from, beyond.subtract(BigInteger.ONE)));
            }
        }
        return fromSigned ? builder.sextOrTrunc(clamped, type) : builder.zextOrTrunc(clamped, type);
    }

    private static Value nameOf(int rounding) {
        return text(
                switch (rounding) {
                    case FPRoundingMode.RTE -> "round.tonearest";
                    case FPRoundingMode.RTZ -> "round.towardzero";
                    case FPRoundingMode.RTP -> "round.upward";
                    case FPRoundingMode.RTN -> "round.downward";
                    default -> throw new InputException("unknown FPRoundingMode " + rounding);
                });
    }

    private static Value text(String text) {
        return new MetadataOperand(new Metadata.Text(text));
    }
}
