package dev.spirula.transform.expand.trap;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Returns;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.MarkerType;
import dev.spirula.ir.type.Type;
import dev.spirula.target.Stage;
import dev.spirula.target.Target;
import dev.spirula.transform.OrderBlocks;
import dev.spirula.transform.normalize.Forwarders;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Core SPIR-V cannot end an invocation, so a function that traps returns. If it has callers, it becomes a
 * <em>reporter</em>: its result also tells them of the trap, and they return too. Other functions stay as they are.
 *
 * <pre>
 * %x = call i32 @check()   becomes   %r = call { i32, i1 } @check()
 *                                    br i1 %r.1, label %return, label %rest
 * </pre>
 */
final class ReturnAtTraps {
    private final IrModule module;
    private final Target target;

    /** The reporter that holds the body of each called function that may trap. A reporter maps to itself. */
    private final Map<Function, Function> reporters = new HashMap<>();

    /** The functions that may trap and that a call through a pointer may lead to, by signature. */
    private final Map<FunctionType, List<Function>> indirectCallees = new HashMap<>();

    /** The calls that an {@code unreachable} follows. They return only to report a trap, so that needs no test. */
    private final Set<Instruction> lastCalls = new HashSet<>();

    private ReturnAtTraps(IrModule module, Target target) {
        this.module = module;
        this.target = target;
    }

    static void run(IrModule module, Target target) {
        TrappingFunctions written = new TrappingFunctions(module);
        warnOfExports(module, written);
        boolean added = false;
        for (Function function : module.definitions(function -> function.mayContain(Opcode.UNREACHABLE))) {
            added |= trapAfterImports(module, function);
        }
        new ReturnAtTraps(module, target).rewrite(added ? new TrappingFunctions(module) : written);
    }

    /**
     * An export keeps its signature, so it cannot report a trap. Beside entry points, one that the module calls itself
     * is taken for an internal helper, and gets no warning.
     */
    private static void warnOfExports(IrModule module, TrappingFunctions trapping) {
        boolean isLibrary = module.definitions(Function::isEntryPoint).isEmpty();
        for (Function function : trapping.all()) {
            if (function.isExported()
                    && (isLibrary || !(trapping.isCalled(function) || Forwarders.wasSplit(function)))) {
                module.warnings()
                        .add(
                                function.position(),
                                "a trap in this exported function cannot stop a caller in another module that"
                                        + " expects it to return; link the IR first, or permit SPV_KHR_abort");
            }
        }
    }

    /**
     * Adds a trap between a call of an import and an {@code unreachable}. Such an import, like a panic, does return if
     * it traps in its own module, and the {@code unreachable} would let a driver delete the check that leads there.
     */
    private static boolean trapAfterImports(IrModule module, Function function) {
        boolean added = false;
        for (Block block : function.blocks()) {
            Instruction last = lastBeforeUnreachable(block);
            if (last != null && callsImport(last)) {
                Builder builder = new Builder(module, function);
                builder.setOrigin(block.terminator());
                builder.beforeTerminator(block, () -> builder.intrinsic(Intrinsic.TRAP, MarkerType.VOID));
                added = true;
            }
        }
        return added;
    }

    private static @Nullable Instruction lastBeforeUnreachable(Block block) {
        List<Instruction> instructions = block.instructions();
        return block.terminator().opcode() == Opcode.UNREACHABLE && instructions.size() > 1
                ? instructions.get(instructions.size() - 2)
                : null;
    }

    private static boolean callsImport(Instruction instruction) {
        Function callee = instruction.calledFunction();
        return callee != null && callee.isDeclaration();
    }

    private void rewrite(TrappingFunctions trapping) {
        List<Function> bodies = new ArrayList<>(trapping.all());
        for (Function function : trapping.all()) {
            if (trapping.isCalledIndirectly(function)) {
                indirectCallees
                        .computeIfAbsent(function.signature(), key -> new ArrayList<>())
                        .add(function);
            }
            if (trapping.isCalled(function)) {
                Function reporter = function;
                if (function.isExported() || trapping.isAddressTaken(function)) {
                    reporter = Forwarders.splitOffBody(module, function);
                    bodies.add(reporter);
                }
                addReport(reporter);
                reporters.put(function, reporter);
                reporters.put(reporter, reporter);
            }
        }
        for (Function function : bodies) {
            findLastCalls(function);
            Rewriter.rewrite(module, function, this::isAffected, this::rewrite);
            OrderBlocks.run(function);
            if (!target.runsOnVulkan()
                    && isReporter(function)
                    && function.signature().result().isAggregate()) {
                // A driver that inlines a function with several returns makes the kind of phi that MemberPhis avoids.
                Returns.joinBeyond(1, module, function);
            }
        }
    }

