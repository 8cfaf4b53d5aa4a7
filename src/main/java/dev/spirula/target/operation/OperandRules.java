package dev.spirula.target.operation;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.AccessQualifier;
import dev.spirula.spirv.GroupOperation;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.OpenClStd;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks an operation whose operands came from the input: its signature, and what a signature cannot state. */
public final class OperandRules {
    private static final int MOST_GEOMETRIC_LANES = 4;
    private static final int CLUSTER_SIZE = 3;
    private static final int MATRIX_NUMBERS = 4;

    private OperandRules() {}

    /** Says what is wrong with {@code call}; null if nothing is. */
    public static @Nullable String mismatch(Instruction call, DataLayout layout) {
        SpirvOperation operation = call.spirv().operation();
        String mismatch = operation.signature().mismatch(call, layout);
        if (mismatch != null) {
            return mismatch;
        } else if (operation.isLaneWise() && Handles.isMatrix(call.type()) && !takesMatrices(operation)) {
            return "it takes no cooperative matrix";
        }
        String need = switch (operation.source()) {
            case CORE ->
                operation.number() >= Op.SampledImage && operation.number() <= Op.ImageQuerySamples
                        ? ImageRules.unmetNeed(call)
                        : unmetCoreNeed(call, operation);
            case OPENCL_STD -> unmetOpenClNeed(call, operation.number());
            case BUILT_IN -> null;
        };
        return need == null ? null : "it needs " + need;
    }

    private static boolean takesMatrices(SpirvOperation operation) {
        return operation.source() == SpirvOperation.Source.CORE
                && switch (operation.number()) {
                    case Op.SNegate,
                            Op.IAdd,
                            Op.ISub,
                            Op.IMul,
                            Op.SDiv,
                            Op.UDiv,
                            Op.FNegate,
                            Op.FAdd,
                            Op.FSub,
                            Op.FMul,
                            Op.FDiv -> true;
                    default -> operation.number() >= Op.ConvertFToU && operation.number() <= Op.FConvert;
                };
    }

    private static @Nullable String unmetCoreNeed(Instruction call, SpirvOperation operation) {
        Type result = call.type();
        Type first = call.argumentCount() == 0 ? result : call.operand(0).type();
        if (operation.usesRayQuery()
                && call.argumentCount() == 2
                && call.operand(1) instanceof IntConstant which
                && which.unsigned() > 1) {
            return "0 for the candidate intersection, or 1 for the committed one";
        }
        return switch (operation.number()) {
            case Op.SDot, Op.UDot, Op.SUDot, Op.SDotAccSat, Op.UDotAccSat, Op.SUDotAccSat ->
                unless(
                        first.isVector() ? first.scalarBits() <= result.scalarBits() : first == IntType.I32,
                        "packed words, or vectors whose lanes are no wider than the result");
            case Op.ReadClockKHR ->
                unless(
                        result.scalarBits() >= Integer.SIZE && result.scalarBits() * result.lanes() == Long.SIZE,
                        "a result of 64 bits in all");
            case Op.Select -> unless(!first.isVector() || first.hasShapeOf(result), "a condition for each lane");
            case Op.PtrDiff -> unless(first == call.operand(1).type(), "two pointers into one address space");
            case Op.VectorShuffle ->
                unless(
                        isVectorOf(first, result) && isVectorOf(call.operand(1).type(), result),
                        "vectors of the result's lanes");
            case Op.CompositeConstruct -> unless(constructs(call), "an operand for each member of its result");
            case Op.CompositeExtract ->
                unless(memberAt(call, first, 1) == result, "a path to a member of the result's type");
            case Op.CompositeInsert ->
                unless(
                        call.operand(1).type() == result && memberAt(call, result, 2) == first,
                        "a path to a member of the operand's type");
            case Op.RayQueryGetIntersectionObjectToWorldKHR, Op.RayQueryGetIntersectionWorldToObjectKHR ->
                unless(isTriples(result, 4), "a result of four columns, [4 x <3 x float>]");
            case Op.RayQueryGetIntersectionTriangleVertexPositionsKHR ->
                unless(result instanceof ArrayType && isTriples(result, 3), "a result of [3 x <3 x float>]");
            case Op.ConvertUToAccelerationStructureKHR ->
                unless(
                        first == IntType.I64 || (first.scalar() == IntType.I32 && first.lanes() == 2),
                        "an i64 or a <2 x i32>");
            case Op.CooperativeMatrixMulAddKHR ->
                unless(
                        multiplies(call),
                        "an M by K matrix for use as A, a K by N one for B, and M by N accumulators, all of one scope");
            case Op.MatrixTimesScalar ->
                unless(
                        !Handles.isMatrix(result)
                                || (first == result && call.operand(1).type() == member(result, 0)),
                        "a matrix of the result's type, and one of its components");
            case Op.GroupAsyncCopy ->
                unless(
                        goesDown(call.operand(1), call.operand(2)) || goesDown(call.operand(2), call.operand(1)),
                        "one pointer to local memory and one to global memory");
            case Op.ReadPipe, Op.ReservedReadPipe, Op.ReserveReadPipePackets, Op.CommitReadPipe ->
                unmetAccess(first, AccessQualifier.ReadOnly);
            case Op.WritePipe, Op.ReservedWritePipe, Op.ReserveWritePipePackets, Op.CommitWritePipe ->
                unmetAccess(first, AccessQualifier.WriteOnly);
            case Op.GroupReserveReadPipePackets, Op.GroupCommitReadPipe ->
                unmetAccess(call.operand(1).type(), AccessQualifier.ReadOnly);
            case Op.GroupReserveWritePipePackets, Op.GroupCommitWritePipe ->
                unmetAccess(call.operand(1).type(), AccessQualifier.WriteOnly);
            default -> unmetClusterNeed(call, operation);
        };
    }

