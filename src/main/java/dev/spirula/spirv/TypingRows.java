package dev.spirula.spirv;

/**
 * The types that instructions give and take, which the grammar leaves to prose. A row has a word for the result and one
 * for each operand, in the letters of {@link Typing}. What a row leaves out is not checked.
 */
final class TypingRows {
    private TypingRows() {}

    static String core(int opcode) {
        return switch (opcode) {
            case Op.SNegate, Op.Not -> "i ilW";
            case Op.IAdd, Op.ISub, Op.IMul, Op.SDiv, Op.SRem, Op.SMod, Op.BitwiseAnd, Op.BitwiseOr, Op.BitwiseXor ->
                "i ilW ilW";
            case Op.UDiv, Op.UMod -> "i = =";
            case Op.ShiftLeftLogical, Op.ShiftRightLogical, Op.ShiftRightArithmetic -> "i ilW il";
            case Op.IAddCarry, Op.ISubBorrow, Op.UMulExtended, Op.SMulExtended -> "_ i2 ^";
            case Op.BitCount -> "i il";
            case Op.BitReverse -> "i =";
            case Op.BitFieldInsert -> "i = = is is";
            case Op.BitFieldSExtract, Op.BitFieldUExtract -> "i = is is";
            case Op.FNegate, Op.QuantizeToF16 -> "fo =";
            case Op.FAdd, Op.FSub, Op.FMul, Op.FDiv, Op.FRem, Op.FMod -> "fo = =";
            case Op.VectorTimesScalar -> "fv = e";
            case Op.Dot -> "fs fvk ^";
            case Op.SDot, Op.UDot, Op.SUDot -> "is iZ ^";
            case Op.SDotAccSat, Op.UDotAccSat, Op.SUDotAccSat -> "is iZ ^ =";
            case Op.ConvertFToU, Op.ConvertFToS -> "i fl";
            case Op.ConvertSToF, Op.ConvertUToF -> "f il";
            case Op.UConvert, Op.SConvert -> "i il!";
            case Op.SatConvertSToU, Op.SatConvertUToS -> "i il";
            case Op.FConvert -> "f fl!";
            case Op.ConvertPtrToU -> "is p";
            case Op.ConvertUToPtr -> "p is";
            case Op.PtrCastToGeneric -> "g mG";
            case Op.GenericCastToPtr, Op.GenericCastToPtrExplicit -> "mG g";
            case Op.GenericPtrMemSemantics -> "iws g";
            case Op.CopyObject -> "_ =";
            case Op.Select -> "_ b = =";
            case Op.Any, Op.All -> "bs bv";
            case Op.IsNan, Op.IsInf, Op.SignBitSet -> "b fl";
            case Op.IsFinite, Op.IsNormal -> "b fol";
            case Op.LogicalNot -> "b =";
            case Op.LogicalEqual, Op.LogicalNotEqual, Op.LogicalOr, Op.LogicalAnd -> "b = =";
            case Op.Ordered, Op.Unordered -> "b fl ^";
            case Op.PtrEqual, Op.PtrNotEqual -> "bs p ^";
            case Op.PtrDiff -> "is p ^";
            case Op.VectorExtractDynamic -> "s vk is";
            case Op.VectorInsertDynamic -> "v = e is";
            case Op.VectorShuffle -> "v vk vk";
            case Op.Load -> "_ *";
            case Op.Store -> "_ m @";
            case Op.AtomicLoad -> "ns *";
            case Op.AtomicStore -> "_ m _ _ ns@";
            case Op.AtomicExchange -> "n m* _ _ =";
            case Op.AtomicCompareExchange -> "is m* _ _ _ = =";
            case Op.AtomicIIncrement, Op.AtomicIDecrement -> "is m*";
            case Op.AtomicFAddEXT, Op.AtomicFMinEXT, Op.AtomicFMaxEXT -> "f m* _ _ =";
            case Op.AtomicFlagTestAndSet -> "bs m";
            case Op.AtomicFlagClear -> "_ m";
            case Op.ReadClockKHR -> "iK";
            case Op.AssumeTrueKHR -> "_ bs";
            case Op.ExpectKHR -> "d = =";
            case Op.GroupAsyncCopy -> "E _ p pO zs zs E";
            case Op.GroupWaitEvents -> "_ _ iws p";
            case Op.GroupAll, Op.GroupAny, Op.GroupNonUniformAll, Op.GroupNonUniformAny -> "bs _ bs";
            case Op.GroupBroadcast -> "d _ = i";
            case Op.GroupFAdd, Op.GroupFMin, Op.GroupFMax, Op.GroupFMulKHR -> "fo _ _ =";
            case Op.GroupIAdd, Op.GroupUMin, Op.GroupSMin, Op.GroupUMax, Op.GroupSMax, Op.GroupIMulKHR -> "i _ _ =";
            case Op.GroupNonUniformElect -> "bs";
            case Op.GroupNonUniformAllEqual -> "bs _ d";
            case Op.GroupNonUniformBroadcastFirst -> "d _ =";
            case Op.GroupNonUniformBroadcast,
                    Op.GroupNonUniformShuffle,
                    Op.GroupNonUniformShuffleXor,
                    Op.GroupNonUniformShuffleUp,
                    Op.GroupNonUniformShuffleDown,
                    Op.GroupNonUniformQuadBroadcast -> "d _ = is";
            case Op.GroupNonUniformQuadSwap -> "d _ = isc";
            case Op.GroupNonUniformRotateKHR -> "d _ = is ist";
            case Op.GroupNonUniformBallot -> "iwq _ bs";
            case Op.GroupNonUniformInverseBallot -> "bs _ iwq";
            case Op.GroupNonUniformBallotBitExtract -> "bs _ iwq is";
            case Op.GroupNonUniformBallotBitCount -> "is _ _ iwq";
            case Op.GroupNonUniformBallotFindLSB, Op.GroupNonUniformBallotFindMSB -> "is _ iwq";
            case Op.GroupNonUniformFAdd, Op.GroupNonUniformFMul, Op.GroupNonUniformFMin, Op.GroupNonUniformFMax ->
                "fo _ _ = ist";
            case Op.GroupNonUniformLogicalAnd, Op.GroupNonUniformLogicalOr, Op.GroupNonUniformLogicalXor ->
                "b _ _ = ist";
            case Op.ReadPipe, Op.WritePipe -> "iws P g iws iws";
            case Op.ReservedReadPipe, Op.ReservedWritePipe -> "iws P R iws g iws iws";
            case Op.ReserveReadPipePackets, Op.ReserveWritePipePackets -> "R P iws iws iws";
            case Op.GroupReserveReadPipePackets, Op.GroupReserveWritePipePackets -> "R _ P iws iws iws";
            case Op.CommitReadPipe, Op.CommitWritePipe -> "_ P R iws iws";
            case Op.GroupCommitReadPipe, Op.GroupCommitWritePipe -> "_ _ P R iws iws";
            case Op.IsValidReserveId -> "bs R";
            case Op.GetNumPipePackets, Op.GetMaxPipePackets -> "iws P iws iws";
            case Op.SampledImage -> "A M S";
            case Op.Image -> "M A";
            case Op.ImageSampleExplicitLod -> "nq A n";
            case Op.ImageRead -> "n M iw";
            case Op.ImageWrite -> "_ M iw n";
            case Op.ImageQuerySize -> "i M";
            case Op.ImageQuerySizeLod -> "i M iws";
            case Op.ImageQueryFormat, Op.ImageQueryOrder, Op.ImageQueryLevels, Op.ImageQuerySamples -> "is M";
            case Op.CooperativeMatrixLoadKHR -> "X p iwsc is";
            case Op.CooperativeMatrixStoreKHR -> "_ m X iwsc is";
            case Op.CooperativeMatrixMulAddKHR -> "X X X X";
            case Op.CooperativeMatrixLengthKHR -> "iws";
            default -> coreRange(opcode);
        };
    }

