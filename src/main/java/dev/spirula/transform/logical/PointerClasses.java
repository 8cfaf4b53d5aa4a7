package dev.spirula.transform.logical;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Refusals;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.target.Target;
import dev.spirula.transform.logical.root.ModuleBorder;
import dev.spirula.transform.logical.root.PointerClass;
import dev.spirula.transform.logical.root.Resource;
import dev.spirula.transform.logical.root.Root;
import dev.spirula.transform.logical.root.Root.Kind;
import dev.spirula.transform.logical.root.Roots;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the roots that each pointer and handle of a module may lead into, in one pass. Values that meet in a phi, a
 * select or memory share a {@link PointerClass}. A root is listed in a class, and not merged with it, so an access that
 * names the root directly still has only that root.
 */
final class PointerClasses {
    /** A class with more variables than this moves them to a pool, since each access is repeated for each root. */
    private static final int MAX_SEPARATE_VARIABLES = 8;

    private final Roots roots;

    private final List<PointerClass> all = new ArrayList<>();
    private final Escapes escapes;
    private final Target target;
    private final Map<Instruction, PointerClass> joins = new IdentityHashMap<>();
    private final Map<Root, Origin> countedBuffers = new LinkedHashMap<>();
    private final Map<Instruction, PointerClass> castsFromIntegers = new LinkedHashMap<>();

    /** Whether any pointer is loaded, or cast from an integer. Otherwise none can be the host's unawares. */
    private boolean makesPointersOfData;

    /** Accesses that are known to reach no device address, though others of their class may. */
    private Set<Instruction> ownAccesses = Set.of();

    private PointerClasses(IrModule module, Target target, Roots roots) {
        this.roots = roots;
        this.target = target;
        this.escapes = new Escapes(module, target, all::add);
    }

    static PointerClasses find(IrModule module, Target target, Roots roots, Handles handles) {
        PointerClasses classes = new PointerClasses(module, target, roots);
        List<OriginScan> scans = new ArrayList<>();
        Refusals.forEach(module.definitions(), function -> {
            if (ModuleBorder.isForeign(function)) {
                ModuleBorder.checkSignature(function, handles);
            }
            scans.add(new OriginScan(module, function, classes));
            scans.getLast().run();
        });
        // An initializer matters only once its variable is a root, and may make more roots.
        for (int i = 0; i < roots.all().size(); i++) {
            if (roots.all().get(i).source instanceof GlobalVariable global) {
                try {
                    classes.escapeGlobalsIn(global.initializer(), null, null);
                } catch (InputException e) {
                    throw e.orAt(global.position());
                }
            }
        }
        classes.shareVirtualTables();
        if (target.hasKernelsOnVulkan()) {
            classes.escapes.linkKernels();
        }
        if (classes.makesPointersOfData) {
            classes.findDeviceAddresses(scans);
        }
        classes.settle();
        return classes;
    }

    private void findDeviceAddresses(List<OriginScan> scans) {
        if (target.passesAddresses()) {
            ownAccesses = DoubtfulAddresses.leadTo(roots.ofDevice(InputException.NO_POSITION), scans, this);
        } else if (accessesEscaped()) {
            HostAddresses.find(scans, this, !target.hasKernelsOnVulkan()).forEach(this::leadToDevice);
            castsFromIntegers.forEach(this::leadToDeviceIfRootless);
        }
    }

    Roots roots() {
        return roots;
    }

    /** The class of a phi or a select. */
    PointerClass ofJoin(Instruction join) {
        return Objects.requireNonNull(joins.get(join));
    }

    /** The class of the escaped values of {@code type} in {@code function}. */
    PointerClass ofEscaped(Type type, Function function) {
        return escapes.of(type, function).leader();
    }

    List<List<PointerClass>> escapedByScope() {
        return escapes.byScope();
    }

    boolean staysInModule(Instruction access) {
        return ownAccesses.contains(access);
    }

    /** Whether {@code instruction} makes a pointer from a device address that a kernel was passed. */
    boolean isDeviceAddress(Instruction instruction) {
        return instruction.opcode() == Opcode.INT_TO_PTR
                && instruction.type().addressSpace() == AddressSpace.DEVICE_ADDRESS
                && target.passesAddresses();
    }

    boolean mayLeadToDevice(Type type) {
        return type instanceof PointerType pointer && escapes.mayLeadToDevice(pointer.space());
    }

    // What the scan reports

    PointerClass addJoin(Instruction join) {
        PointerClass members = new PointerClass();
        all.add(members);
        joins.put(join, members);
        return members;
    }

