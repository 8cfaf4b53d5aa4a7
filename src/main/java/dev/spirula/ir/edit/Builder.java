package dev.spirula.ir.edit;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantExpression;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.operation.AccessMode;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Appends new instructions to a block. They take their position and debug location from the origin, which is the
 * instruction that they replace. Operands must already have the right types; only trivial operations are folded.
 */
public final class Builder {
    private final IrModule module;
    private final Function function;
    private Block block = new Block();
    private int position;
    private Attachments location = Attachments.NONE;

    public Builder(IrModule module, Function function) {
        this.module = module;
        this.function = function;
        this.position = function.position();
    }

    public Types types() {
        return module.types();
    }

    public DataLayout layout() {
        return module.layout();
    }

    public Function function() {
        return function;
    }

    /** The block that receives new instructions. */
    public Block block() {
        return block;
    }

    /** Adds {@code next} to the end of the function, and continues there. */
    public void enter(Block next) {
        function.addBlock(next);
        block = next;
    }

    /** Continues at the end of a block that the function already has, or will be given. */
    public void moveTo(Block existing) {
        block = existing;
    }

    /** Adds what {@code body} builds to a finished block, in front of its terminator. */
    public void beforeTerminator(Block finished, Runnable body) {
        Instruction terminator = finished.instructions().removeLast();
        moveTo(finished);
        body.run();
        finished.instructions().add(terminator);
    }

    /** A new builder starts in a detached block. This moves that block's instructions to the start of the function. */
    public void prependToEntry() {
        function.entry().instructions().addAll(0, block.takeInstructions());
    }

    public void setOrigin(Instruction origin) {
        position = origin.position();
        location = origin.attachments().only(Attachments.DEBUG);
    }

    public Instruction emit(Opcode opcode, Type type, @Nullable Detail detail, Value... operands) {
        Instruction instruction = new Instruction(function, opcode, type, detail, operands);
        instruction.setPosition(position);
        instruction.setAttachments(location);
        module.budget().payFor(instruction);
        block.instructions().add(instruction);
        return instruction;
    }

    /** An instruction with the opcode, detail, flags and metadata of {@code model}. */
    public Instruction emitLike(Instruction model, Type type, Value... operands) {
        Instruction instruction = emit(model.opcode(), type, model.detail(), operands);
        instruction.setFlags(model.flags());
        instruction.setAttachments(model.attachments());
        return instruction;
    }

    // Arithmetic. A long operand is a constant of the other operand's type.

    public Instruction binary(Opcode opcode, Value left, Value right) {
        return emit(opcode, left.type(), null, left, right);
    }

    public Value binary(Opcode opcode, Value left, long right) {
        return binary(opcode, left, Constant.integer(left.type(), right));
    }

    public Value add(Value left, Value right) {
        return binary(Opcode.ADD, left, right);
    }

    public Value add(Value left, long right) {
        return right == 0 ? left : binary(Opcode.ADD, left, right);
    }

    public Value sub(Value left, Value right) {
        return binary(Opcode.SUB, left, right);
    }

    public Value mul(Value left, Value right) {
        return binary(Opcode.MUL, left, right);
    }

    public Value mul(Value left, long right) {
        return right == 1 ? left : binary(Opcode.MUL, left, right);
    }

    public Value and(Value left, Value right) {
        return binary(Opcode.AND, left, right);
    }

    public Value and(Value left, long right) {
        return binary(Opcode.AND, left, right);
    }

    public Value or(Value left, Value right) {
        return binary(Opcode.OR, left, right);
    }

    public Value xor(Value left, Value right) {
        return binary(Opcode.XOR, left, right);
    }

    public Value not(Value value) {
        return binary(Opcode.XOR, value, -1);
    }

    public Value negate(Value value) {
        return sub(Constant.zero(value.type()), value);
    }

    public Value shl(Value value, Value amount) {
        return binary(Opcode.SHL, value, amount);
    }

    public Value shl(Value value, long amount) {
        return amount == 0 ? value : binary(Opcode.SHL, value, amount);
    }