    /** The instructions that are numbered in a row, less those that {@link #core} has taken. */
    private static String coreRange(int opcode) {
        if (opcode >= Op.IEqual && opcode <= Op.SLessThanEqual) {
            return "b il ^";
        } else if (opcode >= Op.FOrdEqual && opcode <= Op.FUnordGreaterThanEqual) {
            return "b fl ^";
        } else if (opcode >= Op.AtomicIAdd && opcode <= Op.AtomicXor) {
            return "is m* _ _ =";
        }
        return opcode >= Op.GroupNonUniformIAdd && opcode <= Op.GroupNonUniformBitwiseXor ? "i _ _ = ist" : "";
    }

    static String openCl(int instruction) {
        return switch (instruction) {
            case OpenClStd.fract, OpenClStd.modf, OpenClStd.sincos -> "f = m*";
            case OpenClStd.frexp, OpenClStd.lgamma_r -> "f = m";
            case OpenClStd.remquo -> "f = = m";
            case OpenClStd.ilogb -> "iw fl";
            case OpenClStd.ldexp, OpenClStd.pown, OpenClStd.rootn -> "f = iwl";
            case OpenClStd.nan -> "f ilW";
            case OpenClStd.cross -> "f3 = =";
            case OpenClStd.distance, OpenClStd.length, OpenClStd.fast_distance, OpenClStd.fast_length -> "fs k4 ^";
            case OpenClStd.normalize, OpenClStd.fast_normalize -> "f4 =";
            case OpenClStd.s_mad24, OpenClStd.u_mad24, OpenClStd.s_mul24, OpenClStd.u_mul24 -> "iw = = =";
            case OpenClStd.u_upsample, OpenClStd.s_upsample -> "i ilH ^";
            case OpenClStd.vloadn -> "nv zs p";
            case OpenClStd.vstoren -> "_ nv zs m";
            case OpenClStd.vload_half -> "fs zs p";
            case OpenClStd.vload_halfn, OpenClStd.vloada_halfn -> "fv zs p";
            case OpenClStd.vstore_half, OpenClStd.vstore_half_r -> "_ Fs zs m";
            case OpenClStd.vstore_halfn, OpenClStd.vstore_halfn_r, OpenClStd.vstorea_halfn, OpenClStd.vstorea_halfn_r ->
                "_ Fv zs m";
            case OpenClStd.shuffle -> "nV Vk ilW";
            case OpenClStd.shuffle2 -> "nV Vk ^ ilW";
            case OpenClStd.printf -> "iws p";
            case OpenClStd.prefetch -> "_ C zs";
            case OpenClStd.bitselect -> "n = = =";
            case OpenClStd.select -> "n = = ilW";
            // The functions of floats come first.
            default -> instruction < OpenClStd.s_abs ? "f = = =" : "i = = =";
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
