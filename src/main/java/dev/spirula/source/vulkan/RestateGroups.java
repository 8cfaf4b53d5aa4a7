package dev.spirula.source.vulkan;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.BuiltIn;
import dev.spirula.spirv.GroupOperation;
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;
import dev.spirula.target.Target;
import dev.spirula.target.operation.SpirvBuilder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Restates OpenCL's functions of whole groups. Vulkan has instructions for sub-groups, under other names, and none for
 * work-groups, which go through local memory.
 *
 * <pre>
 * __spirv_GroupIAdd(Subgroup, Reduce, %x)   becomes   __spirv_GroupNonUniformIAdd(Subgroup, Reduce, %x)
 * </pre>
 */
public final class RestateGroups {
    private static final Value SUBGROUP = IntConstant.i32(Scope.Subgroup);

    private final IrModule module;
    private final Target target;

    /** The local memory through which values of each type pass. Every use ends in a barrier, so all can share it. */
    private final Map<Type, GlobalVariable> cells = new HashMap<>();

    private RestateGroups(IrModule module, Target target) {
        this.module = module;
        this.target = target;
    }

    public static void run(IrModule module, Target target) {
        RestateGroups pass = new RestateGroups(module, target);
        for (Function function : module.definitions(function -> function.mayContain(Opcode.SPIRV))) {
            Rewriter.rewrite(module, function, RestateGroups::isOfGroup, pass::restate);
        }
    }

    private static boolean isOfGroup(Instruction call) {
        if (call.opcode() != Opcode.SPIRV || call.spirv().operation().source() != SpirvOperation.Source.CORE) {
            return false;
        }
        int opcode = call.spirv().operation().number();
        return (opcode >= Op.GroupAsyncCopy && opcode <= Op.GroupBroadcast)
                || (opcode >= Op.SubgroupShuffleINTEL && opcode <= Op.SubgroupShuffleXorINTEL)
                || Combination.of(opcode) != null;
    }

    private @Nullable Value restate(Instruction call, Builder builder) {
        SpirvBuilder spirv = new SpirvBuilder(builder, target, call.title());
        int opcode = call.spirv().operation().number();
        return switch (opcode) {
            case Op.SubgroupShuffleINTEL -> shuffle(spirv, call.operand(0), call.operand(1));
            case Op.SubgroupShuffleXorINTEL ->
                spirv.emit(Op.GroupNonUniformShuffleXor, call.type(), SUBGROUP, call.operand(0), call.operand(1));
            case Op.SubgroupShuffleDownINTEL, Op.SubgroupShuffleUpINTEL -> slide(call, spirv);
            case Op.GroupAsyncCopy -> copy(call, spirv);
            case Op.GroupWaitEvents -> {
                Value semantics = IntConstant.i32(MemorySemantics.AcquireRelease
                        | MemorySemantics.WorkgroupMemory
                        | MemorySemantics.UniformMemory);
                yield spirv.emit(Op.ControlBarrier, MarkerType.VOID, call.operand(0), call.operand(0), semantics);
            }
            default -> isOfSubgroup(call) ? inSubgroup(call, opcode, spirv) : inWorkGroup(call, opcode, spirv);
        };
    }

    private static boolean isOfSubgroup(Instruction call) {
        return call.immediate(0) == Scope.Subgroup;
    }

    private static Value inSubgroup(Instruction call, int opcode, SpirvBuilder spirv) {
        if (opcode == Op.GroupBroadcast) {
            return shuffle(spirv, call.operand(1), call.operand(2));
        }
        int renamed = switch (opcode) {
            case Op.GroupAll -> Op.GroupNonUniformAll;
            case Op.GroupAny -> Op.GroupNonUniformAny;
            default -> Objects.requireNonNull(Combination.of(opcode)).inSubgroup;
        };
        return spirv.emit(renamed, call.type(), Arrays.copyOf(call.copyOperands(), call.argumentCount()));
    }

    private Value inWorkGroup(Instruction call, int opcode, SpirvBuilder spirv) {
        WorkGroup group =
                new WorkGroup(spirv, cells.computeIfAbsent(call.type(), type -> addCells(type, call.position())));
        return switch (opcode) {
            case Op.GroupBroadcast -> group.broadcast(call.operand(1), call.operand(2));
            case Op.GroupAll -> group.combine(Combination.LOGICAL_AND, GroupOperation.Reduce, call.operand(1));
            case Op.GroupAny -> group.combine(Combination.LOGICAL_OR, GroupOperation.Reduce, call.operand(1));
            default ->
                group.combine(Objects.requireNonNull(Combination.of(opcode)), (int) call.immediate(1), call.operand(2));
        };
    }

    private GlobalVariable addCells(Type type, int position) {
        return module.addPrivateVariable(
                AddressSpace.WORKGROUP, Constant.undef(module.types().array(type, WorkGroup.CELLS)), position);
    }

    private static Value shuffle(SpirvBuilder spirv, Value value, Value source) {
        if (source.type().isVector()) {
            throw spirv.refusal("needs one number as the work-item to read from");
        }
        return spirv.emit(
                Op.GroupNonUniformShuffle,
                value.type(),
                SUBGROUP,
                value,
                spirv.builder.zextOrTrunc(source, IntType.I32));
    }

    /** Intel's shuffles up and down read from two values, as if a sub-group's second came after its first. */
    private static Value slide(Instruction call, SpirvBuilder spirv) {
        Builder builder = spirv.builder;
        Value size = spirv.builtIn(BuiltIn.SubgroupMaxSize, IntType.I32);
        Value distance = builder.zextOrTrunc(call.operand(2), IntType.I32);
        Value place = builder.add(
                spirv.builtIn(BuiltIn.SubgroupLocalInvocationId, IntType.I32),
                call.isSpirv(Op.SubgroupShuffleUpINTEL) ? builder.sub(size, distance) : distance);
        Value source = builder.and(place, builder.add(size, -1));
        return builder.select(
                builder.compare(Predicate.ULT, place, size),
                shuffle(spirv, call.operand(0), source),
                shuffle(spirv, call.operand(1), source));
    }

    /** The work-items copy at once, each its share. The stride is that of the side in global memory. */
    private static Value copy(Instruction call, SpirvBuilder spirv) {
        Builder builder = spirv.builder;
        Type element = Objects.requireNonNullElse(call.spirv().pointee(), IntType.I8);
        long alignment = builder.layout().alignment(element);
        Value destination = call.operand(1);
        Value stride = call.operand(4);
        boolean gathers = destination.type().addressSpace() == AddressSpace.WORKGROUP;
        Value count = builder.zextOrTrunc(call.operand(3), IntType.I32);
        WorkGroup.shareOut(spirv, isOfSubgroup(call), count, index -> {
            Value strided = stride instanceof IntConstant known
                    ? builder.mul(index, known.signed())
                    : builder.mul(builder.zextOrTrunc(index, stride.type()), stride);
            Value value =
                    builder.load(element, builder.gep(element, call.operand(2), gathers ? strided : index), alignment);
            builder.store(builder.gep(element, destination, gathers ? index : strided), value, alignment);
        });
        return Constant.zero(call.type());
    }
}