    private void findLastCalls(Function function) {
        for (Block block : function.blocks()) {
            Instruction last = lastBeforeUnreachable(block);
            if (last != null) {
                lastCalls.add(last);
            }
        }
    }

    /** Adds the trap flag to the result. That invalidates the result's attributes, and {@code sret}. */
    private void addReport(Function function) {
        Type result = function.signature().result();
        Type report = result.isVoid() ? IntType.I1 : module.types().struct(List.of(result, IntType.I1), false);
        function.setResult(module.types(), report);
        List<Attributes> parameters = new ArrayList<>(function.attributes().parameters());
        parameters.replaceAll(attributes -> attributes.has(Attribute.STRUCT_RETURN) ? Attributes.NONE : attributes);
        function.setAttributes(new AttributeList(function.attributes().function(), Attributes.NONE, parameters));
    }

    private boolean isReporter(Function function) {
        return reporters.get(function) == function;
    }

    private boolean isAffected(Instruction instruction) {
        if (instruction.isIndirectCall()) {
            return indirectCallees.containsKey(instruction.call().signature());
        }
        return instruction.opcode() == Opcode.RET
                || Traps.isTrap(instruction)
                || reporters.containsKey(instruction.calledFunction());
    }

    private @Nullable Value rewrite(Instruction instruction, Builder builder) {
        if (instruction.opcode() == Opcode.RET) {
            return isReporter(builder.function()) ? returnNormally(instruction, builder) : instruction;
        }
        if (Traps.isTrap(instruction)) {
            leave(builder);
            // Nothing leads to the rest of the block, so ordering the blocks drops it.
            builder.enter(new Block());
            return null;
        }
        Function callee = instruction.calledFunction();
        return callee != null ? callAndCheck(instruction, callee, builder) : callIndirectly(instruction, builder);
    }

    private static @Nullable Value returnNormally(Instruction ret, Builder builder) {
        Type report = builder.function().signature().result();
        builder.ret(
                ret.operandCount() == 0 ? IntConstant.FALSE : builder.insert(Constant.zero(report), 0, ret.operand(0)));
        return null;
    }

    private @Nullable Value callAndCheck(Instruction call, Function callee, Builder builder) {
        Value[] arguments = Arrays.copyOf(call.copyOperands(), call.argumentCount());
        Instruction report = builder.callLike(call, Objects.requireNonNull(reporters.get(callee)), arguments);
        report.setFlags(report.flags() & ~Flags.FAST_MATH);
        Block rest = new Block();
        if (!lastCalls.contains(call)) {
            Block trapped = new Block();
            builder.branch(call.type().isVoid() ? report : builder.extract(report, 1), trapped, rest);
            builder.enter(trapped);
        }
        leave(builder);
        builder.enter(rest);
        return call.type().isVoid() ? null : builder.extract(report, 0);
    }

    /**
     * A function pointer has the old signature, so it is compared with each callee that may trap, to call that by name.
     */
    private @Nullable Value callIndirectly(Instruction call, Builder builder) {
        Block after = new Block();
        List<Value> results = new ArrayList<>();
        List<Block> ends = new ArrayList<>();
        for (Function callee :
                Objects.requireNonNull(indirectCallees.get(call.call().signature()))) {
            Block chosen = new Block();
            Block next = new Block();
            Value address =
                    builder.cast(Opcode.ADDRSPACE_CAST, callee, call.callee().type());
            builder.branch(builder.compare(Predicate.EQ, call.callee(), address), chosen, next);
            builder.enter(chosen);
            results.add(Objects.requireNonNullElse(callAndCheck(call, callee, builder), call));
            ends.add(builder.block());
            builder.branch(after);
            builder.enter(next);
        }
        results.add(builder.emitLike(call, call.type(), call.copyOperands()));
        ends.add(builder.block());
        builder.branch(after);
        builder.enter(after);
        return call.type().isVoid() ? null : builder.phi(call.type(), results, ends);
    }

    /** Ends the builder's block with the exit that its function takes after a trap. */
    private void leave(Builder builder) {
        Function function = builder.function();
        Type result = function.signature().result();
        if (isReporter(function)) {
            builder.ret(
                    result == IntType.I1
                            ? IntConstant.TRUE
                            : Constant.aggregate(result, List.of(Constant.zero(result.member(0)), IntConstant.TRUE)));
        } else if (target.runsOnVulkan() && function.isEntryPoint() && Stage.of(function) == Stage.PIXEL) {
            // A return would draw the pixel, from outputs that may never have been written.
            builder.intrinsic(Intrinsic.KILL, MarkerType.VOID);
            builder.emit(Opcode.UNREACHABLE, MarkerType.VOID, null);
        } else {
            builder.ret(result.isVoid() ? null : Constant.zero(result));
        }
    }
}