    /** The numbers of a cooperative matrix are its scope, rows, columns and use. Inline types are left to the validator. */
    private static boolean multiplies(Instruction call) {
        List<List<Integer>> shapes = new ArrayList<>();
        for (Type type : List.of(
                call.operand(0).type(), call.operand(1).type(), call.operand(2).type(), call.type())) {
            shapes.add(((TargetType) type).intParameters());
            if (shapes.getLast().size() != MATRIX_NUMBERS) {
                return true;
            }
        }
        int scope = shapes.getFirst().get(0);
        int rows = shapes.getFirst().get(1);
        int depth = shapes.getFirst().get(2);
        int columns = shapes.getLast().get(2);
        List<Integer> sum = List.of(scope, rows, columns, 2);
        return shapes.equals(List.of(List.of(scope, rows, depth, 0), List.of(scope, depth, columns, 1), sum, sum));
    }

    private static boolean isTriples(Type type, int count) {
        Type last = member(type, count - 1);
        return last != null
                && last.scalar() == FloatType.FLOAT
                && last.lanes() == 3
                && member(type, count) == null
                && !(type instanceof StructType);
    }

    private static @Nullable String unmetAccess(Type pipe, int access) {
        return unless(
                ((TargetType) pipe).intParameters().equals(List.of(access)),
                access == AccessQualifier.ReadOnly ? "a read_only pipe" : "a write_only pipe");
    }

    private static @Nullable String unmetClusterNeed(Instruction call, SpirvOperation operation) {
        boolean lacksSize = operation.number() >= Op.GroupNonUniformIAdd
                && operation.number() <= Op.GroupNonUniformLogicalXor
                && call.argumentCount() <= CLUSTER_SIZE
                && call.operand(1) instanceof IntConstant kind
                && kind.unsigned() == GroupOperation.ClusteredReduce;
        return unless(!lacksSize && !hasOddCluster(call, operation), "a power of two as the size of a cluster");
    }

    private static boolean hasOddCluster(Instruction call, SpirvOperation operation) {
        return operation.isLaneWise()
                && !operation.isSelfContained()
                && call.argumentCount() > CLUSTER_SIZE
                && call.operand(CLUSTER_SIZE) instanceof IntConstant size
                && Long.bitCount(size.unsigned()) != 1;
    }

    private static @Nullable String unmetOpenClNeed(Instruction call, int instruction) {
        Type result = call.type();
        Type first = call.operand(0).type();
        return switch (instruction) {
            case OpenClStd.cross -> unless(result.lanes() == 3 || result.lanes() == 4, "three or four lanes");
            case OpenClStd.distance,
                    OpenClStd.length,
                    OpenClStd.normalize,
                    OpenClStd.fast_distance,
                    OpenClStd.fast_length,
                    OpenClStd.fast_normalize -> unless(first.lanes() <= MOST_GEOMETRIC_LANES, "at most four lanes");
            case OpenClStd.u_upsample, OpenClStd.s_upsample ->
                unless(2 * first.scalarBits() == result.scalarBits(), "a result twice as wide as its operands");
            case OpenClStd.vstore_half,
                    OpenClStd.vstore_half_r,
                    OpenClStd.vstore_halfn,
                    OpenClStd.vstore_halfn_r,
                    OpenClStd.vstorea_halfn,
                    OpenClStd.vstorea_halfn_r -> unless(first.scalarBits() >= Float.SIZE, "floats or doubles");
            case OpenClStd.shuffle, OpenClStd.shuffle2 ->
                unless(
                        isVectorOf(first, result)
                                && Integer.bitCount(first.lanes()) + Integer.bitCount(result.lanes()) == 2
                                && call.operand(call.argumentCount() - 2).type() == first,
                        "vectors of the result's lanes, whose lengths are powers of two");

            case OpenClStd.prefetch ->
                unless(first.addressSpace() == AddressSpace.GLOBAL, "a pointer to global memory");
            default -> null;
        };
    }

    private static @Nullable String unless(boolean isMet, String need) {
        return isMet ? null : need;
    }

    private static boolean isVectorOf(Type vector, Type other) {
        return vector.isVector() && vector.scalar() == other.scalar();
    }

    private static boolean goesDown(Value global, Value local) {
        return global.type().addressSpace() == AddressSpace.GLOBAL
                && local.type().addressSpace() == AddressSpace.WORKGROUP;
    }

    /** A vector may be made of shorter ones, and a cooperative matrix is filled with one value. */
    private static boolean constructs(Instruction call) {
        Type result = call.type();
        long count = 0;
        for (int i = 0; i < call.argumentCount(); i++) {
            Type part = call.operand(i).type();
            if (result.isVector() ? part.scalar() != result.scalar() : part != member(result, i)) {
                return false;
            }
            count += result.isVector() ? part.lanes() : 1;
        }
        return count == (Handles.isMatrix(result) ? 1 : Math.max(result.memberCount(), Handles.columnCount(result)));
    }

    /** The type that the literal indices from operand {@code first} on lead to; null if there is none. */
    private static @Nullable Type memberAt(Instruction call, Type composite, int first) {
        Type type = first < call.argumentCount() ? composite : null;
        for (int i = first; i < call.argumentCount() && type != null; i++) {
            type = member(type, call.immediate(i));
        }
        return type;
    }

    /** Null if there is no such member. */
    public static @Nullable Type member(Type composite, long index) {
        if (Handles.isMatrix(composite) || (index >= 0 && index < Handles.columnCount(composite))) {
            return ((TargetType) composite).typeParameters().getFirst();
        }
        return index >= 0 && index < composite.memberCount() ? composite.member((int) index) : null;
    }
}
