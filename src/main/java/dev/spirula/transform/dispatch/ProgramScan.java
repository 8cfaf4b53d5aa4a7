package dev.spirula.transform.dispatch;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Local;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.analysis.GepOffset;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.PointerType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the functions that can run, and the targets of their indirect calls. It tells a {@link PointerFlow} what each
 * instruction does with pointers. A body is read only once something can call it, so code that never runs adds no target.
 */
final class ProgramScan {
    final PointerFlow flow;
    final Set<Function> reached = new LinkedHashSet<>();
    final Map<Instruction, IndirectCall> calls = new LinkedHashMap<>();

    /** The functions that some indirect call may call. */
    final Set<Function> targets = new LinkedHashSet<>();

    private final DataLayout layout;
    private final Map<Value, Referents> values = new IdentityHashMap<>();
    private final Map<Function, Referents> results = new HashMap<>();

    private ProgramScan(IrModule module) {
        this.layout = module.layout();
        this.flow = new PointerFlow(module);
    }

    static ProgramScan of(IrModule module) {
        ProgramScan scan = new ProgramScan(module);
        boolean isLibrary = ProgramBorder.isLibrary(module);
        for (Function function : module.definitions()) {
            if (function.isEntryPoint() || (function.isExported() && isShared(function, isLibrary))) {
                scan.open(function);
            }
        }
        for (GlobalVariable variable : module.variables()) {
            // The host can copy to and from a variable, but a virtual table matters only to other modules.
            if (!variable.isDeclaration()
                    && isShared(variable, isLibrary)
                    && (isLibrary || !scan.flow.startOf(variable).storage().isVirtualTable())) {
                scan.flow.escapeAllIn(variable);
            }
        }
        scan.flow.settle();
        return scan;
    }

    /** No module counts on another for a {@code linkonce} definition, but a library's may be merged with a copy. */
    private static boolean isShared(GlobalValue global, boolean isLibrary) {
        return global.hasExternalName() && (isLibrary || !global.linkage().isDiscardable());
    }

    private void reach(Function function) {
        if (reached.add(function)) {
            flow.later(() -> read(function));
        }
    }

    /** Reaches a function from callers whose arguments are not followed. */
    private void open(Function function) {
        reach(function);
        for (Parameter parameter : function.parameters()) {
            flow.add(into(parameter), Referent.Escaped.UNCHANGED);
        }
        flow.copy(resultOf(function), flow.outside);
    }

    private void read(Function function) {
        Set<Value> usedResults = new HashSet<>();
        function.forEachInstruction(user -> {
            for (int i = 0; i < user.operandCount(); i++) {
                if (user.operand(i) instanceof Instruction call && call.isIndirectCall()) {
                    usedResults.add(call);
                } else if (user.operand(i) instanceof Constant constant && !(constant.type() instanceof PointerType)) {
                    flow.escapeAllIn(constant);
                }
            }
        });
        function.forEachInstruction(instruction -> {
            if (FunctionUses.isDispatched(instruction)) {
                callIndirectly(instruction, usedResults.contains(instruction));
            } else {
                visit(instruction, function);
            }
        });
    }

    private void visit(Instruction instruction, Function function) {
        switch (instruction.opcode()) {
            case ALLOCA -> flow.add(into(instruction), flow.startOf(instruction));
            case LOAD -> flow.load(of(instruction.operand(0)), layout.storeSize(instruction.type()), into(instruction));
            case STORE -> flow.store(of(instruction.operand(0)), of(instruction.operand(1)));
            case GEP -> index(instruction);
            case ADDRSPACE_CAST, FREEZE -> pass(instruction.operand(0), instruction);
            case SELECT -> {
                pass(instruction.operand(1), instruction);
                pass(instruction.operand(2), instruction);
            }
            case PHI -> {
                for (int i = 0; i < instruction.incomingCount(); i++) {
                    pass(instruction.incomingValue(i), instruction);
                }
            }
            case RET -> {
                if (instruction.operandCount() > 0) {
                    flow.copy(of(instruction.operand(0)), resultOf(function));
                }
            }
            case CALL -> call(instruction);
            case INTRINSIC -> callIntrinsic(instruction);
            case ICMP -> {}
            default -> giveUp(instruction, Referent.Escaped.COMPUTED);
        }
    }

