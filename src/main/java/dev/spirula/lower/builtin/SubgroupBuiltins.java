package dev.spirula.lower.builtin;

import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.BuiltInVariables;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.BuiltIn;
import dev.spirula.spirv.GroupOperation;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;
import dev.spirula.spirv.Version;
import org.jspecify.annotations.Nullable;

/** The votes, ballots, shuffles and rotations of the {@code cl_khr_subgroup_*} extensions. */
final class SubgroupBuiltins {
    private SubgroupBuiltins() {}

    static @Nullable Builtin find(String name) {
        return switch (name) {
            case "sub_group_elect" -> test("b()", Op.GroupNonUniformElect);
            case "sub_group_non_uniform_all" -> GroupBuiltins.vote(Op.GroupNonUniformAll, Scope.Subgroup);
            case "sub_group_non_uniform_any" -> GroupBuiltins.vote(Op.GroupNonUniformAny, Scope.Subgroup);
            case "sub_group_non_uniform_all_equal" -> test("b(X)", Op.GroupNonUniformAllEqual);
            case "sub_group_non_uniform_broadcast" -> new Builtin("T(Tk)", SubgroupBuiltins::broadcast);
            case "sub_group_broadcast_first" -> value("T(T)", Op.GroupNonUniformBroadcastFirst);
            case "sub_group_ballot" ->
                new Builtin("I(b)", call -> call.result(Op.GroupNonUniformBallot, scope(call), call.condition(0)));
            case "sub_group_inverse_ballot" -> test("b(I)", Op.GroupNonUniformInverseBallot);
            case "sub_group_ballot_bit_extract" -> test("b(Ik)", Op.GroupNonUniformBallotBitExtract);
            case "sub_group_ballot_bit_count" -> countBits(GroupOperation.Reduce);
            case "sub_group_ballot_inclusive_scan" -> countBits(GroupOperation.InclusiveScan);
            case "sub_group_ballot_exclusive_scan" -> countBits(GroupOperation.ExclusiveScan);
            case "sub_group_ballot_find_lsb" -> value("k(I)", Op.GroupNonUniformBallotFindLSB);
            case "sub_group_ballot_find_msb" -> value("k(I)", Op.GroupNonUniformBallotFindMSB);
            case "sub_group_shuffle" -> value("T(Tk)", Op.GroupNonUniformShuffle);
            case "sub_group_shuffle_xor" -> value("T(Tk)", Op.GroupNonUniformShuffleXor);
            case "sub_group_shuffle_up" -> value("T(Tk)", Op.GroupNonUniformShuffleUp);
            case "sub_group_shuffle_down" -> value("T(Tk)", Op.GroupNonUniformShuffleDown);
            case "sub_group_rotate" -> new Builtin("T(Tk)", SubgroupBuiltins::rotate);
            case "sub_group_clustered_rotate" -> new Builtin("T(Tkk)", SubgroupBuiltins::rotate);
            default -> null;
        };
    }

    private static Builtin value(String signature, int opcode) {
        return new Builtin(signature, call -> call.result(opcode, operands(call)));
    }

    private static Builtin test(String signature, int opcode) {
        return new Builtin(signature, call -> call.truth(opcode, operands(call)));
    }

    private static Builtin countBits(int operation) {
        return new Builtin(
                "k(I)", call -> call.result(Op.GroupNonUniformBallotBitCount, scope(call), operation, call.id(0)));
    }

    /** Before SPIR-V 1.5 the source of a broadcast must be a constant, but that of a shuffle need not be. */
    private static int broadcast(BuiltinCall call) {
        boolean allowed = call.argument(1) instanceof IntConstant
                || call.out().environment().version().atLeast(Version.V1_5);
        return call.result(allowed ? Op.GroupNonUniformBroadcast : Op.GroupNonUniformShuffle, operands(call));
    }

    /** Without its extension, a rotation is a shuffle within clusters, whose size is a power of two. */
    private static int rotate(BuiltinCall call) {
        FunctionEmitter out = call.out();
        if (out.environment().allowsExtension("SPV_KHR_subgroup_rotate")) {
            return call.result(Op.GroupNonUniformRotateKHR, operands(call));
        }
        Type i32 = IntType.I32;
        int size = call.count() > 2 ? call.word(2) : BuiltInVariables.whole(out, BuiltIn.SubgroupMaxSize, i32);
        int mask = out.value(Op.ISub, i32, size, out.i32(1));
        int self = BuiltInVariables.whole(out, BuiltIn.SubgroupLocalInvocationId, i32);
        int cluster = out.value(Op.BitwiseAnd, i32, self, out.value(Op.Not, i32, mask));
        int place = out.value(Op.BitwiseAnd, i32, out.value(Op.IAdd, i32, self, call.word(1)), mask);
        return call.result(
                Op.GroupNonUniformShuffle, scope(call), call.id(0), out.value(Op.BitwiseOr, i32, cluster, place));
    }

    private static int[] operands(BuiltinCall call) {
        return call.idsAfterScope(Scope.Subgroup);
    }

    private static int scope(BuiltinCall call) {
        return call.out().i32(Scope.Subgroup);
    }
}
