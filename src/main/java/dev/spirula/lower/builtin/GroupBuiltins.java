package dev.spirula.lower.builtin;

import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.GroupOperation;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;
import dev.spirula.spirv.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The votes, broadcasts, reductions and scans that work-groups and sub-groups have alike. */
final class GroupBuiltins {
    private static final String WORK_GROUP = "work_group_";
    private static final String SUB_GROUP = "sub_group_";
    private static final String NON_UNIFORM = "non_uniform_";

    /** The instruction for an operator, by the type of its operand. */
    private record Operator(String signature, int signed, int unsigned, int real) {
        static Operator arithmetic(int signed, int unsigned, int real) {
            return new Operator("T(T*)", signed, unsigned, real);
        }

        static Operator bitwise(int opcode) {
            return new Operator("I(I*)", opcode, opcode, opcode);
        }

        static Operator logical(int opcode) {
            return new Operator("b(b*)", opcode, opcode, opcode);
        }

        boolean isLogical() {
            return signature.charAt(0) == 'b';
        }
    }

    private GroupBuiltins() {}

    static @Nullable Builtin find(String name) {
        if (name.startsWith(WORK_GROUP)) {
            return find(name.substring(WORK_GROUP.length()), Scope.Workgroup);
        }
        return name.startsWith(SUB_GROUP) ? find(name.substring(SUB_GROUP.length()), Scope.Subgroup) : null;
    }

    private static @Nullable Builtin find(String name, int scope) {
        return switch (name) {
            case "all" -> vote(Op.GroupAll, scope);
            case "any" -> vote(Op.GroupAny, scope);
            case "broadcast" -> new Builtin("T(Tk*)", call -> broadcast(call, scope));
            default ->
                name.startsWith(NON_UNIFORM)
                        ? combination(name.substring(NON_UNIFORM.length()), scope, false)
                        : combination(name, scope, !name.startsWith("clustered_"));
        };
    }

    static Builtin vote(int opcode, int scope) {
        return new Builtin("b(b)", call -> call.truth(opcode, call.out().i32(scope), call.condition(0)));
    }

    /** The source has one argument for each dimension of its id. */
    private static int broadcast(BuiltinCall call, int scope) {
        FunctionEmitter out = call.out();
        int[] lanes = Arrays.copyOfRange(call.ids(), 1, call.count());
        int source = lanes.length == 1
                ? lanes[0]
                : out.value(Op.CompositeConstruct, out.irTypes().vector(call.type(1), lanes.length), lanes);
        return call.result(Op.GroupBroadcast, out.i32(scope), call.id(0), source);
    }

    /** A name such as {@code scan_inclusive_logical_and}: a group operation, and then an operator. */
    private static @Nullable Builtin combination(String name, int scope, boolean uniform) {
        int logical = name.indexOf("logical_");
        int split = logical >= 0 ? logical : name.lastIndexOf('_') + 1;
        Operator operator = uniform ? uniform(name.substring(split)) : nonUniform(name.substring(split));
        if (operator == null) {
            return null;
        }
        return switch (name.substring(0, split)) {
            case "reduce_" -> combine(scope, GroupOperation.Reduce, operator);
            case "scan_inclusive_" -> combine(scope, GroupOperation.InclusiveScan, operator);
            case "scan_exclusive_" -> combine(scope, GroupOperation.ExclusiveScan, operator);
            case "clustered_reduce_" -> combine(scope, GroupOperation.ClusteredReduce, operator);
            default -> null;
        };
    }

    private static @Nullable Operator uniform(String name) {
        return switch (name) {
            case "add" -> Operator.arithmetic(Op.GroupIAdd, Op.GroupIAdd, Op.GroupFAdd);
            case "mul" -> Operator.arithmetic(Op.GroupIMulKHR, Op.GroupIMulKHR, Op.GroupFMulKHR);
            case "min" -> Operator.arithmetic(Op.GroupSMin, Op.GroupUMin, Op.GroupFMin);
            case "max" -> Operator.arithmetic(Op.GroupSMax, Op.GroupUMax, Op.GroupFMax);
            case "and" -> Operator.bitwise(Op.GroupBitwiseAndKHR);
            case "or" -> Operator.bitwise(Op.GroupBitwiseOrKHR);
            case "xor" -> Operator.bitwise(Op.GroupBitwiseXorKHR);
            case "logical_and" -> Operator.logical(Op.GroupLogicalAndKHR);
            case "logical_or" -> Operator.logical(Op.GroupLogicalOrKHR);
            case "logical_xor" -> Operator.logical(Op.GroupLogicalXorKHR);
            default -> null;
        };
    }

    private static @Nullable Operator nonUniform(String name) {
        return switch (name) {
            case "add" -> Operator.arithmetic(Op.GroupNonUniformIAdd, Op.GroupNonUniformIAdd, Op.GroupNonUniformFAdd);
            case "mul" -> Operator.arithmetic(Op.GroupNonUniformIMul, Op.GroupNonUniformIMul, Op.GroupNonUniformFMul);
            case "min" -> Operator.arithmetic(Op.GroupNonUniformSMin, Op.GroupNonUniformUMin, Op.GroupNonUniformFMin);
            case "max" -> Operator.arithmetic(Op.GroupNonUniformSMax, Op.GroupNonUniformUMax, Op.GroupNonUniformFMax);
            case "and" -> Operator.bitwise(Op.GroupNonUniformBitwiseAnd);
            case "or" -> Operator.bitwise(Op.GroupNonUniformBitwiseOr);
            case "xor" -> Operator.bitwise(Op.GroupNonUniformBitwiseXor);
            case "logical_and" -> Operator.logical(Op.GroupNonUniformLogicalAnd);
            case "logical_or" -> Operator.logical(Op.GroupNonUniformLogicalOr);
            case "logical_xor" -> Operator.logical(Op.GroupNonUniformLogicalXor);
            default -> null;
        };
    }

    private static Builtin combine(int scope, int operation, Operator operator) {
        return new Builtin(operator.signature(), call -> {
            Words operands = new Words().add(call.out().i32(scope)).add(operation);
            operands.add(operator.isLogical() ? call.condition(0) : call.id(0));
            if (operation == GroupOperation.ClusteredReduce) {
                operands.add(call.out().i32(call.literal(1)));
            }
            int opcode = call.opcodeFor(operator.signed(), operator.unsigned(), operator.real());
            return operator.isLogical()
                    ? call.truth(opcode, operands.toArray())
                    : call.result(opcode, operands.toArray());
        });
    }
}