    private void index(Instruction gep) {
        // Null plus an integer is how some front ends make a pointer of it.
        if (gep.type().isVector() || (gep.operand(0) instanceof Constant base && base.isZero())) {
            giveUp(gep, Referent.Escaped.COMPUTED);
        } else {
            GepOffset offset = GepOffset.of(gep, layout);
            flow.move(of(gep.operand(0)), into(gep), offset.constant(), PointerFlow.strideOf(offset));
        }
    }

    private void callIntrinsic(Instruction call) {
        if (call.is(Intrinsic.MEMCPY) || call.is(Intrinsic.MEMMOVE)) {
            Referents anywhere = new Referents();
            Referents copied = new Referents();
            flow.move(of(call.operand(1)), anywhere, 0, 1);
            flow.load(anywhere, 1, copied);
            flow.store(of(call.operand(0)), copied);
        } else if (call.is(Intrinsic.LOAD_RELATIVE)) {
            Referents slot = new Referents();
            IntConstant offset = call.operand(1) instanceof IntConstant known ? known : null;
            flow.move(of(call.operand(0)), slot, offset == null ? 0 : offset.signed(), offset == null ? 1 : 0);
            flow.loadRelative(slot, into(call));
        } else if (!call.is(Intrinsic.MEMSET)
                && !call.is(Intrinsic.LIFETIME_START)
                && !call.is(Intrinsic.LIFETIME_END)) {
            giveUp(call, Referent.Escaped.COMPUTED);
        }
    }

    private void call(Instruction call) {
        if (!(Addresses.withoutCasts(call.callee()) instanceof Function callee)) {
            giveUp(call, Referent.Escaped.COMPUTED);
            return;
        }
        reach(callee);
        if (callee.isDeclaration()) {
            giveUp(call, Referent.Escaped.UNCHANGED);
            return;
        }
        List<Parameter> parameters = callee.parameters();
        for (int i = 0; i < call.argumentCount(); i++) {
            if (i < parameters.size()) {
                pass(call.operand(i), parameters.get(i));
            } else {
                escape(call.operand(i));
            }
        }
        if (!call.type().isVoid()) {
            flow.copy(resultOf(callee), into(call));
        }
    }

    private void callIndirectly(Instruction instruction, boolean usesResult) {
        IndirectCall call = new IndirectCall(instruction, CallForm.of(instruction, usesResult));
        calls.put(instruction, call);
        giveUp(instruction, Referent.Escaped.UNCHANGED);
        flow.listen(of(instruction.callee()), referent -> {
            if (referent instanceof Referent.Callable callable) {
                select(call, callable.functions());
            } else if (!(referent instanceof Referent.Inside place) || place.stride() != 0) {
                // A table of distances leads from its own address to a function's.
                call.isUnknown = true;
                select(call, flow.escapedFunctions);
            }
            if (referent instanceof Referent.Escaped unknown) {
                select(call, flow.slot(unknown.slot()));
            }
        });
    }

    private void select(IndirectCall call, FunctionSet functions) {
        call.selections.add(functions.select(call.form, layout, target -> {
            if (targets.add(target)) {
                open(target);
            }
        }));
    }

    /** Lets the arguments of {@code instruction} escape, and takes its result to be {@code result}. */
    private void giveUp(Instruction instruction, Referent.Escaped result) {
        for (int i = 0; i < instruction.argumentCount(); i++) {
            Function operand = FunctionUses.builtinOperand(instruction, i);
            if (operand != null) {
                open(operand);
            } else {
                escape(instruction.operand(i));
            }
        }
        flow.add(into(instruction), result);
    }

    private void escape(Value value) {
        if (value.type() instanceof PointerType) {
            flow.copy(of(value), flow.outside);
        }
    }

    private void pass(Value from, Local to) {
        if (from.type() instanceof PointerType || to.type() instanceof PointerType) {
            flow.copy(of(from), into(to));
        }
    }

    /** Where the referents of {@code local} go. Only pointers are followed, so those of any other value escape. */
    private Referents into(Local local) {
        return local.type() instanceof PointerType
                ? values.computeIfAbsent(local, unused -> new Referents())
                : flow.outside;
    }

    private Referents of(Value value) {
        if (value instanceof Local local && local.type() instanceof PointerType) {
            return into(local);
        }
        Referents referents = new Referents();
        if (value instanceof Constant constant && constant.type() instanceof PointerType) {
            flow.add(referents, flow.referentOf(constant));
        } else if (!(value instanceof Constant constant) || constant.isSymbolic()) {
            flow.add(referents, Referent.Escaped.UNCHANGED);
        }
        return referents;
    }

    private Referents resultOf(Function function) {
        return results.computeIfAbsent(function, unused -> new Referents());
    }
}
