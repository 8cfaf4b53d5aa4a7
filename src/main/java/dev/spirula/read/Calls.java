package dev.spirula.read;

import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds calls for both readers. A known intrinsic becomes an instruction without a callee, in its newest form. */
public final class Calls {
    private final Function caller;

    /** Consecutive calls are often alike, and then share this detail. */
    private Detail.@Nullable IntrinsicCall latest;

    public Calls(Function caller) {
        this.caller = caller;
    }

    /** May modify {@code arguments}. {@code token} is the operand of the call's {@code "convergencectrl"} bundle. */
    public Instruction of(Detail.Call call, Value callee, List<Value> arguments, @Nullable Value token) {
        Intrinsic intrinsic = callee instanceof Function function ? function.intrinsic() : null;
        if (intrinsic != null) {
            return ofIntrinsic(intrinsic, call, arguments, token);
        }
        arguments.add(callee);
        return create(Opcode.CALL, call.signature().result(), call, arguments, token);
    }

    /** The text reader calls this directly, since an intrinsic needs no declaration there. */
    public Instruction ofIntrinsic(
            Intrinsic intrinsic, Detail.Call call, List<Value> arguments, @Nullable Value token) {
        Instruction plain = InstructionCalls.read(caller, intrinsic, call, arguments);
        if (plain != null) {
            return plain;
        }
        AttributeList attributes = upgrade(intrinsic, arguments, call.attributes());
        if (latest == null || latest.intrinsic() != intrinsic || latest.attributes() != attributes) {
            latest = new Detail.IntrinsicCall(intrinsic, attributes);
        }
        return create(Opcode.INTRINSIC, call.signature().result(), latest, arguments, token);
    }

    /** The flag for a tail marker, which is kept only on a call of a function. */
    public static int tailFlag(Instruction call, boolean isMarked) {
        return isMarked && call.opcode() == Opcode.CALL ? Flags.TAIL : Flags.NONE;
    }

    private Instruction create(Opcode opcode, Type type, Detail detail, List<Value> operands, @Nullable Value token) {
        if (token != null) {
            operands.add(token);
        }
        Value[] values = operands.toArray(new Value[operands.size()]);
        Instruction instruction = new Instruction(caller, opcode, type, detail, values);
        instruction.setFlags(token == null ? Flags.NONE : Flags.CONVERGENCE_TOKEN);
        return instruction;
    }

    /** Brings {@code arguments} to the newest form, and returns the attributes that go with it. */
    private AttributeList upgrade(Intrinsic intrinsic, List<Value> arguments, AttributeList attributes) {
        return switch (intrinsic) {
            case LIFETIME_START, LIFETIME_END -> {
                // Before LLVM 22, a size came before the pointer.
                if (arguments.size() == 2) {
                    arguments.removeFirst();
                }
                yield AttributeList.NONE;
            }
            case MASKED_LOAD, MASKED_GATHER -> moveAlignment(arguments, 0, attributes);
            case MASKED_STORE, MASKED_SCATTER -> moveAlignment(arguments, 1, attributes);
            case HANDLE_FROM_BINDING, HANDLE_FROM_IMPLICIT_BINDING -> {
                moveNonUniformFlag(arguments, Constant.zero(caller.type()));
                yield AttributeList.NONE;
            }
            default -> {
                dropConstraints(intrinsic, arguments);
                yield attributes;
            }
        };
    }

    /** Moves last the non-uniform flag that followed the index before LLVM 22. Before 21, the name is missing too. */
    private static void moveNonUniformFlag(List<Value> arguments, Constant noName) {
        int flagIndex = 4;
        if (arguments.size() <= flagIndex || !arguments.get(flagIndex).type().holdsBools()) {
            return;
        }
        Value flag = arguments.remove(flagIndex);
        if (arguments.size() == flagIndex) {
            arguments.add(noName);
        }
        if (!flag.equals(IntConstant.FALSE)) {
            arguments.add(flag);
        }
    }

    /** Drops the rounding and exception arguments of a constrained intrinsic that is read as the plain one. */
    private static void dropConstraints(Intrinsic intrinsic, List<Value> arguments) {
        while (!arguments.isEmpty()
                && arguments.getLast().type() == MarkerType.METADATA
                && intrinsic.isArithmetic()
                && !intrinsic.takesMetadata()) {
            arguments.removeLast();
        }
    }

    /** Before LLVM 22, a masked access took its alignment as the argument after the pointer. */
    private static AttributeList moveAlignment(List<Value> arguments, int pointer, AttributeList attributes) {
        if (arguments.size() != 4 || !(arguments.get(pointer + 1) instanceof IntConstant alignment)) {
            return attributes;
        }
        arguments.remove(pointer + 1);
        List<Attributes> parameters = new ArrayList<>(Collections.nCopies(pointer, Attributes.NONE));
        parameters.add(Attributes.NONE.withAlignment(Math.max(1, Long.lowestOneBit(alignment.unsigned()))));
        return new AttributeList(attributes.function(), attributes.result(), parameters);
    }
}
