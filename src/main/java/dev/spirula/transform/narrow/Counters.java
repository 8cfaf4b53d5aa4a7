package dev.spirula.transform.narrow;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.ControlFlowGraph;
import dev.spirula.ir.analysis.Dominators;
import dev.spirula.ir.analysis.GepOffset;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.target.Target;
import org.jspecify.annotations.Nullable;

/**
 * Bounds a loop's counter: a phi that moves by a constant in each round. A bound follows from a test that each round must
 * pass, or from an access that each round makes, since no variable or descriptor has 4 GiB.
 */
final class Counters {
    /** How many dominators are searched for such a test or access, which keeps the step linear. */
    private static final int SEARCHED_BLOCKS = 8;

    private static final long LARGEST_MEMORY = 1L << Integer.SIZE;

    /** A comparison that is known to hold. */
    private record Fact(Value left, Predicate predicate, Value right) {}

    /** {@code next} is {@code phi + step}, which the phi becomes in the next round. */
    private record Counter(Instruction phi, Instruction next, long step, Range start, int header) {}

    private final DataLayout layout;
    private final Function function;
    private final Target target;
    private final Ranges ranges;
    private final ControlFlowGraph graph;
    private final Dominators dominators;

    Counters(DataLayout layout, Function function, Target target, Ranges ranges) {
        this.layout = layout;
        this.function = function;
        this.target = target;
        this.ranges = ranges;
        this.graph = ControlFlowGraph.of(function);
        this.dominators = Dominators.of(graph);
    }

    Range rangeOf(Instruction phi, Block header) {
        int back = phi.incomingCount() == 2
                        && dominators.dominates(
                                header.index(), phi.incomingBlock(0).index())
                ? 0
                : 1;
        if (phi.incomingCount() != 2
                || !dominators.dominates(header.index(), phi.incomingBlock(back).index())
                || !(phi.incomingValue(back) instanceof Instruction next
                        && next.opcode() == Opcode.ADD
                        && next.operand(0) == phi)
                || !(next.operand(1) instanceof IntConstant step
                        && step.signed() != 0
                        && ranges.of(step).isWithin(Range.SIGNED_WORD))) {
            return Range.ANY;
        }
        Counter counter = new Counter(phi, next, step.signed(), ranges.of(phi.incomingValue(1 - back)), header.index());
        return counter.start().isKnown()
                ? search(counter, phi.incomingBlock(back).index())
                : Range.ANY;
    }

    /** Returns the narrowest range that the blocks give through which every round passes. */
    private Range search(Counter counter, int latch) {
        Range best = byTest(counter, factOn(latch, counter.header()));
        int block = latch;
        for (int i = 0; i < SEARCHED_BLOCKS; i++) {
            best = narrower(best, byAccesses(counter, function.blocks().get(block)));
            if (block == counter.header()) {
                break;
            }
            best = narrower(best, byTest(counter, factOnEntry(block)));
            block = dominators.immediate(block);
        }
        return best;
    }

    private static Range narrower(Range first, Range second) {
        return first.high() - first.low() <= second.high() - second.low() ? first : second;
    }

    private @Nullable Fact factOnEntry(int block) {
        return graph.predecessorCount(block) == 1 ? factOn(graph.predecessor(block, 0), block) : null;
    }

    private @Nullable Fact factOn(int from, int to) {
        Instruction branch = function.blocks().get(from).terminator();
        if (branch.opcode() != Opcode.BR
                || branch.successorCount() != 2
                || branch.successor(0) == branch.successor(1)
                || !(branch.operand(0) instanceof Instruction test && test.opcode() == Opcode.ICMP)) {
            return null;
        }
        return new Fact(
                test.operand(0),
                branch.successor(0).index() == to
                        ? test.predicate()
                        : test.predicate().inverse(),
                test.operand(1));
    }

