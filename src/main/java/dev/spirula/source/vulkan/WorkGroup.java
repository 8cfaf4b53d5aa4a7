package dev.spirula.source.vulkan;

import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Branches;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Loop;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.BuiltIn;
import dev.spirula.spirv.GroupOperation;
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;
import dev.spirula.target.BuiltInGlobals;
import dev.spirula.target.operation.SpirvBuilder;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Passes values among the work-items of a group, through an array in local memory. It assumes nothing of sub-groups, and
 * takes a group that is larger than the array in batches.
 */
final class WorkGroup {
    static final int CELLS = 128;

    private static final Value ZERO = IntConstant.i32(0);

    private final SpirvBuilder spirv;
    private final Builder builder;
    private final GlobalVariable cells;
    private final Type type;

    WorkGroup(SpirvBuilder spirv, GlobalVariable cells) {
        this.spirv = spirv;
        this.builder = spirv.builder;
        this.cells = cells;
        this.type = cells.valueType().member(0);
    }

    /** Builds {@code body} for each index below {@code count}, with neighbouring indices in neighbouring work-items. */
    static void shareOut(SpirvBuilder spirv, boolean inSubgroup, Value count, Consumer<Value> body) {
        Builder builder = spirv.builder;
        Value self = spirv.builtIn(
                inSubgroup ? BuiltIn.SubgroupLocalInvocationId : BuiltIn.LocalInvocationIndex, IntType.I32);
        Value size = inSubgroup ? spirv.builtIn(BuiltIn.SubgroupSize, IntType.I32) : spirv.workItemsInGroup();
        Branches.when(builder, builder.compare(Predicate.ULT, self, count), () -> {
            Loop loop = new Loop(builder);
            Instruction index = loop.variable(self);
            body.accept(index);
            loop.repeatWhile(builder.compare(Predicate.ULT, loop.next(index, builder.add(index, size)), count));
        });
    }

    /** {@code source} is a local id with a lane for each dimension. */
    Value broadcast(Value value, Value source) {
        Value isSource = builder.compare(
                Predicate.EQ,
                builder.zextOrTrunc(source, builder.types().withScalar(source.type(), IntType.I32)),
                idLike(source));
        Value writes =
                source.type().isVector() ? builder.intrinsic(Intrinsic.REDUCE_AND, IntType.I1, isSource) : isSource;
        writeIf(writes, ZERO, value);
        Value result = read(ZERO);
        barrier();
        return result;
    }

    private Value idLike(Value source) {
        if (!source.type().isVector()) {
            return spirv.builtIn(BuiltIn.LocalInvocationIndex, IntType.I32);
        } else if (source.type().lanes() > BuiltInGlobals.DIMENSIONS) {
            throw spirv.refusal("needs a local id of at most three dimensions");
        }
        Value id = spirv.builtIn(
                BuiltIn.LocalInvocationId, builder.types().vector(IntType.I32, BuiltInGlobals.DIMENSIONS));
        return builder.shuffle(id, id, IntStream.range(0, source.type().lanes()).toArray());
    }

    /** {@code operation} is a {@link GroupOperation}. */
    Value combine(Combination combination, int operation, Value value) {
        if (operation > GroupOperation.ExclusiveScan) {
            throw spirv.refusal("can only reduce or scan a work-group");
        }
        Value self = spirv.builtIn(BuiltIn.LocalInvocationIndex, IntType.I32);
        Value size = spirv.workItemsInGroup();
        Loop batches = new Loop(builder);
        Instruction start = batches.variable(ZERO);
        Instruction ofEarlierBatches = batches.variable(combination.identity(type));
        Instruction found = batches.variable(combination.identity(type));

        Value place = builder.sub(self, start);
        Value count = builder.intrinsic(Intrinsic.UMIN, IntType.I32, builder.sub(size, start), IntConstant.i32(CELLS));
        Value isInBatch = builder.compare(Predicate.ULT, place, count);
        scanBatch(combination, value, place, isInBatch, count);
        Value hasPredecessor = builder.and(isInBatch, builder.compare(Predicate.NE, place, 0));
        Value preceding = combination.apply(
                ofEarlierBatches, read(builder.select(hasPredecessor, builder.add(place, -1), ZERO)), builder);
        Value exclusive = builder.select(isInBatch, builder.select(hasPredecessor, preceding, ofEarlierBatches), found);
        Value total = combination.apply(ofEarlierBatches, read(builder.add(count, -1)), builder);
        barrier();

        batches.next(ofEarlierBatches, total);
        batches.next(found, exclusive);
        batches.repeatWhile(builder.compare(Predicate.ULT, batches.next(start, builder.add(start, CELLS)), size));
        return switch (operation) {
            case GroupOperation.InclusiveScan -> combination.apply(exclusive, value, builder);
            case GroupOperation.ExclusiveScan -> exclusive;
            default -> total;
        };
    }

    /** Leaves in each cell the combination of the batch's values up to it. Each round doubles how far back that reaches. */
    private void scanBatch(Combination combination, Value value, Value place, Value isInBatch, Value count) {
        writeIf(isInBatch, place, value);
        Loop rounds = new Loop(builder);
        Instruction reach = rounds.variable(IntConstant.i32(1));
        Instruction sum = rounds.variable(value);
        Value grows = builder.and(isInBatch, builder.compare(Predicate.UGE, place, reach));
        Value earlier = read(builder.select(grows, builder.sub(place, reach), ZERO));
        barrier();
        Value grown = builder.select(grows, combination.apply(earlier, sum, builder), sum);
        writeIf(grows, place, grown);
        rounds.next(sum, grown);
        rounds.repeatWhile(builder.compare(Predicate.ULT, rounds.next(reach, builder.shl(reach, 1)), count));
    }

    private Value read(Value index) {
        return builder.load(
                type, builder.gep(type, cells, index), builder.layout().alignment(type));
    }

    /** All work-items see the value afterwards. */
    private void writeIf(Value condition, Value index, Value value) {
        Branches.when(
                builder,
                condition,
                () -> builder.store(
                        builder.gep(type, cells, index), value, builder.layout().alignment(type)));
        barrier();
    }

    private void barrier() {
        Value group = IntConstant.i32(Scope.Workgroup);
        spirv.emit(
                Op.ControlBarrier,
                MarkerType.VOID,
                group,
                group,
                IntConstant.i32(MemorySemantics.AcquireRelease | MemorySemantics.WorkgroupMemory));
    }
}
