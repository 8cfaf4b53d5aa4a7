package dev.spirula.transform.stack;

import dev.spirula.concurrent.Workers;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.InstructionFilter;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.analysis.CallGraph;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.target.Target;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Merges each cycle of calls into one function with a loop, and puts its frames on the stack, with every alloca that
 * cannot be a variable. Running out of the stack is a trap.
 *
 * <pre>
 * define @f(%n) {              becomes   loop:  %place, %v = phi ...
 *   ...                                         switch %place: start, rest or exit
 *   %r = call @f(%m)                     start: push a frame; store %v to it as %n; ...
 *   %s = add %r, %n                             store the place rest; br loop with start and %m
 *   ret %s                               rest:  %s = add %v, (load %n)
 * }                                             pop the frame; br loop with the stored place and %s
 * </pre>
 */
public final class UseStack {
    private final IrModule module;
    private final StackLimits limits;
    private final Map<Function, StackView> views = new HashMap<>();

    private UseStack(IrModule module, Target target) {
        this.module = module;
        this.limits = new StackLimits(target);
    }

    public static void run(IrModule module, Target target, Workers workers) {
        UseStack pass = new UseStack(module, target);
        List<List<Function>> components = CallCycles.of(module, workers);
        if (!components.isEmpty()) {
            pass.mergeAll(components, workers);
        }
        if (!target.hasRunTimeAllocation()) {
            pass.moveAllocas(target, workers);
        }
        if (!pass.views.isEmpty()) {
            PassStack.run(module, target, pass.views);
        }
    }

    private void mergeAll(List<List<Function>> components, Workers workers) {
        List<Function> members = new ArrayList<>();
        components.forEach(members::addAll);
        workers.forEach(members, member -> PrepareMember.run(module, member));
        CallGraph graph = CallGraph.ofWhole(module);
        List<Cycle> cycles = Cycle.of(components, module, graph);
        cycles.removeIf(cycle -> cycle.entrances().isEmpty());
        GroupOperations groupOperations = new GroupOperations(module, graph);
        Captures captures = new Captures();
        List<TailCalls> tailCalls = new ArrayList<>();
        for (Cycle cycle : cycles) {
            cycle.members().forEach(member -> tailCalls.add(new TailCalls(member, cycle, captures)));
        }
        workers.forEach(tailCalls, calls -> calls.split(module));
        Set<Function> unused = new HashSet<>(members);
        for (Cycle cycle : cycles) {
            groupOperations.check(cycle);
            merge(cycle);
            cycle.entrances().forEach(unused::remove);
        }
        module.functions().removeIf(unused::contains);
    }

    private void merge(Cycle cycle) {
        SteadyParameters steady = new SteadyParameters(cycle);
        Map<Function, StackFrame> frames = new LinkedHashMap<>();
        boolean needsStack = false;
        for (Function member : cycle.members()) {
            needsStack |= !cycle.resumes(member).isEmpty() || member.anyInstruction(StackFrame::growsStack);
            frames.put(member, new StackFrame(module, member, cycle, steady, limits));
        }
        ResumeLoop loop = new ResumeLoop(module, cycle, steady);
        FrameChain chain = needsStack ? chain(frames.values(), loop) : null;
        Builder builder = new Builder(module, loop.function());
        builder.enter(new Block());
        if (chain != null) {
            chain.begin(builder);
        }
        loop.begin(builder);
        loop.function().addBlock(loop.header());
        frames.forEach((member, frame) -> {
            MovedBody body = new MovedBody(builder, member, cycle, loop, frame, chain);
            body.build();
            if (body.frameSize() > limits.size()) {
                String cause = "one call of @" + member.name() + " needs more than the stack's " + limits.size()
                        + " bytes, so it will trap; raise --stack-size";
                module.warnings().add(member.position(), cause);
            }
        });
        loop.finish();
    }

    private FrameChain chain(Collection<StackFrame> frames, ResumeLoop loop) {
        long alignment = 1;
        for (StackFrame frame : frames) {
            frame.layOut();
            alignment = Math.max(alignment, frame.alignment());
        }
        return new FrameChain(addView(loop.function()), alignment, loop.prologue());
    }

    private void moveAllocas(Target target, Workers workers) {
        List<Function> functions = module.definitions(function -> function.mayContain(Opcode.ALLOCA));
        InstructionFilter needsStack = alloca -> FixAllocas.isSizedAtRunTime(alloca, target);
        boolean[] found = new boolean[functions.size()];
        workers.forEachIndex(found.length, i -> found[i] = functions.get(i).anyInstruction(needsStack));
        for (int i = 0; i < found.length; i++) {
            if (found[i]) {
                moveAllocas(functions.get(i), needsStack);
            }
        }
    }

    private void moveAllocas(Function function, InstructionFilter needsStack) {
        StackView stack = addView(function);
        InstructionFilter isAffected = each -> needsStack.matches(each)
                || each.is(Intrinsic.STACKSAVE)
                || each.is(Intrinsic.STACKRESTORE)
                || marksLifetimeOnStack(each);
        Rewriter.rewrite(module, function, isAffected, (instruction, builder) -> {
            if (instruction.opcode() == Opcode.ALLOCA) {
                return stack.allocate(builder, instruction, instruction.operand(0));
            } else if (instruction.is(Intrinsic.STACKSAVE)) {
                return stack.save(builder, instruction.type());
            } else if (instruction.is(Intrinsic.STACKRESTORE)) {
                stack.restore(builder, instruction.operand(0));
            }
            return null;
        });
    }

    /** A driver could take such a marker to speak of the whole stack. By now its operand is no longer an alloca. */
    private static boolean marksLifetimeOnStack(Instruction marker) {
        return (marker.is(Intrinsic.LIFETIME_START) || marker.is(Intrinsic.LIFETIME_END))
                && !(marker.operand(0) instanceof Instruction alloca && alloca.opcode() == Opcode.ALLOCA);
    }

    private StackView addView(Function function) {
        StackView view = new StackView(module, function, limits);
        views.put(function, view);
        return view;
    }
}
