package dev.spirula.transform.stack;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.analysis.CallGraph;
import dev.spirula.ir.operation.Opcode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Functions that all call each other, directly or not. */
final class Cycle {
    private final Set<Function> members;
    private final List<Function> entrances = new ArrayList<>();

    private Cycle(List<Function> members) {
        this.members = new LinkedHashSet<>(members);
    }

    /** {@code graph} must have read the whole module. */
    static List<Cycle> of(List<List<Function>> components, IrModule module, CallGraph graph) {
        List<Cycle> cycles = new ArrayList<>();
        Map<Function, Cycle> cycleOf = new HashMap<>();
        for (List<Function> component : components) {
            cycles.add(new Cycle(component));
            component.forEach(member -> cycleOf.put(member, cycles.getLast()));
        }
        Set<Function> calledFromOutside = new HashSet<>();
        for (Function caller : module.definitions()) {
            for (Instruction call : graph.callsIn(caller)) {
                if (call.callee() instanceof Function callee && cycleOf.get(callee) != cycleOf.get(caller)) {
                    calledFromOutside.add(callee);
                }
            }
        }
        for (Cycle cycle : cycles) {
            for (Function member : cycle.members) {
                if (calledFromOutside.contains(member) || PassStack.hasUnknownCallers(member, graph)) {
                    cycle.entrances.add(member);
                }
            }
        }
        return cycles;
    }

    Set<Function> members() {
        return members;
    }

    /** The members that something outside the cycle may call. */
    List<Function> entrances() {
        return entrances;
    }

    boolean isInnerCall(Instruction instruction) {
        return instruction.opcode() == Opcode.CALL && members.contains(instruction.callee());
    }

    /** The inner call that ends a block, once {@link TailCalls#split} has run; null if there is none. */
    @Nullable
    Instruction callEnding(Block block) {
        List<Instruction> instructions = block.instructions();
        Instruction last = instructions.size() > 1 ? instructions.get(instructions.size() - 2) : null;
        return last != null && isInnerCall(last) ? last : null;
    }

    /** Where a member goes on after the inner call that ends {@code block}; null if that is a tail call, or is none. */
    @Nullable
    Block resumeAfter(Block block) {
        Instruction terminator = block.terminator();
        return terminator.opcode() == Opcode.BR && callEnding(block) != null ? terminator.successor(0) : null;
    }

    /** The blocks at which {@code member} goes on after its inner calls. */
    List<Block> resumes(Function member) {
        List<Block> resumes = new ArrayList<>();
        for (Block block : member.blocks()) {
            Block resume = resumeAfter(block);
            if (resume != null) {
                resumes.add(resume);
            }
        }
        return resumes;
    }
}
