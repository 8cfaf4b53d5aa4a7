package dev.spirula.transform.stack;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Local;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A copy of one member in the loop of its cycle, with jumps for its inner calls and its returns. */
final class MovedBody {
    /** One edge of a phi. Its value is fetched at the end of the block that it comes from. */
    private record PhiEdge(Instruction phi, int index) {}

    private final Function member;
    private final Cycle cycle;
    private final ResumeLoop loop;
    private final StackFrame frame;

    /** Null if the cycle needs no stack. Its calls then follow one another, so variables do for its allocas. */
    private final @Nullable FrameChain chain;

    private final Builder builder;
    private final boolean growsStack;
    private final long frameSize;
    private final ValueMap<Value> copies;
    private final Block[] blocks;
    private final Map<Block, List<PhiEdge>> edgesFrom = new HashMap<>();

    /** The inner call that each place to resume comes after. */
    private final Map<Block, Instruction> resumedCalls = new HashMap<>();

    private final Map<Block, IntConstant> places = new HashMap<>();

    /** The block being copied, and the values that have been loaded or computed again in it. */
    private Block current;

    private Map<Local, Value> fetched = new HashMap<>();

    MovedBody(
            Builder builder,
            Function member,
            Cycle cycle,
            ResumeLoop loop,
            StackFrame frame,
            @Nullable FrameChain chain) {
        this.builder = builder;
        this.member = member;
        this.cycle = cycle;
        this.loop = loop;
        this.frame = frame;
        this.chain = chain;
        this.copies = new ValueMap<>(member);
        this.blocks = new Block[member.blocks().size()];
        this.current = member.entry();
        member.blocks().forEach(this::declare);
        this.growsStack = member.anyInstruction(StackFrame::growsStack);
        this.frameSize = chain == null ? 0 : chain.sizeFor(frame.size(), !growsStack && !places.isEmpty());
    }

    long frameSize() {
        return frameSize;
    }

    /** Makes what a block may be asked for before it is copied: its place, and its phis. */
    private void declare(Block block) {
        Block resume = cycle.resumeAfter(block);
        if (resume != null) {
            resumedCalls.put(resume, Objects.requireNonNull(cycle.callEnding(block)));
            places.put(resume, loop.addPlace());
        }
        IntConstant place = block.index() == 1 ? loop.startOf(member) : places.get(block);
        blocks[block.index()] = place != null ? loop.blockAt(place) : new Block();
        blocks[block.index()].setName(block.name());
        builder.moveTo(blocks[block.index()]);
        for (Instruction phi : block.phis()) {
            copies.put(phi, copy(phi, new Value[phi.operandCount()]));
            for (int i = 0; i < phi.incomingCount(); i++) {
                edgesFrom
                        .computeIfAbsent(phi.incomingBlock(i), from -> new ArrayList<>())
                        .add(new PhiEdge(phi, i));
            }
        }
    }

    /** The first block only stands for the loop, so the member starts at the second. */
    void build() {
        for (Block block : member.blocks().subList(1, blocks.length)) {
            current = block;
            fetched = new HashMap<>();
            builder.enter(blocks[block.index()]);
            Instruction resumed = resumedCalls.get(block);
            builder.setOrigin(resumed != null ? resumed : block.instructions().getFirst());
            if (resumed != null) {
                resume(resumed);
            } else if (block.index() == 1) {
                start();
            }
            for (Instruction instruction : block.instructions()) {
                builder.setOrigin(instruction);
                if (cycle.isInnerCall(instruction)) {
                    call(instruction);
                    break;
                }
                move(instruction);
            }
        }
    }

    private void start() {
        if (chain != null) {
            chain.push(builder, frameSize);
        }
        List<Value> arguments = loop.argumentsOf(member);
        member.parameters().forEach(parameter -> define(parameter, arguments.get(parameter.index())));
    }

    private void call(Instruction call) {
        Function callee = (Function) call.callee();
        Value[] arguments = operandsOf(call);
        IntConstant place = places.get(cycle.resumeAfter(current));
        if (place != null) {
            chain().suspend(builder, place, growsStack);
        } else {
            rescuePassedValues(callee, arguments);
            if (chain != null) {
                chain.pop(builder);
            }
        }
        loop.jumpTo(builder, callee, arguments);
    }

