package dev.spirula.source.opencl;

import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.source.builtin.BuiltinCall;
import dev.spirula.spirv.BuiltIn;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;
import dev.spirula.spirv.Version;
import dev.spirula.target.BuiltInGlobals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The functions of work-groups, sub-groups and waves that are more than one instruction, or a choice of two. */
public final class Groups {
    private static final Value SUBGROUP = IntConstant.i32(Scope.Subgroup);

    private Groups() {}

    /** The work-item to read from has an argument for each dimension of its id. */
    public static Value broadcast(BuiltinCall call, int scope) {
        Value[] id = Arrays.copyOfRange(call.arguments(), 1, call.count());
        Value source = id.length == 1
                ? id[0]
                : call.apply(Op.CompositeConstruct, call.builder.types().vector(id[0].type(), id.length), id);
        return call.result(Op.GroupBroadcast, IntConstant.i32(scope), call.argument(0), source);
    }

    /** Before SPIR-V 1.5 the source of a broadcast must be a constant, but that of a shuffle need not be. */
    public static Value nonUniformBroadcast(BuiltinCall call) {
        boolean isAllowed = call.argument(1) instanceof IntConstant
                || call.target.environment().version().atLeast(Version.V1_5);
        return call.result(
                isAllowed ? Op.GroupNonUniformBroadcast : Op.GroupNonUniformShuffle,
                SUBGROUP,
                call.argument(0),
                call.argument(1));
    }

    /** Without its extension, a rotation is a shuffle within clusters, whose size is a power of two. */
    public static Value rotateByShuffle(BuiltinCall call) {
        Builder builder = call.builder;
        Value mask =
                builder.add(call.count() > 2 ? call.word(2) : call.builtIn(BuiltIn.SubgroupMaxSize, IntType.I32), -1);
        Value self = call.builtIn(BuiltIn.SubgroupLocalInvocationId, IntType.I32);
        Value source =
                builder.or(builder.and(self, builder.not(mask)), builder.and(builder.add(self, call.word(1)), mask));
        return call.result(Op.GroupNonUniformShuffle, SUBGROUP, call.argument(0), source);
    }

    /** SPIR-V gives one answer for a whole vector, and HLSL wants one for each lane. */
    public static Value allEqualByLane(BuiltinCall call) {
        Value value = call.argument(0);
        List<Value> answers = new ArrayList<>();
        for (int i = 0; i < call.type.lanes(); i++) {
            Value lane = call.type.isVector() ? call.builder.extract(value, i) : value;
            answers.add(call.apply(Op.GroupNonUniformAllEqual, IntType.I1, SUBGROUP, lane));
        }
        return call.type.isVector() ? call.builder.compose(call.type, answers) : answers.getFirst();
    }

    public static Value countVotes(BuiltinCall call, int groupOperation) {
        Type words = call.builder.types().vector(IntType.I32, BuiltInGlobals.MASK_WORDS);
        Value ballot = call.apply(Op.GroupNonUniformBallot, words, SUBGROUP, call.argument(0));
        return call.result(Op.GroupNonUniformBallotBitCount, SUBGROUP, IntConstant.i32(groupOperation), ballot);
    }
}
