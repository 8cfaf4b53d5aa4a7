package dev.spirula.target;

import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.spirv.Op;

/** The SPIR-V opcode of each IR operation that has exactly one. */
public final class Opcodes {
    private Opcodes() {}

    /** For arithmetic and casts on numbers and pointers; not on {@code i1}. */
    public static int of(Opcode opcode) {
        return switch (opcode) {
            case ADD -> Op.IAdd;
            case SUB -> Op.ISub;
            case MUL -> Op.IMul;
            case UDIV -> Op.UDiv;
            case SDIV -> Op.SDiv;
            case UREM -> Op.UMod;
            case SREM -> Op.SRem;
            case SHL -> Op.ShiftLeftLogical;
            case LSHR -> Op.ShiftRightLogical;
            case ASHR -> Op.ShiftRightArithmetic;
            case AND -> Op.BitwiseAnd;
            case OR -> Op.BitwiseOr;
            case XOR -> Op.BitwiseXor;
            case FADD -> Op.FAdd;
            case FSUB -> Op.FSub;
            case FMUL -> Op.FMul;
            case FDIV -> Op.FDiv;
            case FREM -> Op.FRem;
            case FNEG -> Op.FNegate;
            case TRUNC, ZEXT -> Op.UConvert;
            case SEXT -> Op.SConvert;
            case FP_TRUNC, FP_EXT -> Op.FConvert;
            case FP_TO_UI -> Op.ConvertFToU;
            case FP_TO_SI -> Op.ConvertFToS;
            case UI_TO_FP -> Op.ConvertUToF;
            case SI_TO_FP -> Op.ConvertSToF;
            case PTR_TO_INT -> Op.ConvertPtrToU;
            case INT_TO_PTR -> Op.ConvertUToPtr;
            case BITCAST -> Op.Bitcast;
            default -> throw new IllegalArgumentException(opcode + " has no single opcode");
        };
    }

    /** The twin of an access chain that is told the type of its base. */
    public static int untyped(int accessChain) {
        return switch (accessChain) {
            case Op.AccessChain -> Op.UntypedAccessChainKHR;
            case Op.InBoundsAccessChain -> Op.UntypedInBoundsAccessChainKHR;
            case Op.PtrAccessChain -> Op.UntypedPtrAccessChainKHR;
            default -> Op.UntypedInBoundsPtrAccessChainKHR;
        };
    }

    /** For arithmetic on {@code i1}. */
    public static int logical(Opcode opcode) {
        return switch (opcode) {
            case AND -> Op.LogicalAnd;
            case OR -> Op.LogicalOr;
            case XOR -> Op.LogicalNotEqual;
            default -> throw new IllegalArgumentException(opcode + " is not legal on i1");
        };
    }

    /** For comparisons of numbers. {@code ord} and {@code uno} have these opcodes in kernels only. */
    public static int of(Predicate predicate) {
        return switch (predicate) {
            case EQ -> Op.IEqual;
            case NE -> Op.INotEqual;
            case UGT -> Op.UGreaterThan;
            case UGE -> Op.UGreaterThanEqual;
            case ULT -> Op.ULessThan;
            case ULE -> Op.ULessThanEqual;
            case SGT -> Op.SGreaterThan;
            case SGE -> Op.SGreaterThanEqual;
            case SLT -> Op.SLessThan;
            case SLE -> Op.SLessThanEqual;
            case F_OEQ -> Op.FOrdEqual;
            case F_OGT -> Op.FOrdGreaterThan;
            case F_OGE -> Op.FOrdGreaterThanEqual;
            case F_OLT -> Op.FOrdLessThan;
            case F_OLE -> Op.FOrdLessThanEqual;
            case F_ONE -> Op.FOrdNotEqual;
            case F_ORD -> Op.Ordered;
            case F_UNO -> Op.Unordered;
            case F_UEQ -> Op.FUnordEqual;
            case F_UGT -> Op.FUnordGreaterThan;
            case F_UGE -> Op.FUnordGreaterThanEqual;
            case F_ULT -> Op.FUnordLessThan;
            case F_ULE -> Op.FUnordLessThanEqual;
            case F_UNE -> Op.FUnordNotEqual;
            case F_FALSE, F_TRUE -> throw new IllegalArgumentException(predicate + " is a constant");
        };
    }
}
