package dev.spirula.lower.builtin;

import dev.spirula.ir.Function;
import dev.spirula.ir.mangling.MangledName;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Op;
import dev.spirula.target.Target;

/** What the grammar does not say of an instruction: which operands are bools, and what its pointers point to. */
final class OperandTypes {
    /** Operands of {@code OpEnqueueKernel}. */
    private static final int AWAITED_EVENTS = 4;

    private static final int RETURNED_EVENT = 5;
    private static final int BLOCK_LITERAL = 7;

    private OperandTypes() {}

    static boolean givesBools(int opcode) {
        return switch (opcode) {
            case Op.Select -> false;
            case Op.PtrEqual,
                    Op.PtrNotEqual,
                    Op.AtomicFlagTestAndSet,
                    Op.IsValidEvent,
                    Op.IsValidReserveId,
                    Op.GroupNonUniformElect,
                    Op.GroupNonUniformAllEqual,
                    Op.GroupNonUniformInverseBallot,
                    Op.GroupNonUniformBallotBitExtract,
                    Op.SubgroupAllEqualKHR -> true;
            default -> isLogical(opcode) || (opcode >= Op.IsNan && opcode <= Op.FUnordGreaterThanEqual);
        };
    }

    /** Whether the instruction makes bools of bools. */
    private static boolean isLogical(int opcode) {
        return switch (opcode) {
            case Op.Any,
                    Op.All,
                    Op.LogicalEqual,
                    Op.LogicalNotEqual,
                    Op.LogicalOr,
                    Op.LogicalAnd,
                    Op.LogicalNot,
                    Op.GroupAll,
                    Op.GroupAny,
                    Op.GroupLogicalAndKHR,
                    Op.GroupLogicalOrKHR,
                    Op.GroupLogicalXorKHR,
                    Op.GroupNonUniformAll,
                    Op.GroupNonUniformAny,
                    Op.GroupNonUniformLogicalAnd,
                    Op.GroupNonUniformLogicalOr,
                    Op.GroupNonUniformLogicalXor,
                    Op.GroupNonUniformQuadAllKHR,
                    Op.GroupNonUniformQuadAnyKHR,
                    Op.SubgroupAllKHR,
                    Op.SubgroupAnyKHR -> true;
            default -> false;
        };
    }

    private static boolean takesBools(int opcode, int index) {
        return switch (opcode) {
            case Op.Select, Op.SubgroupBallotKHR, Op.AssumeTrueKHR -> index == 0;
            case Op.GroupNonUniformBallot -> index == 1;
            // After the scope, the operation and the value may come the size of a cluster.
            default -> isLogical(opcode) && index < 3;
        };
    }

    /** The id of an argument, in the type that the instruction needs. */
    static int id(BuiltinCall call, int opcode, int index) {
        if (call.argument(index) instanceof Function function) {
            return call.out().module().symbols().function(function).id();
        } else if (call.type(index) instanceof PointerType) {
            Type pointee = pointee(call, opcode, index);
            return index == 0 && isAtomic(opcode) ? call.atomicPointerTo(pointee) : call.pointerTo(pointee, index);
        }
        return takesBools(opcode, index) ? call.condition(index) : call.id(index);
    }

    private static boolean isAtomic(int opcode) {
        return switch (opcode) {
            case Op.AtomicFlagTestAndSet, Op.AtomicFlagClear, Op.AtomicFAddEXT, Op.AtomicFMinEXT, Op.AtomicFMaxEXT ->
                true;
            default -> opcode >= Op.AtomicLoad && opcode <= Op.AtomicXor;
        };
    }

    private static Type pointee(BuiltinCall call, int opcode, int index) {
        return switch (opcode) {
            case Op.Load -> index == 0 ? call.type() : IntType.I8;
            case Op.Store -> index == 0 ? call.type(1) : IntType.I8;
            case Op.AtomicStore -> index == 0 ? call.type(3) : IntType.I8;
            case Op.AtomicFlagTestAndSet, Op.AtomicFlagClear -> IntType.I32;
            case Op.SubgroupBlockReadINTEL -> call.type().scalar();
            case Op.SubgroupBlockWriteINTEL -> call.type(1).scalar();
            case Op.CopyMemory, Op.PtrDiff, Op.SizeOf -> statedPointee(call, 0);
            case Op.ReadPipeBlockingALTERA, Op.WritePipeBlockingALTERA -> statedPointee(call, 1);
            case Op.CooperativeMatrixLoadKHR -> element(call, call.type());
            case Op.CooperativeMatrixStoreKHR -> element(call, call.type(1));
            case Op.GroupWaitEvents -> call.handle("spirv.Event");
            case Op.EnqueueMarker -> call.handle("spirv.DeviceEvent");
            case Op.EnqueueKernel -> enqueued(call, index);
            case Op.GetKernelNDrangeSubGroupCount, Op.GetKernelNDrangeMaxSubGroupSize ->
                index == 0 ? ownPointee(call, index) : IntType.I8;
            default -> isAtomic(opcode) && index == 0 ? call.type() : IntType.I8;
        };
    }

    /** What the mangling says that an argument points to, or else what the pointer was made for. */
    static Type statedPointee(BuiltinCall call, int index) {
        MangledName.SourceType stated = call.name().parameter(index);
        Type data = stated.data();
        Target target = call.out().target();
        if (data != null
                && stated.pointers() == 1
                && (Target.isCoreNumber(data) || target.hasExtendedType(data.scalar()))) {
            return data;
        }
        return ownPointee(call, index);
    }

    private static Type ownPointee(BuiltinCall call, int index) {
        return call.out().pointee(call.pointer(index));
    }

    /** A stride counts what the pointer points to, which need not be the matrix's component. */
    private static Type element(BuiltinCall call, Type matrix) {
        Type stated = call.name().parameter(0).data();
        if (stated == null
                && matrix instanceof TargetType target
                && !target.typeParameters().isEmpty()) {
            return target.typeParameters().getFirst();
        }
        return statedPointee(call, 0);
    }

    private static Type enqueued(BuiltinCall call, int index) {
        return switch (index) {
            case AWAITED_EVENTS, RETURNED_EVENT -> call.handle("spirv.DeviceEvent");
            case BLOCK_LITERAL -> IntType.I8;
            default -> ownPointee(call, index);
        };
    }
}
