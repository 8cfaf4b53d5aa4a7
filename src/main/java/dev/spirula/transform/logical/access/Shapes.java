package dev.spirula.transform.logical.access;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.FloatType;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Capability;
import dev.spirula.target.Target;
import dev.spirula.transform.logical.root.BlockTypes;
import dev.spirula.transform.logical.root.Contents;
import dev.spirula.transform.logical.root.PointerEncoding;
import dev.spirula.transform.logical.root.Root;
import dev.spirula.transform.logical.root.Root.Kind;
import dev.spirula.transform.logical.root.RootAccess;
import dev.spirula.transform.logical.root.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides each root's {@link Shape}: its own type if all accesses fit that, and else an array of plain integers. */
public final class Shapes {
    /** What the accesses to one root ask of it. */
    private static final class Demands {
        /** The type that all accesses so far fit; null once one of them does not. */
        @Nullable
        Type type;

        long largestAtomic;

        /** A power of two that divides the offset and the size of every number that is accessed. */
        long granule = Integer.BYTES;

        boolean isWritten;
        boolean isRead;
        boolean movesMatrices;

        /** The accesses to a variable whose size the host sets. Only they can suggest a type for it. */
        final List<RootAccess> suggestions = new ArrayList<>(0);
    }

    private final IrModule module;
    private final Target target;
    private final PointerEncoding encoding;
    private final Map<Root, Demands> demands = new IdentityHashMap<>();
    private final List<RootAccess> references = new ArrayList<>();

    public Shapes(IrModule module, Target target, PointerEncoding encoding) {
        this.module = module;
        this.target = target;
        this.encoding = encoding;
    }

    /** Whether the root's type may change. It may not where something outside the module depends on it. */
    static boolean mayRetype(Root root) {
        return root.kind != Kind.STAGE
                && root.kind != Kind.PARAMETER
                && root.kind != Kind.IMAGE
                && root.kind != Kind.SAMPLER;
    }

    /** Whether each access to the root has a type of its own. */
    static boolean isUntyped(Root root) {
        return root.kind == Kind.BUFFER || root.kind == Kind.DEVICE;
    }

    /** Whether a specialization constant gives the size. */
    private static boolean isSizedByHost(Root root) {
        return (root.kind == Kind.WORKGROUP || root.kind == Kind.STATIC) && root.size == Root.UNBOUNDED;
    }

    /** Whether a handle is a view of an image for an access, and not for a query, which any view serves. */
    static boolean statesChannel(Type handle) {
        return Handles.isImage(handle) && !new ImageType(handle).channel().isVoid();
    }

    public void admit(RootAccess access) {
        try {
            Demands known = demands.computeIfAbsent(access.root(), this::initialDemands);
            known.isRead |= access.instruction().opcode() != Opcode.STORE;
            if (access.kind() == RootAccess.Kind.REFERENCE) {
                references.add(access);
            } else if (access.kind() == RootAccess.Kind.MATRIX) {
                known.movesMatrices = !isUntyped(access.root());
                known.isWritten |= access.instruction().type().isVoid();
            } else if (isUntyped(access.root())) {
                known.isWritten |= access.instruction().opcode() != Opcode.LOAD;
            } else if (access.kind() == RootAccess.Kind.HANDLE && ImageType.isOfOpenCl(access.root().declared)) {
                known.type = statesChannel(access.instruction().type())
                        ? access.instruction().type()
                        : known.type;
            } else if (access.kind() == RootAccess.Kind.MEMORY && mayRetype(access.root())) {
                add(access, known);
            } else if (access.root().kind == Kind.IMAGE
                    && (access.isSharedAtomic() || AtomicImages.isPartialStore(access))) {
                known.type = AtomicImages.typeFor(declaredType(access.root()), module.types());
            }
        } catch (InputException e) {
            throw e.orAt(access.instruction().position());
        }
    }

