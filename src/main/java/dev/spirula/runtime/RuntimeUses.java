package dev.spirula.runtime;

import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.ConstantMapper;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.target.Target;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the calls that the rows answer and replaces them. A function whose address is taken gets a stand-in. */
final class RuntimeUses {
    private final IrModule module;
    private final Target target;
    private final Map<Function, List<RuntimeRow>> rows = new IdentityHashMap<>();
    private final Map<Function, Function> standIns = new IdentityHashMap<>();
    private final RuntimeActions actions;

    /** Whether a later link may bring a heap, which must then get its memory back. */
    private boolean importsHeap;

    private RuntimeUses(IrModule module, Target target) {
        this.module = module;
        this.target = target;
        this.actions = new RuntimeActions(module, target);
    }

    static void replace(IrModule module, Target target, List<Function> declarations) {
        RuntimeUses uses = new RuntimeUses(module, target);
        for (Function declaration : declarations) {
            List<RuntimeRow> named = RuntimeRows.named(declaration.name());
            if (!named.isEmpty()) {
                uses.rows.put(declaration, named);
            }
            uses.importsHeap |= target.isLinkedLater() && RuntimeRows.allocates(declaration.name());
        }
        if (!uses.rows.isEmpty()) {
            uses.replaceAddresses();
            uses.replaceCalls();
        }
    }

    private void replaceAddresses() {
        ConstantMapper mapper =
                new ConstantMapper(global -> global instanceof Function function && rows.containsKey(function)
                        ? standIns.computeIfAbsent(function, this::standIn)
                        : global);
        module.variables().forEach(mapper::mapInitializer);
        for (Function function : module.definitions()) {
            function.forEachInstruction(instruction -> {
                Function callee = instruction.calledFunction();
                int count = callee != null ? instruction.argumentCount() : instruction.operandCount();
                for (int i = 0; i < count; i++) {
                    if (instruction.operand(i) instanceof Constant constant) {
                        instruction.setOperand(i, mapper.map(constant));
                    }
                }
            });
        }
    }

    /** A definition that only calls {@code declaration}; that itself if no row would answer the call. */
    private Function standIn(Function declaration) {
        FunctionType declared = declaration.signature();
        FunctionType fixed = module.types().function(declared.result(), declared.parameters(), false);
        Function own = new Function(
                declaration.name() + ".own", (PointerType) declaration.type(), fixed, declaration.position());
        Builder builder = new Builder(module, own);
        builder.enter(new Block());
        Instruction call = builder.call(declaration, own.parameters().toArray(new Value[0]));
        builder.ret(call.type().isVoid() ? null : call);
        if (fit(call) == null) {
            return declaration;
        }
        AttributeList attributes = declaration.attributes();
        own.setAttributes(new AttributeList(Attributes.NONE, attributes.result(), attributes.parameters()));
        own.setConvention(declaration.convention());
        own.setLinkage(Linkage.INTERNAL);
        module.functions().add(own);
        return own;
    }

    /** One function after another, since they share the library's files. */
    private void replaceCalls() {
        for (Function function : module.definitions(function -> function.mayContain(Opcode.CALL))) {
            Rewriter.rewrite(module, function, call -> rows.containsKey(call.calledFunction()), (call, builder) -> {
                RuntimeCall fit = fit(call);
                return fit == null ? call : fit.deliver(actions.build(fit, builder), builder);
            });
        }
    }

    /** The first row that fits without a change of width, or else the first that fits. */
    private @Nullable RuntimeCall fit(Instruction call) {
        RuntimeCall first = null;
        for (RuntimeRow row : Objects.requireNonNull(rows.get(call.calledFunction()))) {
            RuntimeCall fit = applies(row, call) ? RuntimeCall.of(call, row, module.types(), target) : null;
            if (fit != null && fit.isExact()) {
                return fit;
            }
            first = first == null ? fit : first;
        }
        return first;
    }

    private boolean applies(RuntimeRow row, Instruction call) {
        RuntimeAction action = row.action();
        if (action == RuntimeAction.DELETE) {
            // Clang declares every operator delete as nobuiltin.
            return !importsHeap;
        }
        return RuntimeLibrary.answers(call, target)
                && !(action == RuntimeAction.FREE && importsHeap)
                && !(action.prints() && !target.hasKernels() && target.isLinkedLater());
    }
}
