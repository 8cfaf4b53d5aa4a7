package dev.spirula.transform.stack;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.CallGraph;
import dev.spirula.ir.analysis.FlowGraph;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Parameters;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.target.Target;
import dev.spirula.transform.normalize.Forwarders;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Hands one stack down to the functions that use it. A function whose callers are not all known cannot take more
 * parameters, so it starts a stack of its own. A shader with an entry point needs only one, which is a static.
 *
 * <pre>
 * define @kernel() {   becomes   define @kernel() {
 *   call @f(%n)                    %stack = alloca [4096 x i32]
 *                                  call @f(%n, ptr %stack, i32 0)
 * </pre>
 */
final class PassStack {
    private final IrModule module;
    private final Map<Function, StackView> views;
    private final Type pointer;
    private final Type memory;
    private final long alignment;
    private final @Nullable GlobalVariable onlyStack;

    /** What to call in place of each function that needs the stack. A receiver maps to itself. */
    private final Map<Function, Function> receivers = new HashMap<>();

    private PassStack(IrModule module, Target target, Map<Function, StackView> views) {
        this.module = module;
        this.views = views;
        this.pointer = module.types().pointer(AddressSpace.FUNCTION);
        this.memory =
                module.types().array(IntType.I32, Math.ceilDiv(target.output().stackSize(), Integer.BYTES));
        this.alignment =
                views.values().stream().mapToLong(StackView::alignment).max().orElseThrow();
        this.onlyStack = target.isLogical(AddressSpace.FUNCTION) && !target.isLinkedLater() ? addStatic() : null;
    }

    static void run(IrModule module, Target target, Map<Function, StackView> views) {
        new PassStack(module, target, views).run();
    }

    /** Whether the host, another module or a call through a pointer may lead to {@code function}. */
    static boolean hasUnknownCallers(Function function, CallGraph graph) {
        return function.isEntryPoint() || function.isExported() || graph.isAddressTaken(function);
    }

    private GlobalVariable addStatic() {
        int position = module.definitions(views::containsKey).getFirst().position();
        GlobalVariable variable = module.addPrivateVariable(AddressSpace.PRIVATE, Constant.undef(memory), position);
        variable.setAlignment(alignment);
        return variable;
    }

    private void run() {
        CallGraph graph = CallGraph.ofWhole(module);
        FlowGraph toCallers = new FlowGraph();
        Set<Value> called = new HashSet<>();
        for (Function caller : module.definitions()) {
            for (Instruction call : graph.callsIn(caller)) {
                toCallers.add(call.callee(), caller);
                called.add(call.callee());
            }
        }
        views.keySet().forEach(user -> toCallers.add(this, user));
        List<Function> functions = module.definitions(toCallers.reachedFrom(this)::contains);
        for (Function function : List.copyOf(functions)) {
            if (called.contains(function)) {
                Function receiver = function;
                if (hasUnknownCallers(function, graph)) {
                    receiver = Forwarders.splitOffBody(module, function);
                    StackView view = views.remove(function);
                    if (view != null) {
                        views.put(receiver, view);
                    }
                    functions.add(receiver);
                }
                addParameters(receiver);
                receivers.put(function, receiver);
                receivers.put(receiver, receiver);
            }
        }
        functions.forEach(this::connect);
    }

    private void addParameters(Function receiver) {
        List<Type> added = onlyStack == null ? List.of(pointer, IntType.I32) : List.of(IntType.I32);
        Parameters.append(module, receiver, added);
        receiver.markReceivesStack();
        receiver.setAttributes(receiver.attributes().touchingMemory());
    }

    private void connect(Function function) {
        Builder prologue = new Builder(module, function);
        boolean receives = function.receivesStack();
        List<Parameter> parameters = function.parameters();
        Value top = receives ? parameters.getLast() : IntConstant.i32(0);
        Value stack = onlyStack != null
                ? prologue.cast(Opcode.ADDRSPACE_CAST, onlyStack, pointer)
                : receives ? parameters.get(parameters.size() - 2) : prologue.alloca(memory, alignment);
        StackView view = views.get(function);
        Rewriter.rewrite(module, function, call -> receivers.containsKey(call.calledFunction()), (call, builder) -> {
            List<Value> arguments = new ArrayList<>(List.of(call.copyOperands()).subList(0, call.argumentCount()));
            if (onlyStack == null) {
                arguments.add(stack);
            }
            arguments.add(view == null ? top : view.top(builder));
            Function receiver = Objects.requireNonNull(receivers.get(call.calledFunction()));
            return builder.callLike(call, receiver, arguments.toArray(new Value[0]));
        });
        if (view != null) {
            view.connect(prologue, stack, top);
        }
        prologue.prependToEntry();
    }
}