    public Value lshr(Value value, Value amount) {
        return binary(Opcode.LSHR, value, amount);
    }

    public Value lshr(Value value, long amount) {
        return amount == 0 ? value : binary(Opcode.LSHR, value, amount);
    }

    public Value ashr(Value value, Value amount) {
        return binary(Opcode.ASHR, value, amount);
    }

    public Value ashr(Value value, long amount) {
        return amount == 0 ? value : binary(Opcode.ASHR, value, amount);
    }

    public Value compare(Predicate predicate, Value left, Value right) {
        return emit(predicate.opcode(), types().withScalar(left.type(), IntType.I1), predicate, left, right);
    }

    public Value compare(Predicate predicate, Value left, long right) {
        return compare(predicate, left, Constant.integer(left.type(), right));
    }

    public Value select(Value condition, Value ifTrue, Value ifFalse) {
        return emit(Opcode.SELECT, ifTrue.type(), null, condition, ifTrue, ifFalse);
    }

    public Value freeze(Value value) {
        return emit(Opcode.FREEZE, value.type(), null, value);
    }

    // Casts

    public Value cast(Opcode opcode, Value value, Type type) {
        return value.type() == type ? value : emit(opcode, type, null, value);
    }

    public Value bitcast(Value value, Type type) {
        return cast(Opcode.BITCAST, value, type);
    }

    public Value zextOrTrunc(Value value, Type type) {
        return cast(type.scalarBits() < value.type().scalarBits() ? Opcode.TRUNC : Opcode.ZEXT, value, type);
    }

    public Value sextOrTrunc(Value value, Type type) {
        return cast(type.scalarBits() < value.type().scalarBits() ? Opcode.TRUNC : Opcode.SEXT, value, type);
    }

    // Vectors and aggregates

    /** A lane of a vector, or a member of an aggregate. */
    public Value extract(Value composite, int index) {
        Type type = composite.type();
        if (composite instanceof Constant constant && !(constant instanceof ConstantExpression)) {
            return constant.member(index);
        }
        return type.isVector()
                ? extractLane(composite, IntConstant.i32(index))
                : emit(Opcode.EXTRACT_VALUE, type.member(index), new Detail.Indices(new int[] {index}), composite);
    }

    /** The lane of a vector at an index that need not be constant. */
    public Value extractLane(Value vector, Value index) {
        return emit(Opcode.EXTRACT_ELEMENT, vector.type().scalar(), null, vector, index);
    }

    /** A vector with one lane replaced, or an aggregate with one member replaced. */
    public Value insert(Value composite, int index, Value member) {
        Type type = composite.type();
        return type.isVector()
                ? emit(Opcode.INSERT_ELEMENT, type, null, composite, member, IntConstant.i32(index))
                : emit(Opcode.INSERT_VALUE, type, new Detail.Indices(new int[] {index}), composite, member);
    }

    /** A vector or an aggregate of all its members. */
    public Value compose(Type type, List<? extends Value> members) {
        Value composite = Constant.poison(type);
        for (int i = 0; i < members.size(); i++) {
            composite = insert(composite, i, members.get(i));
        }
        return composite;
    }

    public Value shuffle(Value first, Value second, int... mask) {
        Type type = types().vector(first.type().scalar(), mask.length);
        return emit(Opcode.SHUFFLE, type, new Detail.Indices(mask), first, second);
    }

    /** {@code lane} in each lane of a vector type, or just {@code lane} for a scalar type. */
    public Value splat(Type type, Value lane) {
        if (lane instanceof Constant constant) {
            return Constant.splat(type, constant);
        }
        Constant poison = Constant.poison(type);
        return type.isVector() ? shuffle(insert(poison, 0, lane), poison, new int[type.lanes()]) : lane;
    }

    // Memory

    /** The integer type that is as wide as {@code pointer}, in the same shape. */
    public Type addressType(Type pointer) {
        return types().withScalar(pointer, types().integer(layout().pointerBits(pointer.addressSpace())));
    }

