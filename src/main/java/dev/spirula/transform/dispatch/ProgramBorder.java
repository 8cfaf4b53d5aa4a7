package dev.spirula.transform.dispatch;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.TypeMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Keeps the numbers of functions inside their module, since another would give the same numbers to other functions.
 *
 * <p>A library is refused if a function's address escapes, or if it calls an unknown pointer. A module with an entry
 * point is a whole program, and is refused only for what it imports. Its exports are safe: a module that would give them
 * a number of its own, or call one that they return, imports them, and so is refused itself.
 */
final class ProgramBorder {
    private static final String ADVICE = ", but a function pointer means nothing in another module; compile all files"
            + " together with --link, or permit --spirv-ext=+SPV_INTEL_function_pointers in a kernel";

    private final IrModule module;
    private final ProgramScan scan;
    private final TypeMap<Boolean> carriers = new TypeMap<>();

    private ProgramBorder(IrModule module, ProgramScan scan) {
        this.module = module;
        this.scan = scan;
    }

    static boolean isLibrary(IrModule module) {
        return module.definitions(Function::isEntryPoint).isEmpty();
    }

    static void guard(IrModule module, ProgramScan scan) {
        Set<Function> escaped = new LinkedHashSet<>(scan.flow.escapedFunctions.members());
        escaped.addAll(scan.flow.slot(Referent.Escaped.ANY).members());
        Optional<IndirectCall> unknown =
                scan.calls.values().stream().filter(call -> call.isUnknown).findFirst();
        if (unknown.isEmpty() && escaped.isEmpty()) {
            return;
        }
        if (!isLibrary(module)) {
            ProgramBorder border = new ProgramBorder(module, scan);
            border.guardImports();
            if (escaped.isEmpty()) {
                border.guardKernelParameters();
            }
        } else if (unknown.isPresent()) {
            throw new InputException(
                    unknown.get().instruction.position(), "this callee may come from outside the library" + ADVICE);
        } else {
            Function function = escaped.iterator().next();
            throw new InputException(
                    function.position(), "the address of '" + function.name() + "' may leave the library" + ADVICE);
        }
    }

    /** If no address has escaped, the host cannot have one of this module's to pass. */
    private void guardKernelParameters() {
        Set<Value> parameters = new HashSet<>();
        module.definitions(Function::isEntryPoint).forEach(kernel -> parameters.addAll(kernel.parameters()));
        for (Instruction call : scan.calls.keySet()) {
            if (parameters.contains(Addresses.withoutCasts(call.callee()))) {
                throw new InputException(call.position(), "this callee comes from the host" + ADVICE);
            }
        }
    }

    private void guardImports() {
        for (Function target : scan.targets) {
            if (target.signature().isVariadic()
                    || canCarry(target.signature().result())
                    || target.signature().parameters().stream().anyMatch(this::canCarry)) {
                mark(target);
            }
        }
        Set<Constant> seen = new HashSet<>();
        for (Function function : scan.reached) {
            function.forEachInstruction(user -> {
                boolean carries = canCarry(user.type());
                for (int i = 0; i < user.argumentCount(); i++) {
                    carries |= canCarry(user.operand(i).type()) && !isPlain(user.operand(i));
                    if (user.operand(i) instanceof Constant constant && constant.isSymbolic() && seen.add(constant)) {
                        Addresses.variablesIn(constant).forEach(variable -> check(variable, user));
                    }
                }
                if (carries
                        && user.opcode() == Opcode.CALL
                        && Addresses.withoutCasts(user.callee()) instanceof Function callee) {
                    mark(callee);
                }
            });
        }
    }

    /** A later step may yet define {@code function}, so it is left to the lowering to refuse its calls. */
    private static void mark(Function function) {
        if (function.isDeclaration() && !function.name().startsWith("llvm.")) {
            AttributeList old = function.attributes();
            Attributes marked = old.function().withStrings(Map.of(Attributes.PASSES_FUNCTIONS, ""));
            function.setAttributes(new AttributeList(marked, old.result(), old.parameters()));
        }
    }

    private void check(GlobalVariable variable, Instruction user) {
        if (variable.isDeclaration()
                && variable.type().addressSpace() != AddressSpace.WORKGROUP
                && holdsPointer(variable.valueType())) {
            throw new InputException(
                    user.position(), "the import '" + variable.name() + "' may hold a function's address" + ADVICE);
        }
    }

    /** Whether {@code value} is a number, or points to constant numbers such as a string. */
    private static boolean isPlain(Value value) {
        Value contents = Addresses.withoutCasts(value) instanceof GlobalVariable variable && variable.hasFixedContents()
                ? variable.initializer()
                : value;
        return contents instanceof Constant constant && !constant.isSymbolic();
    }

    private boolean canCarry(Type type) {
        return holdsPointer(type)
                || (type instanceof IntType
                        && type.scalarBits()
                                >= module.layout().pointerBits(module.layout().programSpace()));
    }

    private boolean holdsPointer(Type type) {
        if (!type.isAggregate()) {
            return type.holdsPointers();
        }
        Boolean known = carriers.get(type);
        return known != null
                ? known
                : carriers.put(type, type.memberTypes().stream().anyMatch(this::holdsPointer));
    }
}
