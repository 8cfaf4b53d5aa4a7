package dev.spirula.spirv.module;

import static dev.spirula.spirv.module.Condition.AS_PREVIOUS;
import static dev.spirula.spirv.module.Condition.AS_RESULT;
import static dev.spirula.spirv.module.Condition.BITS_32;
import static dev.spirula.spirv.module.Condition.BITS_64_IN_ALL;
import static dev.spirula.spirv.module.Condition.BOOLS;
import static dev.spirula.spirv.module.Condition.CONSTANT;
import static dev.spirula.spirv.module.Condition.CONSTANT_POWER_OF_TWO;
import static dev.spirula.spirv.module.Condition.DOT_OPERAND;
import static dev.spirula.spirv.module.Condition.EVENT;
import static dev.spirula.spirv.module.Condition.FLOATS;
import static dev.spirula.spirv.module.Condition.FOUR_LANES;
import static dev.spirula.spirv.module.Condition.GENERIC;
import static dev.spirula.spirv.module.Condition.GLOBAL;
import static dev.spirula.spirv.module.Condition.HALF_RESULT_WIDTH;
import static dev.spirula.spirv.module.Condition.IMAGE;
import static dev.spirula.spirv.module.Condition.INTEGERS;
import static dev.spirula.spirv.module.Condition.LANE_OF_RESULT;
import static dev.spirula.spirv.module.Condition.MATRIX;
import static dev.spirula.spirv.module.Condition.MEMBER_OF_RESULT;
import static dev.spirula.spirv.module.Condition.NOT_AS_RESULT;
import static dev.spirula.spirv.module.Condition.NOT_GENERIC;
import static dev.spirula.spirv.module.Condition.NO_BFLOATS;
import static dev.spirula.spirv.module.Condition.NUMBERS;
import static dev.spirula.spirv.module.Condition.OTHER_SPACE;
import static dev.spirula.spirv.module.Condition.PIPE;
import static dev.spirula.spirv.module.Condition.PLAIN_DATA;
import static dev.spirula.spirv.module.Condition.POINTEE_OF_FIRST;
import static dev.spirula.spirv.module.Condition.POINTER;
import static dev.spirula.spirv.module.Condition.POINTS_TO_RESULT;
import static dev.spirula.spirv.module.Condition.POWER_OF_TWO_LANES;
import static dev.spirula.spirv.module.Condition.RESERVATION;
import static dev.spirula.spirv.module.Condition.RESULT_LANE_TYPE;
import static dev.spirula.spirv.module.Condition.RESULT_LENGTH;
import static dev.spirula.spirv.module.Condition.RESULT_WIDTH;
import static dev.spirula.spirv.module.Condition.SAMPLED_IMAGE;
import static dev.spirula.spirv.module.Condition.SAMPLER;
import static dev.spirula.spirv.module.Condition.SCALAR;
import static dev.spirula.spirv.module.Condition.SIZE_T;
import static dev.spirula.spirv.module.Condition.THREE_OR_FOUR_LANES;
import static dev.spirula.spirv.module.Condition.UP_TO_FOUR_LANES;
import static dev.spirula.spirv.module.Condition.VECTOR;
import static dev.spirula.spirv.module.Condition.WIDE_FLOATS;
import static dev.spirula.spirv.module.Condition.WRITABLE;
import static dev.spirula.spirv.module.TypingRow.gives;

import dev.spirula.spirv.Op;
import dev.spirula.spirv.OpenClStd;

/**
 * The types that instructions give and take, which the grammar leaves to prose. What a row leaves out is not checked.
 */
final class TypingRows {
    private TypingRows() {}

