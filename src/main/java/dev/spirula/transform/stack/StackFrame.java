package dev.spirula.transform.stack;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Local;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.ir.analysis.ControlFlowGraph;
import dev.spirula.ir.analysis.Dominators;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.spirv.Op;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What each call of one member keeps on the stack: its allocas, and the values that live across an inner call. Such a
 * value is stored where it is defined, and loaded in each block that a return can lead to without passing there.
 */
final class StackFrame {
    /** All frames of a cycle share one alignment, so an alloca that asks for more is placed when it runs. */
    private static final int MAX_ALIGNMENT = 16;

    /** The most instructions to repeat for one address or handle. */
    private static final int MAX_RECOMPUTED = 16;

    /** Some bytes of the frame. Values that are never needed at the same time share one. */
    static final class Cell {
        final long size;
        final long alignment;
        long offset;

        /** The last block in which the latest value is needed. */
        private int busyUntil;

        private Cell(long size, long alignment) {
            this.size = size;
            this.alignment = alignment;
        }
    }

    private final Function member;
    private final DataLayout layout;
    private final StackLimits limits;
    private final ControlFlowGraph graph;
    private final Dominators dominators;

    // By the id of a value: the block that defines it, the cost of computing it again or 0, and its last load or 0.
    private final int[] homes;
    private final int[] costs;
    private final int[] lastLoads;

    /** The values that change from call to call, in the order of their blocks. */
    private final List<Local> values = new ArrayList<>();

    private final ValueMap<Cell> cellOf;
    private final List<Cell> cells = new ArrayList<>();
    private long size;

    /** Gives {@code member} a new first block, which stands for the loop: it leads to every place to start or resume. */
    StackFrame(IrModule module, Function member, Cycle cycle, SteadyParameters steady, StackLimits limits) {
        this.member = member;
        this.layout = module.layout();
        this.limits = limits;
        addLoopBlock(module, cycle);
        this.graph = ControlFlowGraph.of(member);
        this.dominators = Dominators.of(graph);
        this.homes = new int[member.valueCount()];
        this.costs = new int[homes.length];
        this.lastLoads = new int[homes.length];
        this.cellOf = new ValueMap<>(member);
        findHomes(cycle, steady);
        findLoads();
    }

    /** Whether {@code instruction} is an alloca that takes its memory above the frame. */
    static boolean growsStack(Instruction instruction) {
        return instruction.opcode() == Opcode.ALLOCA
                && (!(instruction.operand(0) instanceof IntConstant)
                        || instruction.allocation().alignment() > MAX_ALIGNMENT);
    }

    /** Whether {@code value} is still the one of this call in {@code block}, with no inner call since its definition. */
    boolean isAtHand(Local value, Block block) {
        return dominators.dominates(homes[value.id()], block.index());
    }

    /** Whether {@code value}, where it is not at hand, is computed again from its operands. Otherwise it is loaded. */
    boolean isRecomputed(Local value) {
        return costs[value.id()] > 0;
    }

    /** The memory of an alloca, or where a value is kept; null if it needs none. */
    @Nullable
    Cell cellOf(Local value) {
        return cellOf.get(value);
    }

    /** The bytes that the cells take, or some number above the stack's size. */
    long size() {
        return size;
    }

    long alignment() {
        return cells.isEmpty() ? 1 : cells.getFirst().alignment;
    }

    private void addLoopBlock(IrModule module, Cycle cycle) {
        List<Block> places = cycle.resumes(member);
        places.addFirst(member.entry());
        Builder builder = new Builder(module, member);
        builder.switchOn(Constant.poison(IntType.I32), new int[places.size()], places);
        List<Block> blocks = new ArrayList<>(member.blocks());
        blocks.addFirst(builder.block());
        member.setBlocks(blocks);
    }

    private void findHomes(Cycle cycle, SteadyParameters steady) {
        for (Parameter parameter : member.parameters()) {
            if (steady.numberOf(parameter) == null) {
                homes[parameter.id()] = 1;
                values.add(parameter);
            }
        }
        for (Block block : member.blocks()) {
            Block resume = cycle.resumeAfter(block);
            for (Instruction instruction : block.instructions()) {
                homes[instruction.id()] = (resume != null && cycle.isInnerCall(instruction) ? resume : block).index();
                costs[instruction.id()] = cost(instruction);
                values.add(instruction);
            }
        }
        values.sort(Comparator.comparingInt(value -> homes[value.id()]));
    }