    private Demands initialDemands(Root root) {
        Demands initial = new Demands();
        if (root.kind == Kind.IMAGE && ImageType.isOfOpenCl(root.declared) && !statesChannel(root.declared)) {
            initial.type = new ImageType(root.declared).viewedAs(FloatType.FLOAT, false, module.types());
        } else if (!mayRetype(root) || isUntyped(root)) {
            initial.type = declaredType(root);
        } else if (isSizedByHost(root)) {
            initial.type = null;
        } else if (root.kind == Kind.BLOCK) {
            // A byte-address buffer says nothing of what it holds.
            boolean bytes = contents(root) instanceof ArrayType array && array.element() == IntType.I8;
            initial.type = bytes ? null : BlockTypes.of(encoding.type(contents(root)), root.space, module, target);
        } else if (!Contents.isUnbounded(root.declared) && !hasPadding(root.declared, new HashSet<>())) {
            initial.type = encoding.type(root.declared);
        }
        return initial;
    }

    /** Where an access cannot say that texels are signed, the type of the image's channel does. */
    private Type declaredType(Root root) {
        return root.kind == Kind.IMAGE && !target.hasSignExtension() && new ImageType(root.declared).isSigned()
                ? new ImageType(root.declared).as(Handles.SIGNED_CHANNEL_IMAGE, module.types())
                : root.declared;
    }

    private Type contents(Root block) {
        return block.resource == null ? block.declared : Contents.ofBuffer(block.declared, module.types());
    }

    private static boolean hasPadding(Type type, Set<Type> seen) {
        if (!type.isAggregate() || !seen.add(type)) {
            return Handles.isPadding(type);
        }
        boolean found = false;
        for (Type member : type.memberTypes()) {
            found |= hasPadding(member, seen);
        }
        return found;
    }

    private void add(RootAccess access, Demands known) {
        if (Handles.holds(access.instruction().accessedType(), Handles::isRayQuery)) {
            throw new InputException("a ray query cannot be loaded, stored or copied; pass a pointer to its variable");
        }
        if (isSizedByHost(access.root())) {
            known.suggestions.add(access);
        }
        if (known.type != null && !TypedMemory.fits(access, known.type, module)) {
            known.type = null;
        }
        if (access.isSharedAtomic()) {
            known.largestAtomic = Math.max(known.largestAtomic, access.size());
        }
        long numberSize = Math.max(1, access.instruction().accessedType().scalarBits() / Byte.SIZE);
        known.granule = access.span().granule(Math.min(known.granule, numberSize));
    }

    /** Unoptimised HLSL keeps each buffer's counter in a static. Encoding one that is never used would need 64-bit integers. */
    private static boolean isStaticOfHandles(Root root) {
        return root.kind == Kind.STATIC
                && root.source instanceof GlobalVariable variable
                && variable.linkage().isLocal()
                && new Handles().holdsHandle(root.declared);
    }

    /** Null for a root that nothing accesses, or whose stores can be dropped. */
    @Nullable
    Shape shapeOf(Root root) {
        Demands known = demands.get(root);
        if (known == null || (!known.isRead && isStaticOfHandles(root))) {
            return null;
        }
        Type type = known.suggestions.isEmpty() ? known.type : arrayThatFits(known.suggestions);
        if (type != null && (!known.movesMatrices || MatrixMemory.elementOf(type) != null)) {
            return new Shape(type, null);
        }
        IntType unit = unit(root, known);
        return new Shape(WordMemory.type(unit, root.size, root.space, module.types()), unit);
    }

    /** An array of the widest type that is accessed; null if some access does not fit that. */
    private @Nullable Type arrayThatFits(List<RootAccess> accesses) {
        RootAccess widest = Collections.max(accesses, Comparator.comparingLong(RootAccess::size));
        Type array = module.types().array(widest.instruction().accessedType(), 0);
        return accesses.stream().allMatch(access -> TypedMemory.fits(access, array, module)) ? array : null;
    }

    boolean isWritten(Root root) {
        Demands known = demands.get(root);
        return known != null && known.isWritten;
    }

    /** The unit is a word, except for 64-bit atomics, and in a buffer that may end in the middle of a word. */
    private IntType unit(Root root, Demands known) {
        if (known.largestAtomic == Long.BYTES) {
            return IntType.I64;
        }
        boolean endsInHalf = root.space == AddressSpace.STORAGE_BUFFER
                && contents(root) instanceof ArrayType array
                && module.layout().allocSize(array.element()) % Integer.BYTES == Short.BYTES
                && target.environment().allowsCapability(Capability.StorageBuffer16BitAccess);
        return endsInHalf && known.largestAtomic == 0 && known.granule >= Short.BYTES ? IntType.I16 : IntType.I32;
    }

    List<RootAccess> references() {
        return references;
    }
}