    /** May be built anywhere: the lowering hoists an allocation of fixed size to the start of the function. */
    public Instruction alloca(Type type, long alignment) {
        Type pointer = types().pointer(layout().allocaSpace());
        return emit(Opcode.ALLOCA, pointer, new Detail.Allocation(type, alignment), IntConstant.i32(1));
    }

    public Instruction load(Type type, Value pointer, long alignment) {
        return emit(Opcode.LOAD, type, AccessMode.plain(alignment), pointer);
    }

    public Instruction store(Value pointer, Value value, long alignment) {
        return emit(Opcode.STORE, MarkerType.VOID, AccessMode.plain(alignment), pointer, value);
    }

    /** A {@code getelementptr} on scalars. */
    public Instruction gep(Type sourceType, Value base, Value... indices) {
        Value[] operands = new Value[indices.length + 1];
        operands[0] = base;
        System.arraycopy(indices, 0, operands, 1, indices.length);
        return emit(Opcode.GEP, base.type(), new Detail.SourceType(sourceType), operands);
    }

    public Value addBytes(Value pointer, Value bytes) {
        return gep(IntType.I8, pointer, bytes);
    }

    public Value addBytes(Value pointer, long bytes) {
        return bytes == 0 ? pointer : addBytes(pointer, Constant.integer(addressType(pointer.type()), bytes));
    }

    // Calls

    public Instruction intrinsic(Intrinsic intrinsic, Type type, Value... arguments) {
        return emit(Opcode.INTRINSIC, type, new Detail.IntrinsicCall(intrinsic, AttributeList.NONE), arguments);
    }

    public Instruction call(Function callee, Value... arguments) {
        Value[] operands = Arrays.copyOf(arguments, arguments.length + 1);
        operands[arguments.length] = callee;
        Detail detail = new Detail.Call(callee.signature(), callee.convention(), callee.attributes());
        return emit(Opcode.CALL, callee.signature().result(), detail, operands);
    }

    /** A call of {@code callee} with the flags, metadata and convergence token of the call {@code model}. */
    public Instruction callLike(Instruction model, Function callee, Value... arguments) {
        Instruction call = call(callee, arguments);
        Value token = model.convergenceToken();
        if (token != null) {
            call.addConvergenceToken(token);
        }
        call.setFlags(model.flags());
        call.setAttachments(model.attachments());
        return call;
    }

    // Control flow

    public Instruction phi(Type type) {
        return emit(Opcode.PHI, type, null);
    }

    /** A phi that takes each of {@code values} from the block at the same index. */
    public Instruction phi(Type type, List<Value> values, List<Block> sources) {
        Instruction phi = emit(Opcode.PHI, type, null, new Value[2 * values.size()]);
        for (int i = 0; i < values.size(); i++) {
            phi.setIncoming(i, values.get(i), sources.get(i));
        }
        return phi;
    }

    /** {@code result} is null in a function that has none. */
    public Instruction ret(@Nullable Value result) {
        return result == null
                ? emit(Opcode.RET, MarkerType.VOID, null)
                : emit(Opcode.RET, MarkerType.VOID, null, result);
    }

    public Instruction branch(Block target) {
        return emit(Opcode.BR, MarkerType.VOID, null, target);
    }

    public Instruction branch(Value condition, Block ifTrue, Block ifFalse) {
        return emit(Opcode.BR, MarkerType.VOID, null, condition, ifTrue, ifFalse);
    }

    /** A switch in which {@code keys[i]} leads to {@code targets[i]}. The first target is the default, so its key is unused. */
    public Instruction switchOn(Value selector, int[] keys, List<Block> targets) {
        Value[] operands = new Value[2 * keys.length];
        for (int i = 0; i < keys.length; i++) {
            operands[2 * i] = i == 0 ? selector : IntConstant.i32(keys[i]);
            operands[2 * i + 1] = targets.get(i);
        }
        return emit(Opcode.SWITCH, MarkerType.VOID, null, operands);
    }
}