    private Range byTest(Counter counter, @Nullable Fact fact) {
        if (fact == null
                || (fact.left() != counter.phi() && fact.left() != counter.next())
                || !ranges.of(fact.right()).isKnown()) {
            return Range.ANY;
        }
        Range limit = ranges.of(fact.right());
        long lead = fact.left() == counter.next() ? counter.step() : 0;
        long toNextRound = counter.step() - lead;
        boolean rises = counter.step() > 0;
        boolean isOrdered = fact.predicate().isSigned() || limit.low() >= 0;
        return switch (fact.predicate()) {
            case SLT, ULT -> rises && isOrdered ? reaching(counter, limit.high() - 1 + toNextRound) : Range.ANY;
            case SLE, ULE -> rises && isOrdered ? reaching(counter, limit.high() + toNextRound) : Range.ANY;
            case SGT -> rises ? Range.ANY : reaching(counter, limit.low() + 1 + toNextRound);
            case SGE -> rises ? Range.ANY : reaching(counter, limit.low() + toNextRound);
            // A counter that takes single steps cannot pass a fixed limit that lies ahead of it.
            case NE -> {
                if (fact.right() instanceof Instruction moving && moving.opcode() == Opcode.PHI) {
                    yield Range.ANY;
                } else if (counter.step() == 1
                        && counter.start().high() + lead <= guardedLow(fact.right(), counter.header())) {
                    yield reaching(counter, limit.high() - 1 + toNextRound);
                }
                yield counter.step() == -1 && counter.start().low() + lead >= limit.high()
                        ? reaching(counter, limit.low() + 1 + toNextRound)
                        : Range.ANY;
            }
            default -> Range.ANY;
        };
    }

    /** The range of a counter that goes no further than {@code last}. */
    private static Range reaching(Counter counter, long last) {
        Range start = counter.start();
        return counter.step() > 0
                ? Range.of(start.low(), Math.max(start.high(), last))
                : Range.of(Math.min(start.low(), last), start.high());
    }

    /** The least that a widened limit can be in the loop. Optimisers test before a loop whether it runs at all. */
    private long guardedLow(Value limit, int header) {
        long low = ranges.of(limit).low();
        if (!(limit instanceof Instruction wide && (wide.opcode() == Opcode.ZEXT || wide.opcode() == Opcode.SEXT))) {
            return low;
        }
        int block = dominators.immediate(header);
        for (int i = 0; i < SEARCHED_BLOCKS && block != ControlFlowGraph.ENTRY; i++) {
            Fact fact = factOnEntry(block);
            if (fact != null
                    && fact.left() == wide.operand(0)
                    && fact.right() instanceof IntConstant number
                    && number.signed() >= 0) {
                boolean isAbove = fact.predicate() == Predicate.SGT
                        || (low >= 0
                                && (fact.predicate() == Predicate.UGT
                                        || (fact.predicate() == Predicate.NE && number.isZero())));
                low = isAbove ? Math.max(low, number.signed() + 1) : low;
            }
            block = dominators.immediate(block);
        }
        return low;
    }

    private Range byAccesses(Counter counter, Block block) {
        Range best = Range.ANY;
        for (Instruction access : block.instructions()) {
            if ((access.opcode() == Opcode.LOAD || access.opcode() == Opcode.STORE)
                    && access.operand(0) instanceof Instruction gep
                    && gep.opcode() == Opcode.GEP
                    && gep.has(Flags.IN_BOUNDS)
                    && isSmall(gep.type().addressSpace())) {
                for (GepOffset.Step step : GepOffset.of(gep, layout).steps()) {
                    if (step.index() == counter.phi() && step.stride() > 0) {
                        best = narrower(
                                best,
                                reaching(
                                        counter,
                                        Long.signum(counter.step()) * (LARGEST_MEMORY / step.stride())
                                                + counter.step()));
                    }
                }
            }
        }
        return best;
    }

    /** Whether a pointer into {@code space} is never a device address. */
    private boolean isSmall(int space) {
        return space == AddressSpace.WORKGROUP
                || space == AddressSpace.PRIVATE
                || (target.hasKernelsOnVulkan() && !target.passesAddresses());
    }
}
