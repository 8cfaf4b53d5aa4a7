package dev.spirula.transform.stack;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.ControlFlowGraph;
import dev.spirula.ir.analysis.FlowGraph;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.transform.OrderBlocks;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The inner calls of one member after which nothing needs its frame, so that the callee can take its place. */
final class TailCalls {
    /** Stands for a result that does not matter. */
    private static final Value ANYTHING = Constant.poison(IntType.I1);

    private final Function member;
    private final Cycle cycle;
    private final Set<Instruction> calls = new HashSet<>();

    /** Reads the bodies of the member's callees, so no function may have been split yet. */
    TailCalls(Function member, Cycle cycle, Captures captures) {
        this.member = member;
        this.cycle = cycle;
        findCallsBeforeReturns();
        if (!calls.isEmpty() && member.mayContain(Opcode.ALLOCA)) {
            Set<Object> intoFrame = pointersIntoFrame();
            boolean escapes = member.anyInstruction(user -> captures.keepsAny(user, intoFrame));
            calls.removeIf(call -> (escapes && !call.has(Flags.TAIL)) || passesAny(call, intoFrame));
        }
    }

    /** Ends a block at each inner call: in {@code unreachable} after a tail call, and else in a branch to the rest. */
    void split(IrModule module) {
        Rewriter.rewrite(module, member, cycle::isInnerCall, (call, builder) -> {
            Value result = builder.emitLike(call, call.type(), call.copyOperands());
            Block rest = new Block();
            if (calls.contains(call)) {
                builder.emit(Opcode.UNREACHABLE, MarkerType.VOID, null);
            } else {
                builder.branch(rest);
            }
            builder.enter(rest);
            return result;
        });
        OrderBlocks.run(member);
    }

    /** The function does nothing after {@code block} but return {@code result}. */
    private record Ending(Block block, Value result) {}

    /** Goes back from each return, through blocks that only pass its value on. */
    private void findCallsBeforeReturns() {
        ArrayDeque<Ending> endings = new ArrayDeque<>();
        for (Block block : member.blocks()) {
            Instruction end = block.terminator();
            if (end.successorCount() == 0) {
                endings.add(new Ending(block, end.operandCount() == 0 ? ANYTHING : end.operand(0)));
            }
        }
        ControlFlowGraph graph = ControlFlowGraph.of(member);
        for (Ending ending = endings.poll(); ending != null; ending = endings.poll()) {
            Instruction last = lastAction(ending.block());
            if (last == null) {
                addPredecessors(ending, graph, endings);
            } else if (cycle.isInnerCall(last)
                    && (ending.result() == last || ending.result() instanceof UndefConstant)) {
                calls.add(last);
            }
        }
    }

    /** A return restores the stack anyway. */
    private static @Nullable Instruction lastAction(Block block) {
        for (Instruction each : block.instructions().reversed()) {
            if (!each.opcode().isTerminator() && each.opcode() != Opcode.PHI && !each.is(Intrinsic.STACKRESTORE)) {
                return each;
            }
        }
        return null;
    }

    private void addPredecessors(Ending ending, ControlFlowGraph graph, Deque<Ending> endings) {
        Block block = ending.block();
        Instruction phi =
                ending.result() instanceof Instruction result && block.phis().contains(result) ? result : null;
        int edges = phi != null ? phi.incomingCount() : graph.predecessorCount(block.index());
        for (int i = 0; i < edges; i++) {
            Block from = phi != null ? phi.incomingBlock(i) : member.blocks().get(graph.predecessor(block.index(), i));
            if (from.terminator().successorCount() == 1) {
                endings.add(new Ending(from, phi != null ? phi.incomingValue(i) : ending.result()));
            }
        }
    }

    private Set<Object> pointersIntoFrame() {
        FlowGraph flow = new FlowGraph();
        member.forEachInstruction(user -> {
            if (user.opcode() == Opcode.ALLOCA) {
                flow.add(Opcode.ALLOCA, user);
            } else if (Captures.derivesFromOperands(user)) {
                for (int i = 0; i < user.operandCount(); i++) {
                    if (user.operand(i) instanceof Instruction operand) {
                        flow.add(operand, user);
                    }
                }
            }
        });
        return flow.reachedFrom(Opcode.ALLOCA);
    }

    /** Even a call marked {@code tail} may pass one, since variadic arguments have been moved to an alloca. */
    private static boolean passesAny(Instruction call, Set<Object> pointers) {
        for (int i = 0; i < call.argumentCount(); i++) {
            if (pointers.contains(call.operand(i)) && PrepareMember.passedValue((Function) call.callee(), i) == null) {
                return true;
            }
        }
        return false;
    }
}