    static TypingRow core(int opcode) {
        return switch (opcode) {
            case Op.SNegate, Op.Not -> gives(INTEGERS).takes(INTEGERS, RESULT_LENGTH, RESULT_WIDTH);
            case Op.IAdd, Op.ISub, Op.IMul, Op.SDiv, Op.SRem, Op.SMod, Op.BitwiseAnd, Op.BitwiseOr, Op.BitwiseXor ->
                gives(INTEGERS).takes(2, INTEGERS, RESULT_LENGTH, RESULT_WIDTH);
            case Op.UDiv, Op.UMod -> gives(INTEGERS).takes(2, AS_RESULT);
            case Op.ShiftLeftLogical, Op.ShiftRightLogical, Op.ShiftRightArithmetic ->
                gives(INTEGERS).takes(INTEGERS, RESULT_LENGTH, RESULT_WIDTH).takes(INTEGERS, RESULT_LENGTH);
            case Op.IAddCarry, Op.ISubBorrow, Op.UMulExtended, Op.SMulExtended ->
                gives().takes(INTEGERS, MEMBER_OF_RESULT).takes(AS_PREVIOUS);
            case Op.BitCount -> gives(INTEGERS).takes(INTEGERS, RESULT_LENGTH);
            case Op.BitReverse -> gives(INTEGERS).takes(AS_RESULT);
            case Op.BitFieldInsert -> gives(INTEGERS).takes(2, AS_RESULT).takes(2, INTEGERS, SCALAR);
            case Op.BitFieldSExtract, Op.BitFieldUExtract ->
                gives(INTEGERS).takes(AS_RESULT).takes(2, INTEGERS, SCALAR);
            case Op.FNegate, Op.QuantizeToF16 -> gives(FLOATS, NO_BFLOATS).takes(AS_RESULT);
            case Op.FAdd, Op.FSub, Op.FMul, Op.FDiv, Op.FRem, Op.FMod ->
                gives(FLOATS, NO_BFLOATS).takes(2, AS_RESULT);
            case Op.VectorTimesScalar -> gives(FLOATS, VECTOR).takes(AS_RESULT).takes(LANE_OF_RESULT);
            case Op.Dot ->
                gives(FLOATS, SCALAR).takes(FLOATS, VECTOR, RESULT_LANE_TYPE).takes(AS_PREVIOUS);
            case Op.SDot, Op.UDot, Op.SUDot ->
                gives(INTEGERS, SCALAR).takes(INTEGERS, DOT_OPERAND).takes(AS_PREVIOUS);
            case Op.SDotAccSat, Op.UDotAccSat, Op.SUDotAccSat ->
                gives(INTEGERS, SCALAR)
                        .takes(INTEGERS, DOT_OPERAND)
                        .takes(AS_PREVIOUS)
                        .takes(AS_RESULT);
            case Op.ConvertFToU, Op.ConvertFToS -> gives(INTEGERS).takes(FLOATS, RESULT_LENGTH);
            case Op.ConvertSToF, Op.ConvertUToF -> gives(FLOATS).takes(INTEGERS, RESULT_LENGTH);
            case Op.UConvert, Op.SConvert -> gives(INTEGERS).takes(INTEGERS, RESULT_LENGTH, NOT_AS_RESULT);
            case Op.SatConvertSToU, Op.SatConvertUToS -> gives(INTEGERS).takes(INTEGERS, RESULT_LENGTH);
            case Op.FConvert -> gives(FLOATS).takes(FLOATS, RESULT_LENGTH, NOT_AS_RESULT);
            case Op.ConvertPtrToU -> gives(INTEGERS, SCALAR).takes(POINTER);
            case Op.ConvertUToPtr -> gives(POINTER).takes(INTEGERS, SCALAR);
            case Op.PtrCastToGeneric -> gives(GENERIC).takes(WRITABLE, NOT_GENERIC);
            case Op.GenericCastToPtr, Op.GenericCastToPtrExplicit ->
                gives(WRITABLE, NOT_GENERIC).takes(GENERIC);
            case Op.GenericPtrMemSemantics -> gives(INTEGERS, BITS_32, SCALAR).takes(GENERIC);
            case Op.CopyObject -> gives().takes(AS_RESULT);
            case Op.Select -> gives().takes(BOOLS).takes(2, AS_RESULT);
            case Op.Any, Op.All -> gives(BOOLS, SCALAR).takes(BOOLS, VECTOR);
            case Op.IsNan, Op.IsInf, Op.SignBitSet -> gives(BOOLS).takes(FLOATS, RESULT_LENGTH);
            case Op.IsFinite, Op.IsNormal -> gives(BOOLS).takes(FLOATS, NO_BFLOATS, RESULT_LENGTH);
            case Op.LogicalNot -> gives(BOOLS).takes(AS_RESULT);
            case Op.LogicalEqual, Op.LogicalNotEqual, Op.LogicalOr, Op.LogicalAnd ->
                gives(BOOLS).takes(2, AS_RESULT);
            case Op.Ordered, Op.Unordered ->
                gives(BOOLS).takes(FLOATS, RESULT_LENGTH).takes(AS_PREVIOUS);
            case Op.PtrEqual, Op.PtrNotEqual ->
                gives(BOOLS, SCALAR).takes(POINTER).takes(AS_PREVIOUS);
            case Op.PtrDiff -> gives(INTEGERS, SCALAR).takes(POINTER).takes(AS_PREVIOUS);
            case Op.VectorExtractDynamic ->
                gives(SCALAR).takes(VECTOR, RESULT_LANE_TYPE).takes(INTEGERS, SCALAR);
            case Op.VectorInsertDynamic ->
                gives(VECTOR).takes(AS_RESULT).takes(LANE_OF_RESULT).takes(INTEGERS, SCALAR);
            case Op.VectorShuffle -> gives(VECTOR).takes(2, VECTOR, RESULT_LANE_TYPE);
            case Op.Load -> gives().takes(POINTS_TO_RESULT);
            case Op.Store -> gives().takes(WRITABLE).takes(POINTEE_OF_FIRST);
            case Op.AtomicLoad -> gives(NUMBERS, SCALAR).takes(POINTS_TO_RESULT);
            case Op.AtomicStore -> gives().takes(WRITABLE).skips(2).takes(NUMBERS, SCALAR, POINTEE_OF_FIRST);
            case Op.AtomicExchange ->
                gives(NUMBERS).takes(WRITABLE, POINTS_TO_RESULT).skips(2).takes(AS_RESULT);
            case Op.AtomicCompareExchange ->
                gives(INTEGERS, SCALAR)
                        .takes(WRITABLE, POINTS_TO_RESULT)
                        .skips(3)
                        .takes(2, AS_RESULT);
            case Op.AtomicIIncrement, Op.AtomicIDecrement ->
                gives(INTEGERS, SCALAR).takes(WRITABLE, POINTS_TO_RESULT);
            case Op.AtomicFAddEXT, Op.AtomicFMinEXT, Op.AtomicFMaxEXT ->
                gives(FLOATS).takes(WRITABLE, POINTS_TO_RESULT).skips(2).takes(AS_RESULT);
            case Op.AtomicFlagTestAndSet -> gives(BOOLS, SCALAR).takes(WRITABLE);
            case Op.AtomicFlagClear -> gives().takes(WRITABLE);
            case Op.ReadClockKHR -> gives(INTEGERS, BITS_64_IN_ALL);
            case Op.AssumeTrueKHR -> gives().takes(BOOLS, SCALAR);
            case Op.ExpectKHR -> gives(PLAIN_DATA).takes(2, AS_RESULT);
            case Op.GroupAsyncCopy ->
                gives(EVENT)
                        .skips(1)
                        .takes(POINTER)
                        .takes(POINTER, OTHER_SPACE)
                        .takes(2, SIZE_T, SCALAR)
                        .takes(EVENT);
            case Op.GroupWaitEvents ->
                gives().skips(1).takes(INTEGERS, BITS_32, SCALAR).takes(POINTER);
            case Op.GroupAll, Op.GroupAny, Op.GroupNonUniformAll, Op.GroupNonUniformAny ->
                gives(BOOLS, SCALAR).skips(1).takes(BOOLS, SCALAR);
            case Op.GroupBroadcast ->
                gives(PLAIN_DATA).skips(1).takes(AS_RESULT).takes(INTEGERS);
            case Op.GroupFAdd, Op.GroupFMin, Op.GroupFMax, Op.GroupFMulKHR ->
                gives(FLOATS, NO_BFLOATS).skips(2).takes(AS_RESULT);
            case Op.GroupIAdd, Op.GroupUMin, Op.GroupSMin, Op.GroupUMax, Op.GroupSMax, Op.GroupIMulKHR ->
                gives(INTEGERS).skips(2).takes(AS_RESULT);
            case Op.GroupNonUniformElect -> gives(BOOLS, SCALAR);
            case Op.GroupNonUniformAllEqual -> gives(BOOLS, SCALAR).skips(1).takes(PLAIN_DATA);
            case Op.GroupNonUniformBroadcastFirst -> gives(PLAIN_DATA).skips(1).takes(AS_RESULT);
            case Op.GroupNonUniformBroadcast,
                    Op.GroupNonUniformShuffle,
                    Op.GroupNonUniformShuffleXor,
                    Op.GroupNonUniformShuffleUp,
                    Op.GroupNonUniformShuffleDown,
                    Op.GroupNonUniformQuadBroadcast ->
                gives(PLAIN_DATA).skips(1).takes(AS_RESULT).takes(INTEGERS, SCALAR);
            case Op.GroupNonUniformQuadSwap ->
                gives(PLAIN_DATA).skips(1).takes(AS_RESULT).takes(INTEGERS, SCALAR, CONSTANT);
            case Op.GroupNonUniformRotateKHR ->
                gives(PLAIN_DATA)
                        .skips(1)
                        .takes(AS_RESULT)
                        .takes(INTEGERS, SCALAR)
                        .takes(INTEGERS, SCALAR, CONSTANT_POWER_OF_TWO);
            case Op.GroupNonUniformBallot ->
                gives(INTEGERS, BITS_32, FOUR_LANES).skips(1).takes(BOOLS, SCALAR);
            case Op.GroupNonUniformInverseBallot ->
                gives(BOOLS, SCALAR).skips(1).takes(INTEGERS, BITS_32, FOUR_LANES);
            case Op.GroupNonUniformBallotBitExtract ->
                gives(BOOLS, SCALAR)
                        .skips(1)
                        .takes(INTEGERS, BITS_32, FOUR_LANES)
                        .takes(INTEGERS, SCALAR);
            case Op.GroupNonUniformBallotBitCount ->
                gives(INTEGERS, SCALAR).skips(2).takes(INTEGERS, BITS_32, FOUR_LANES);
            case Op.GroupNonUniformBallotFindLSB, Op.GroupNonUniformBallotFindMSB ->
                gives(INTEGERS, SCALAR).skips(1).takes(INTEGERS, BITS_32, FOUR_LANES);
            case Op.GroupNonUniformFAdd, Op.GroupNonUniformFMul, Op.GroupNonUniformFMin, Op.GroupNonUniformFMax ->
                gives(FLOATS, NO_BFLOATS).skips(2).takes(AS_RESULT).takes(INTEGERS, SCALAR, CONSTANT_POWER_OF_TWO);
            case Op.GroupNonUniformLogicalAnd, Op.GroupNonUniformLogicalOr, Op.GroupNonUniformLogicalXor ->
                gives(BOOLS).skips(2).takes(AS_RESULT).takes(INTEGERS, SCALAR, CONSTANT_POWER_OF_TWO);
            case Op.ReadPipe, Op.WritePipe ->
                gives(INTEGERS, BITS_32, SCALAR).takes(PIPE).takes(GENERIC).takes(2, INTEGERS, BITS_32, SCALAR);
            case Op.ReservedReadPipe, Op.ReservedWritePipe ->
                gives(INTEGERS, BITS_32, SCALAR)
                        .takes(PIPE)
                        .takes(RESERVATION)
                        .takes(INTEGERS, BITS_32, SCALAR)
                        .takes(GENERIC)
                        .takes(2, INTEGERS, BITS_32, SCALAR);
            case Op.ReserveReadPipePackets, Op.ReserveWritePipePackets ->
                gives(RESERVATION).takes(PIPE).takes(3, INTEGERS, BITS_32, SCALAR);
            case Op.GroupReserveReadPipePackets, Op.GroupReserveWritePipePackets ->
                gives(RESERVATION).skips(1).takes(PIPE).takes(3, INTEGERS, BITS_32, SCALAR);
            case Op.CommitReadPipe, Op.CommitWritePipe ->
                gives().takes(PIPE).takes(RESERVATION).takes(2, INTEGERS, BITS_32, SCALAR);
            case Op.GroupCommitReadPipe, Op.GroupCommitWritePipe ->
                gives().skips(1).takes(PIPE).takes(RESERVATION).takes(2, INTEGERS, BITS_32, SCALAR);
            case Op.IsValidReserveId -> gives(BOOLS, SCALAR).takes(RESERVATION);
            case Op.GetNumPipePackets, Op.GetMaxPipePackets ->
                gives(INTEGERS, BITS_32, SCALAR).takes(PIPE).takes(2, INTEGERS, BITS_32, SCALAR);
            case Op.SampledImage -> gives(SAMPLED_IMAGE).takes(IMAGE).takes(SAMPLER);
            case Op.Image -> gives(IMAGE).takes(SAMPLED_IMAGE);
            case Op.ImageSampleExplicitLod ->
                gives(NUMBERS, FOUR_LANES).takes(SAMPLED_IMAGE).takes(NUMBERS);
            case Op.ImageRead -> gives(NUMBERS).takes(IMAGE).takes(INTEGERS, BITS_32);
            case Op.ImageWrite -> gives().takes(IMAGE).takes(INTEGERS, BITS_32).takes(NUMBERS);
            case Op.ImageQuerySize -> gives(INTEGERS).takes(IMAGE);
            case Op.ImageQuerySizeLod -> gives(INTEGERS).takes(IMAGE).takes(INTEGERS, BITS_32, SCALAR);
            case Op.ImageQueryFormat, Op.ImageQueryOrder, Op.ImageQueryLevels, Op.ImageQuerySamples ->
                gives(INTEGERS, SCALAR).takes(IMAGE);
            case Op.CooperativeMatrixLoadKHR ->
                gives(MATRIX)
                        .takes(POINTER)
                        .takes(INTEGERS, BITS_32, SCALAR, CONSTANT)
                        .takes(INTEGERS, SCALAR);
            case Op.CooperativeMatrixStoreKHR ->
                gives().takes(WRITABLE)
                        .takes(MATRIX)
                        .takes(INTEGERS, BITS_32, SCALAR, CONSTANT)
                        .takes(INTEGERS, SCALAR);
            case Op.CooperativeMatrixMulAddKHR -> gives(MATRIX).takes(3, MATRIX);
            case Op.CooperativeMatrixLengthKHR -> gives(INTEGERS, BITS_32, SCALAR);
            default -> coreRange(opcode);
        };
    }