    /** A shader accesses memory best where it sees how an address was made, and a kernel's handles cannot be stored. */
    private int cost(Instruction instruction) {
        boolean repeatable = switch (instruction.opcode()) {
            case ALLOCA -> !growsStack(instruction);
            case GEP, ADDRSPACE_CAST, BITCAST -> instruction.type() instanceof PointerType;
            case INTRINSIC -> instruction.intrinsic().namesResource();
            case SPIRV -> instruction.isSpirv(Op.ConstantSampler) || instruction.isSpirv(Op.SampledImage);
            default -> false;
        };
        int cost = 1;
        for (int i = 0; repeatable && i < instruction.operandCount(); i++) {
            cost += instruction.operand(i) instanceof Local operand ? costs[operand.id()] : 0;
        }
        return repeatable && cost <= MAX_RECOMPUTED ? cost : 0;
    }

    private void findLoads() {
        for (Block block : member.blocks()) {
            for (Instruction user : block.instructions()) {
                if (user.opcode() == Opcode.PHI) {
                    for (int i = 0; i < user.incomingCount(); i++) {
                        noteUse(user.incomingValue(i), user.incomingBlock(i));
                    }
                } else {
                    noteOperands(user, block);
                }
            }
        }
    }

    private void noteOperands(Instruction user, Block block) {
        for (int i = 0; i < user.operandCount(); i++) {
            noteUse(user.operand(i), block);
        }
    }

    private void noteUse(Value used, Block block) {
        if (used instanceof Local value && !isAtHand(value, block)) {
            if (isRecomputed(value)) {
                noteOperands((Instruction) value, block);
            } else {
                lastLoads[value.id()] = Math.max(lastLoads[value.id()], block.index());
            }
        }
    }

    /** Makes the cells. Until then, and in a cycle that needs no stack, the frame is empty. */
    void layOut() {
        extendOverLoops();
        PriorityQueue<Cell> busy = new PriorityQueue<>(Comparator.comparingInt(cell -> cell.busyUntil));
        Map<List<Long>, List<Cell>> free = new HashMap<>();
        for (Local value : values) {
            if (lastLoads[value.id()] > 0) {
                while (!busy.isEmpty() && busy.element().busyUntil < homes[value.id()]) {
                    Cell freed = busy.remove();
                    free.computeIfAbsent(List.of(freed.size, freed.alignment), shape -> new ArrayList<>())
                            .add(freed);
                }
                busy.add(keep(value, free));
            } else if (value instanceof Instruction alloca && alloca.opcode() == Opcode.ALLOCA && !growsStack(alloca)) {
                cellOf.put(alloca, cellFor(alloca));
            }
        }
        cells.sort(Comparator.comparingLong(cell -> -cell.alignment));
        for (Cell cell : cells) {
            cell.offset = DataLayout.alignUp(size, cell.alignment);
            size = Math.min(cell.offset + cell.size, limits.size() + 1L);
        }
    }

    /**
     * A value is also needed in the later blocks from which a branch leads back to its last load. Only the loops that
     * start after its definition count, since any other defines it again.
     */
    private void extendOverLoops() {
        TreeMap<Integer, Integer> loops = new TreeMap<>();
        int header = graph.size() - 1;
        for (Local value : values.reversed()) {
            for (; header > homes[value.id()]; header--) {
                int end = graph.predecessor(header, graph.predecessorCount(header) - 1);
                while (!loops.isEmpty() && loops.firstKey() <= end) {
                    end = Math.max(end, loops.pollFirstEntry().getValue());
                }
                if (end > header) {
                    loops.put(header, end);
                }
            }
            Map.Entry<Integer, Integer> around = loops.floorEntry(lastLoads[value.id()]);
            if (around != null) {
                lastLoads[value.id()] = Math.max(lastLoads[value.id()], around.getValue());
            }
        }
    }

    private Cell keep(Local value, Map<List<Long>, List<Cell>> free) {
        limits.checkHolds(value.type(), value instanceof Instruction made ? made.position() : member.position());
        long bytes = layout.allocSize(value.type());
        long alignment = Math.min(layout.alignment(value.type()), MAX_ALIGNMENT);
        List<Cell> fitting = free.getOrDefault(List.of(bytes, alignment), List.of());
        Cell cell = fitting.isEmpty() ? addCell(bytes, alignment) : fitting.removeLast();
        cell.busyUntil = lastLoads[value.id()];
        cellOf.put(value, cell);
        return cell;
    }

    private Cell cellFor(Instruction alloca) {
        Detail.Allocation allocation = alloca.allocation();
        limits.checkHolds(allocation.type(), alloca.position());
        BigInteger bytes = ((IntConstant) alloca.operand(0))
                .toUnsignedBig()
                .multiply(BigInteger.valueOf(layout.allocSize(allocation.type())));
        return addCell(bytes.min(BigInteger.valueOf(Integer.MAX_VALUE)).longValue(), allocation.alignment());
    }

    private Cell addCell(long bytes, long alignment) {
        cells.add(new Cell(bytes, alignment));
        return cells.getLast();
    }
}
