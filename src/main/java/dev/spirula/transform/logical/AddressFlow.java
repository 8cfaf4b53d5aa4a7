package dev.spirula.transform.logical;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Local;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.FlowGraph;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.transform.logical.root.PointerClass;
import dev.spirula.transform.logical.root.Root;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How the host's data and the module's own addresses flow through values and roots. {@link HostAddresses} and {@link
 * DoubtfulAddresses} each draw their conclusions from it.
 */
final class AddressFlow {
    final Object hostData = new Object();
    final Object ownAddresses = new Object();
    final FlowGraph data = new FlowGraph();

    /** The part of {@link #data} along which whole pointers move. */
    final FlowGraph pointers = new FlowGraph();

    final Object hostPointers = new Object();
    private final PointerClasses classes;
    final Handles handles = new Handles();
    final List<Instruction> madeFromData = new ArrayList<>();

    /** The values and roots that take in a number which may be an address. */
    final List<Object> literals = new ArrayList<>();

    final Map<Instruction, PointerClass> accesses = new LinkedHashMap<>();

    /** The graph node for the values stored through each class. The class itself is the node for those loaded. */
    private final Map<PointerClass, Object> stored = new IdentityHashMap<>();

    AddressFlow(List<OriginScan> scans, PointerClasses classes) {
        this.classes = classes;
        classes.roots().all().forEach(this::visit);
        for (OriginScan scan : scans) {
            scan.function().forEachInstruction(instruction -> visit(instruction, scan));
        }
    }

    /** Whether {@code constant} has a number that may be an address: a host that generates code can write one in. */
    private static boolean hasLiteralAddress(Constant constant) {
        if (constant instanceof IntConstant number) {
            return number.type() == IntType.I64 && number.signed() != (int) number.signed();
        }
        return constant.type().holdsPointers() && constant.parts().stream().anyMatch(AddressFlow::hasLiteralAddress);
    }

    private void visit(Root root) {
        Constant initializer = root.source instanceof GlobalVariable global ? global.initializer() : null;
        if (root.isFilledByHost() || root.kind == Root.Kind.IMAGE || root.space == AddressSpace.INPUT) {
            data.add(hostData, root);
        } else if (initializer != null && (initializer.isSymbolic() || handles.holdsReference(initializer.type()))) {
            data.add(ownAddresses, root);
        }
        if (initializer != null && hasLiteralAddress(initializer)) {
            literals.add(root);
        }
    }

    private void visit(Instruction instruction, OriginScan scan) {
        Opcode opcode = instruction.opcode();
        boolean isReference = handles.holdsReference(instruction.type());
        if (opcode.group() == Opcode.Group.MEMORY && opcode != Opcode.ALLOCA && opcode != Opcode.FENCE) {
            access(instruction, scan.originOf(instruction.operand(0)), scan.function());
        } else if (opcode == Opcode.ALLOCA || instruction.isBinding() || isNumberedAddress(instruction)) {
            data.add(ownAddresses, instruction);
        } else if (opcode == Opcode.RET && instruction.operandCount() > 0) {
            flow(instruction.operand(0), scan.function());
        } else if (opcode == Opcode.CALL
                && instruction.callee() instanceof Function callee
                && !callee.isDeclaration()) {
            callee.parameters().forEach(parameter -> flow(instruction.operand(parameter.index()), parameter));
            data.add(callee, instruction);
            pointers.add(callee, instruction);
        } else if (opcode != Opcode.ICMP) {
            boolean isDerived = DerivedPointers.isDerived(instruction);
            for (int i = opcode == Opcode.SELECT ? 1 : 0; i < (isDerived ? 1 : instruction.argumentCount()); i++) {
                flow(instruction.operand(i), instruction);
            }
        }
        if (isReference && (opcode == Opcode.INT_TO_PTR || opcode.group() == Opcode.Group.MEMORY)) {
            madeFromData.add(instruction);
        }
    }

    /** Whether {@code instruction} makes the address of a function or a label from its number. */
    private static boolean isNumberedAddress(Instruction instruction) {
        return instruction.opcode() == Opcode.INT_TO_PTR
                && instruction.operand(0) instanceof IntConstant number
                && number.type() == IntType.I32;
    }

    private void access(Instruction access, Origin origin, Function function) {
        PointerClass members =
                origin.members() == null ? null : origin.members().leader();
        if (members != null) {
            accesses.put(access, members);
        }
        Object read = members != null ? members : origin.root();
        if (read == null) {
            return;
        }
        Object written = members != null ? stored.computeIfAbsent(members, this::connect) : read;
        data.add(read, access);
        if (handles.holdsReference(access.type())) {
            pointers.add(read, access);
        }
        boolean isVariable = origin.root() == null || !origin.root().isFilledByHost();
        if (!isVariable
                && access.type() instanceof PointerType type
                && classes.ofEscaped(type, function).roots().isEmpty()) {
            // The shader lets no pointer of this type escape, so the host wrote this one.
            pointers.add(hostPointers, access);
        }
        for (int i = 1; i < access.operandCount(); i++) {
            flow(access.operand(i), written);
            // A variable that was cleared holds null pointers.
            if (access.operand(i) instanceof Constant constant && constant.isZero() && isVariable) {
                data.add(ownAddresses, written);
            }
        }
    }

    private Object connect(PointerClass members) {
        Object written = new Object();
        for (Root root : members.roots()) {
            // What is read from the device follows from the pointer, and not from its class.
            if (root.kind == Root.Kind.DEVICE) {
                continue;
            }
            for (FlowGraph graph : List.of(data, pointers)) {
                graph.add(written, root);
                graph.add(root, members);
            }
        }
        return written;
    }

    private void flow(Value value, Object into) {
        boolean isReference = handles.holdsReference(value.type());
        if (value instanceof Local) {
            data.add(value, into);
            if (isReference) {
                pointers.add(value, into);
            }
        } else if (value instanceof Constant constant && (constant.isSymbolic() || isReference)) {
            data.add(ownAddresses, into);
        }
        if (value instanceof Constant constant && hasLiteralAddress(constant)) {
            literals.add(into);
        }
    }
}
