package dev.spirula.ir;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.operation.AccessMode;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Operation;
import dev.spirula.ir.operation.SpirvOperation;
import dev.spirula.ir.type.Type;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One instruction of any kind. {@link Opcode} lists the operands and the detail of each. */
public final class Instruction extends Local implements Operation {
    private Opcode opcode;
    private @Nullable Detail detail;
    private Value[] operands;
    private int flags;
    private int position = InputException.NO_POSITION;
    private Attachments attachments = Attachments.NONE;

    /** An instruction of {@code function} that is in no block yet. It takes {@code operands} as its own. */
    public Instruction(Function function, Opcode opcode, Type type, @Nullable Detail detail, Value... operands) {
        super(function, type);
        this.opcode = opcode;
        this.detail = detail;
        this.operands = operands;
        function.census().note(opcode, detail);
    }

    @Override
    public Opcode opcode() {
        return opcode;
    }

    @Override
    public @Nullable Detail detail() {
        return detail;
    }

    @Override
    public int operandCount() {
        return operands.length;
    }

    @Override
    public Value operand(int index) {
        return operands[index];
    }

    public void setOperand(int index, Value value) {
        operands[index] = value;
    }

    public Value[] copyOperands() {
        return operands.clone();
    }

    /** Takes {@code operands} as this instruction's own. */
    public void setOperands(Value... operands) {
        this.operands = operands;
    }

    @Override
    public int flags() {
        return flags;
    }

    public void setFlags(int flags) {
        this.flags = flags;
    }

    /** The place in the input of this instruction, or of the one that it was made from. */
    public int position() {
        return position;
    }

    public void setPosition(int position) {
        this.position = position;
    }

    public Attachments attachments() {
        return attachments;
    }

    public void setAttachments(Attachments attachments) {
        this.attachments = attachments;
    }

    // Memory

    public AccessMode access() {
        return (AccessMode) Objects.requireNonNull(detail);
    }

    public Detail.Allocation allocation() {
        return (Detail.Allocation) Objects.requireNonNull(detail);
    }

    /** The type that a load, a store or an atomic instruction reads or writes. */
    public Type accessedType() {
        return opcode == Opcode.LOAD ? type() : operands[1].type();
    }

    // Calls

    public Detail.Call call() {
        return (Detail.Call) Objects.requireNonNull(detail);
    }

    /** Turns an intrinsic without a token into a call with the same arguments. Its uses need no change. */
    public void becomeCall(Function caller, Function callee, Detail.Call call) {
        caller.census().note(Opcode.CALL, call);
        opcode = Opcode.CALL;
        detail = call;
        operands = Arrays.copyOf(operands, operands.length + 1);
        operands[operands.length - 1] = callee;
    }

    public Value callee() {
        return operands[argumentCount()];
    }

    /** The function that this instruction calls by name, or null if it is anything else. */
    public @Nullable Function calledFunction() {
        return opcode == Opcode.CALL && callee() instanceof Function function ? function : null;
    }

    public boolean isIndirectCall() {
        return opcode == Opcode.CALL && !(callee() instanceof Function || callee() instanceof InlineAssembly);
    }

    public Intrinsic intrinsic() {
        return ((Detail.IntrinsicCall) Objects.requireNonNull(detail)).intrinsic();
    }

    public boolean is(Intrinsic intrinsic) {
        return detail instanceof Detail.IntrinsicCall call && call.intrinsic() == intrinsic;
    }

    public Detail.Spirv spirv() {
        return (Detail.Spirv) Objects.requireNonNull(detail);
    }

    /** Whether this is the core SPIR-V instruction with that opcode. */
    public boolean isSpirv(int spirvOpcode) {
        return detail instanceof Detail.Spirv call && call.operation().isCore(spirvOpcode);
    }

    public boolean isSpirv(SpirvOperation.Kind kind) {
        return detail instanceof Detail.Spirv call && call.operation().kind() == kind;
    }

    /** What a message calls this instruction: its keyword, or the intrinsic or builtin that it comes from. */
    public String title() {
        return switch (opcode) {
            case INTRINSIC -> intrinsic().fullName();
            case SPIRV -> spirv().origin();
            default -> opcode.keyword();
        };
    }

    /** Whether this makes the handle of a resource, or of its counter. */
    public boolean isBinding() {
        return detail instanceof Detail.IntrinsicCall call && call.intrinsic().isBinding();
    }

    /** The number of leading operands that are arguments: all but a callee and a convergence token. */
    public int argumentCount() {
        return operands.length - (opcode == Opcode.CALL ? 1 : 0) - (has(Flags.CONVERGENCE_TOKEN) ? 1 : 0);
    }

    public AttributeList callAttributes() {
        if (detail instanceof Detail.IntrinsicCall call) {
            return call.attributes();
        }
        return opcode == Opcode.SPIRV ? AttributeList.NONE : call().attributes();
    }

    public void addConvergenceToken(Value token) {
        operands = Arrays.copyOf(operands, operands.length + 1);
        operands[operands.length - 1] = token;
        flags |= Flags.CONVERGENCE_TOKEN;
    }

    public void dropConvergenceToken() {
        if (has(Flags.CONVERGENCE_TOKEN)) {
            operands = Arrays.copyOf(operands, operands.length - 1);
            flags &= ~Flags.CONVERGENCE_TOKEN;
        }
    }

    public @Nullable Value convergenceToken() {
        return has(Flags.CONVERGENCE_TOKEN) ? operands[operands.length - 1] : null;
    }

    /** An operand that the verifier has shown to be an integer constant. */
    public long immediate(int index) {
        return ((IntConstant) operands[index]).unsigned();
    }

    // Phis

    public int incomingCount() {
        return operands.length / 2;
    }

    public Value incomingValue(int index) {
        return operands[2 * index];
    }

    public Block incomingBlock(int index) {
        return (Block) operands[2 * index + 1];
    }

    public void setIncoming(int index, Value value, Block block) {
        operands[2 * index] = value;
        operands[2 * index + 1] = block;
    }

    /** Copies the operands, so a phi with many edges is better given them at once. */
    public void addIncoming(Value value, Block block) {
        operands = Arrays.copyOf(operands, operands.length + 2);
        setIncoming(incomingCount() - 1, value, block);
    }

    // Terminators

    /** The number of edges that leave this instruction. A switch's default edge comes first. */
    public int successorCount() {
        return switch (opcode) {
            case BR -> operands.length == 1 ? 1 : 2;
            case SWITCH -> operands.length / 2;
            default -> 0;
        };
    }

    public Block successor(int index) {
        return (Block) operands[successorOperand(index)];
    }

    public void setSuccessor(int index, Block block) {
        operands[successorOperand(index)] = block;
    }

    /** The selector's value that takes a switch to successor {@code index}, which is not the default. */
    public IntConstant caseValue(int index) {
        return (IntConstant) operands[2 * index];
    }

    public void setCaseValue(int index, IntConstant value) {
        operands[2 * index] = value;
    }

    private int successorOperand(int index) {
        if (opcode == Opcode.SWITCH) {
            return 2 * index + 1;
        }
        return operands.length == 1 ? 0 : index + 1;
    }
}
