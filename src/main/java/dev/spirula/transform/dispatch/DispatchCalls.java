package dev.spirula.transform.dispatch;

import dev.spirula.concurrent.Workers;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.CallGraph;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.IntType;
import dev.spirula.transform.optimize.RemoveUnusedGlobals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Replaces the address of each function by a number, and each indirect call by a switch over the functions that it may
 * call. Functions that nothing can call then go, with what only they use.
 *
 * <pre>
 * %f = select i1 %c, ptr @a, ptr @b   becomes   %f = select i1 %c, ptr inttoptr (A), ptr inttoptr (B)
 * call void %f(i32 %x)                          call void @spirula.dispatch.0(i32 %x, i32 ptrtoint %f)
 *
 *                                               define @spirula.dispatch.0(i32 %x, i32 %number) {
 *                                                 switch %number: A calls @a(%x), B calls @b(%x), any other traps
 * </pre>
 */
public final class DispatchCalls {
    private DispatchCalls() {}

    public static void run(IrModule module, Workers workers) {
        if (!FunctionUses.needDispatch(module, workers)) {
            return;
        }
        ProgramScan scan = ProgramScan.of(module);
        ProgramBorder.guard(module, scan);
        List<Function> unreached = new ArrayList<>(module.functions());
        unreached.removeIf(scan.reached::contains);
        List<Function> callers = module.definitions(scan.reached::contains);
        FunctionNumbers numbers = new FunctionNumbers();
        RelativeTables.run(module, numbers);
        module.variables().forEach(numbers::replaceIn);
        callers.forEach(numbers::replaceIn);
        Dispatchers dispatchers = new Dispatchers(module, numbers);
        for (Function caller : callers) {
            Rewriter.rewrite(
                    module,
                    caller,
                    scan.calls::containsKey,
                    (call, builder) ->
                            dispatch(call, dispatchers.of(Objects.requireNonNull(scan.calls.get(call))), builder));
        }
        remove(module, unreached);
    }

    /** Only the low 32 bits count, as casts between address spaces and tables of distances may change the others. */
    private static Value dispatch(Instruction call, Function dispatcher, Builder builder) {
        Value[] arguments = Arrays.copyOf(call.copyOperands(), call.argumentCount() + 1);
        arguments[call.argumentCount()] = builder.cast(Opcode.PTR_TO_INT, call.callee(), IntType.I32);
        return builder.callLike(call, dispatcher, arguments);
    }

    private static void remove(IrModule module, List<Function> unreached) {
        Set<GlobalValue> mayGo = new HashSet<>(unreached);
        CallGraph graph = new CallGraph();
        for (Function function : unreached) {
            graph.forEachNewlyReached(function, used -> {
                if (used instanceof GlobalVariable
                        && (used.isDeclaration() || used.linkage().isDiscardable())
                        && used.attachments().get(DecorationNodes.KIND) == null) {
                    mayGo.add(used);
                }
            });
        }
        RemoveUnusedGlobals.removeIf(module, mayGo::contains);
    }
}