    /** A callee copies its {@code byval} arguments at its start, when a tail call has given it their memory. */
    private void rescuePassedValues(Function callee, Value[] arguments) {
        for (Parameter parameter : callee.parameters()) {
            Type type = PrepareMember.passedValue(callee, parameter.index());
            if (type != null) {
                Value spare = loop.spareFor(parameter, type);
                Value size = Constant.integer(IntType.I32, builder.layout().allocSize(type));
                Value source = arguments[parameter.index()];
                builder.intrinsic(Intrinsic.MEMCPY, MarkerType.VOID, spare, source, size, IntConstant.FALSE);
                arguments[parameter.index()] = builder.cast(Opcode.ADDRSPACE_CAST, spare, parameter.type());
            }
        }
    }

    private void resume(Instruction call) {
        chain().resume(builder, frameSize, growsStack);
        if (!call.type().isVoid()) {
            define(call, loop.result(call.type()));
        }
    }

    private void leave(@Nullable Value result) {
        if (chain != null) {
            chain.pop(builder);
        }
        loop.returnTo(builder, chain == null ? ResumeLoop.EXIT : chain.returnPlace(builder), result);
    }

    private void move(Instruction instruction) {
        if (instruction.opcode() == Opcode.PHI) {
            define(instruction, Objects.requireNonNull(copies.get(instruction)));
        } else if (instruction.opcode() == Opcode.RET) {
            leave(instruction.operandCount() == 0 ? null : fetch(instruction.operand(0)));
        } else if (instruction.opcode().isTerminator()) {
            for (PhiEdge edge : edgesFrom.getOrDefault(current, List.of())) {
                Instruction phi = (Instruction) Objects.requireNonNull(copies.get(edge.phi()));
                phi.setIncoming(edge.index(), fetch(edge.phi().incomingValue(edge.index())), builder.block());
            }
            compute(instruction);
        } else if (!instruction.is(Intrinsic.STACKRESTORE)) {
            define(instruction, compute(instruction));
        } else if (growsStack) {
            chain().stack().restore(builder, fetch(instruction.operand(0)));
        }
    }

    private Value compute(Instruction instruction) {
        if (instruction.opcode() == Opcode.ALLOCA) {
            return allocate(instruction);
        } else if (instruction.is(Intrinsic.STACKSAVE)) {
            return growsStack ? chain().stack().save(builder, instruction.type()) : Constant.zero(instruction.type());
        }
        return copy(instruction, operandsOf(instruction));
    }

    private Value allocate(Instruction alloca) {
        if (chain == null) {
            return loop.prologue().emitLike(alloca, alloca.type(), alloca.operand(0));
        } else if (StackFrame.growsStack(alloca)) {
            return chain.stack().allocate(builder, alloca, fetch(alloca.operand(0)));
        }
        Value address = chain.addressOf(builder, Objects.requireNonNull(frame.cellOf(alloca)));
        return builder.cast(Opcode.ADDRSPACE_CAST, address, alloca.type());
    }

    private Instruction copy(Instruction original, Value[] operands) {
        builder.setOrigin(original);
        Instruction copy = builder.emitLike(original, original.type(), operands);
        copy.setName(original.name());
        return copy;
    }

    private void define(Local original, Value copy) {
        copies.put(original, copy);
        StackFrame.Cell cell = frame.isRecomputed(original) ? null : frame.cellOf(original);
        if (cell != null) {
            builder.store(chain().addressOf(builder, cell), copy, cell.alignment);
        }
    }

    private Value[] operandsOf(Instruction instruction) {
        Value[] operands = new Value[instruction.operandCount()];
        Arrays.setAll(operands, i -> fetch(instruction.operand(i)));
        return operands;
    }

    /** What stands for {@code original} at the builder's place. The frame limits how deeply this recurses. */
    private Value fetch(Value original) {
        if (!(original instanceof Local local)) {
            return original instanceof Block block ? blocks[block.index()] : original;
        }
        Value value = frame.isAtHand(local, current) ? copies.get(local) : fetched.get(local);
        if (value == null) {
            value = frame.isRecomputed(local) ? compute((Instruction) local) : load(local);
            fetched.put(local, value);
        }
        return value;
    }

    private Value load(Local kept) {
        StackFrame.Cell cell = Objects.requireNonNull(frame.cellOf(kept));
        return builder.load(kept.type(), chain().addressOf(builder, cell), cell.alignment);
    }

    private FrameChain chain() {
        return Objects.requireNonNull(chain);
    }
}