    /** The instructions that are numbered in a row, less those that {@link #core} has taken. */
    private static TypingRow coreRange(int opcode) {
        if (opcode >= Op.IEqual && opcode <= Op.SLessThanEqual) {
            return gives(BOOLS).takes(INTEGERS, RESULT_LENGTH).takes(AS_PREVIOUS);
        } else if (opcode >= Op.FOrdEqual && opcode <= Op.FUnordGreaterThanEqual) {
            return gives(BOOLS).takes(FLOATS, RESULT_LENGTH).takes(AS_PREVIOUS);
        } else if (opcode >= Op.AtomicIAdd && opcode <= Op.AtomicXor) {
            return gives(INTEGERS, SCALAR)
                    .takes(WRITABLE, POINTS_TO_RESULT)
                    .skips(2)
                    .takes(AS_RESULT);
        }
        return opcode >= Op.GroupNonUniformIAdd && opcode <= Op.GroupNonUniformBitwiseXor
                ? gives(INTEGERS).skips(2).takes(AS_RESULT).takes(INTEGERS, SCALAR, CONSTANT_POWER_OF_TWO)
                : gives();
    }

    static TypingRow openCl(int instruction) {
        return switch (instruction) {
            case OpenClStd.fract, OpenClStd.modf, OpenClStd.sincos ->
                gives(FLOATS).takes(AS_RESULT).takes(WRITABLE, POINTS_TO_RESULT);
            case OpenClStd.frexp, OpenClStd.lgamma_r ->
                gives(FLOATS).takes(AS_RESULT).takes(WRITABLE);
            case OpenClStd.remquo -> gives(FLOATS).takes(2, AS_RESULT).takes(WRITABLE);
            case OpenClStd.ilogb -> gives(INTEGERS, BITS_32).takes(FLOATS, RESULT_LENGTH);
            case OpenClStd.ldexp, OpenClStd.pown, OpenClStd.rootn ->
                gives(FLOATS).takes(AS_RESULT).takes(INTEGERS, BITS_32, RESULT_LENGTH);
            case OpenClStd.nan -> gives(FLOATS).takes(INTEGERS, RESULT_LENGTH, RESULT_WIDTH);
            case OpenClStd.cross -> gives(FLOATS, THREE_OR_FOUR_LANES).takes(2, AS_RESULT);
            case OpenClStd.distance, OpenClStd.length, OpenClStd.fast_distance, OpenClStd.fast_length ->
                gives(FLOATS, SCALAR).takes(RESULT_LANE_TYPE, UP_TO_FOUR_LANES).takes(AS_PREVIOUS);
            case OpenClStd.normalize, OpenClStd.fast_normalize ->
                gives(FLOATS, UP_TO_FOUR_LANES).takes(AS_RESULT);
            case OpenClStd.s_mad24, OpenClStd.u_mad24, OpenClStd.s_mul24, OpenClStd.u_mul24 ->
                gives(INTEGERS, BITS_32).takes(3, AS_RESULT);
            case OpenClStd.u_upsample, OpenClStd.s_upsample ->
                gives(INTEGERS)
                        .takes(INTEGERS, RESULT_LENGTH, HALF_RESULT_WIDTH)
                        .takes(AS_PREVIOUS);
            case OpenClStd.vloadn ->
                gives(NUMBERS, VECTOR).takes(SIZE_T, SCALAR).takes(POINTER);
            case OpenClStd.vstoren ->
                gives().takes(NUMBERS, VECTOR).takes(SIZE_T, SCALAR).takes(WRITABLE);
            case OpenClStd.vload_half ->
                gives(FLOATS, SCALAR).takes(SIZE_T, SCALAR).takes(POINTER);
            case OpenClStd.vload_halfn, OpenClStd.vloada_halfn ->
                gives(FLOATS, VECTOR).takes(SIZE_T, SCALAR).takes(POINTER);
            case OpenClStd.vstore_half, OpenClStd.vstore_half_r ->
                gives().takes(WIDE_FLOATS, SCALAR).takes(SIZE_T, SCALAR).takes(WRITABLE);
            case OpenClStd.vstore_halfn, OpenClStd.vstore_halfn_r, OpenClStd.vstorea_halfn, OpenClStd.vstorea_halfn_r ->
                gives().takes(WIDE_FLOATS, VECTOR).takes(SIZE_T, SCALAR).takes(WRITABLE);
            case OpenClStd.shuffle ->
                gives(NUMBERS, POWER_OF_TWO_LANES)
                        .takes(POWER_OF_TWO_LANES, RESULT_LANE_TYPE)
                        .takes(INTEGERS, RESULT_LENGTH, RESULT_WIDTH);
            case OpenClStd.shuffle2 ->
                gives(NUMBERS, POWER_OF_TWO_LANES)
                        .takes(POWER_OF_TWO_LANES, RESULT_LANE_TYPE)
                        .takes(AS_PREVIOUS)
                        .takes(INTEGERS, RESULT_LENGTH, RESULT_WIDTH);
            case OpenClStd.printf -> gives(INTEGERS, BITS_32, SCALAR).takes(POINTER);
            case OpenClStd.prefetch -> gives().takes(GLOBAL).takes(SIZE_T, SCALAR);
            case OpenClStd.bitselect -> gives(NUMBERS).takes(3, AS_RESULT);
            case OpenClStd.select -> gives(NUMBERS).takes(2, AS_RESULT).takes(INTEGERS, RESULT_LENGTH, RESULT_WIDTH);
            // The functions of floats come first.
            default ->
                instruction < OpenClStd.s_abs
                        ? gives(FLOATS).takes(3, AS_RESULT)
                        : gives(INTEGERS).takes(3, AS_RESULT);
        };
    }

    /** The {@code OpenCL.std} instructions that SPV_INTEL_bfloat16_arithmetic opens to bfloat. */
    static boolean takesBrainFloats(int instruction) {
        return switch (instruction) {
            case OpenClStd.fabs,
                    OpenClStd.fclamp,
                    OpenClStd.fma,
                    OpenClStd.fmax,
                    OpenClStd.fmin,
                    OpenClStd.mad,
                    OpenClStd.nan,
                    OpenClStd.tanh -> true;
            default -> instruction >= OpenClStd.native_cos && instruction <= OpenClStd.native_tan;
        };
    }
}