    void addCounter(Root counter, Origin buffer) {
        countedBuffers.putIfAbsent(counter, buffer);
    }

    void addLoad(Type type) {
        makesPointersOfData |= type.holdsPointers();
    }

    void addCastFromInteger(Instruction cast, Function function) {
        makesPointersOfData = true;
        castsFromIntegers.put(cast, ofEscaped(cast.type(), function));
    }

    /** Adds the globals in {@code constant} to the escaped class of {@code seenAs}, the outermost pointer type. */
    void escapeGlobalsIn(@Nullable Constant constant, @Nullable Type seenAs, @Nullable Function function) {
        if (constant == null || !constant.isSymbolic()) {
            return;
        }
        Type type = seenAs == null && constant.type().holdsPointers() ? constant.type() : seenAs;
        if (constant instanceof GlobalVariable global) {
            escapes.of(Objects.requireNonNull(type), function).leader().addRoot(roots.ofGlobal(global), 0);
        } else if (constant instanceof GlobalValue code) {
            throw new InputException("a shader cannot take the address of @" + code.name());
        }
        for (Constant part : constant.parts()) {
            escapeGlobalsIn(part, type, function);
        }
    }

    // What follows once the classes are complete

    /** clang stores the address of a virtual table as one type of pointer, and may load it as another. */
    private void shareVirtualTables() {
        for (Root root : roots.all()) {
            if (root.source instanceof GlobalVariable table && table.isVirtualTable()) {
                escapes.addToAll(root);
            }
        }
    }

    /** Whether any access is through a pointer that may have come out of memory or an integer. */
    private boolean accessesEscaped() {
        for (List<PointerClass> scope : escapes.byScope()) {
            for (PointerClass members : scope) {
                if (members.isAccessed()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A kernel's descriptors have no addresses that the host could know, so there it must be asked for them. */
    private void leadToDevice(Instruction cause, PointerClass members) {
        if (target.hasKernelsOnVulkan()) {
            throw new InputException(
                    cause.position(),
                    "this pointer comes from the host and not from an argument, so descriptors cannot follow it; compile with --physical-storage-buffers");
        } else if (target.layout().pointerBits(AddressSpace.GLOBAL) != Long.SIZE) {
            throw new InputException(
                    cause.position(), "this pointer comes from the host, and a device address needs 64-bit pointers");
        }
        members.leader().addRoot(roots.ofDevice(cause.position()), 0);
    }

    /** A pointer without roots is null, unless it is cast from an integer. */
    private void leadToDeviceIfRootless(Instruction cast, PointerClass members) {
        if (members.leader().isAccessed() && members.leader().roots().isEmpty()) {
            if (!mayLeadToDevice(cast.type())) {
                throw new InputException(cast.position(), "this pointer does not come from any variable or resource");
            }
            leadToDevice(cast, members);
        }
    }

    private void settle() {
        countedBuffers.forEach(PointerClasses::findCounted);
        all.removeIf(members -> members.leader() != members);
        for (PointerClass members : all) {
            if (members.isAccessed()) {
                shareLocals(members);
                poolIfMany(members);
            }
        }
        all.forEach(PointerClass::settle);
        joins.replaceAll((join, members) -> members.leader());
    }

    private static void findCounted(Root counter, Origin buffer) {
        Root root = buffer.onlyRoot();
        if (root == null || root.resource == null || Resource.isCounter((Instruction) root.source)) {
            throw new InputException(counter.position(), "a counter must belong to one buffer");
        }
        Objects.requireNonNull(counter.resource).counted = root.resource;
    }

    /** A function cannot name another's allocas, so those become statics. That is safe, as no cycle of calls is left. */
    private static void shareLocals(PointerClass members) {
        for (Root root : members.roots()) {
            if (root.kind == Kind.LOCAL && members.isAccessedOutside(root.owner)) {
                root.kind = Kind.STATIC;
                root.space = AddressSpace.PRIVATE;
            } else if (root.kind == Kind.PARAMETER && members.isAccessedOutside(root.owner)) {
                throw new InputException(
                        root.position(), "a pointer that an exported function receives cannot reach another function");
            }
        }
    }

    private void poolIfMany(PointerClass members) {
        List<Root> variables = new ArrayList<>();
        for (Root root : members.roots()) {
            if (root.host == root
                    && root.size != Root.UNBOUNDED
                    && (root.kind == Kind.LOCAL || root.kind == Kind.STATIC || root.kind == Kind.WORKGROUP)) {
                variables.add(root);
            }
        }
        if (variables.size() > MAX_SEPARATE_VARIABLES) {
            variables.forEach(roots::pool);
        }
    }
}
