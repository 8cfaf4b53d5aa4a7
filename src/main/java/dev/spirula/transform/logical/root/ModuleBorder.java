package dev.spirula.transform.logical.root;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.metadata.Attribute;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Handles pointers that pass to or from another module. Their pointee types are part of the module's interface. */
public final class ModuleBorder {
    private ModuleBorder() {}

    /** Whether other modules, or the host, call or define {@code function}. */
    public static boolean isForeign(Function function) {
        return function.isDeclaration() || function.isExported() || function.isEntryPoint();
    }

    /** Refuses what SPIR-V cannot pass to or from a function that is exported. */
    public static void checkSignature(Function function, Handles handles) {
        boolean expressible = !handles.holdsReference(function.signature().result());
        for (Type type : function.signature().parameters()) {
            expressible &= type instanceof PointerType pointer ? isPassable(pointer) : !handles.holdsReference(type);
        }
        if (!expressible) {
            throw new InputException(
                    function.position(),
                    "@" + function.name() + " is exported, but SPIR-V cannot pass its pointers or resources;"
                            + " give it hidden visibility");
        }
    }

    private static boolean isPassable(PointerType pointer) {
        int space = pointer.space();
        return space == AddressSpace.FUNCTION || space == AddressSpace.PRIVATE || space == AddressSpace.WORKGROUP;
    }

    /** The pointee that an attribute states; else the type of the first use that covers all dereferenceable bytes. */
    static Type pointee(IrModule module, Function function, Parameter parameter) {
        Attributes attributes = function.attributes().parameter(parameter.index());
        Type stated = attributes.pointee();
        if (stated != null) {
            return stated;
        }
        long size = attributes.dereferenceable();
        for (Block block : function.blocks()) {
            for (Instruction use : block.instructions()) {
                Type type = use.operandCount() > 0 && use.operand(0) == parameter ? typeAssumedBy(use) : null;
                if (type != null && module.layout().allocSize(type) >= size) {
                    return type;
                }
            }
        }
        return size <= Integer.BYTES
                ? IntType.I32
                : module.types().array(IntType.I32, Math.ceilDiv(size, Integer.BYTES));
    }

    private static @Nullable Type typeAssumedBy(Instruction use) {
        return switch (use.opcode()) {
            case LOAD, STORE, ATOMIC_RMW, CMPXCHG -> use.accessedType();
            case GEP -> use.operandCount() > 2 ? use.sourceType() : null;
            default -> null;
        };
    }

    /** Records {@code pointee} in the parameter's attributes, where the lowering looks for it. */
    public static void state(Function function, int parameter, Type pointee) {
        AttributeList old = function.attributes();
        List<Attributes> parameters = new ArrayList<>();
        for (int i = 0; i < function.parameters().size(); i++) {
            Attributes attributes = old.parameter(i);
            if (i == parameter) {
                attributes = attributes.pointee() == null ? attributes.with(Attribute.BY_REFERENCE) : attributes;
                attributes = attributes.withPointee(pointee);
            }
            parameters.add(attributes);
        }
        function.setAttributes(new AttributeList(old.function(), old.result(), parameters));
    }

    /** Whether {@code call} needs its pointers and handles as they are, and not as integers. */
    public static boolean isForeignCall(Instruction call) {
        Function callee = call.calledFunction();
        return call.opcode() == Opcode.INTRINSIC
                || call.opcode() == Opcode.SPIRV
                || (callee != null && isForeign(callee));
    }

    /** States the pointee of each foreign parameter that is passed a pointer. Every root must have its shape. */
    public static void stateReferents(List<RootAccess> references, DataLayout layout) {
        for (RootAccess access : references) {
            RootAccess.Callee callee = access.passedTo();
            if (callee != null && callee.attributes().pointee() == null) {
                Path referent = referent(access, layout);
                state(callee.function(), callee.parameter(), referent.part());
            }
        }
    }

    /** The path to the part of its root that a {@link RootAccess.Kind#REFERENCE} points to. */
    public static Path referent(RootAccess access, DataLayout layout) {
        Root root = access.root();
        int depth = root.kind == Root.Kind.BLOCK ? 1 : 0;
        boolean reachable = !access.span().isEmpty()
                && root.space == access.instruction().type().addressSpace();
        Path path =
                reachable ? Path.toSize(access.size(), depth, root.shape().type(), access.position(), layout) : null;
        if (path == null || (root.kind == Root.Kind.BLOCK && path.part().isAggregate())) {
            throw new InputException(
                    access.instruction().position(),
                    "a pointer that leaves a shader module must be to a variable or a member, in its own address space");
        }
        return path;
    }
}
