package dev.spirula.transform.logical;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.transform.logical.root.ModuleBorder;
import dev.spirula.transform.logical.root.PointerClass;
import dev.spirula.transform.logical.root.Resource;
import dev.spirula.transform.logical.root.Root;
import dev.spirula.transform.logical.root.Root.Kind;
import dev.spirula.transform.logical.root.Roots;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
    private final Map<Type, PointerClass> escaping = new HashMap<>();
    private final Map<Instruction, PointerClass> joins = new IdentityHashMap<>();
    private final Map<Root, Origin> countedBuffers = new LinkedHashMap<>();
    private final List<Instruction> castsFromIntegers = new ArrayList<>();

    private PointerClasses(Roots roots) {
        this.roots = roots;
    }

    static PointerClasses find(IrModule module, Roots roots, Handles handles) {
        PointerClasses classes = new PointerClasses(roots);
        List<OriginScan> scans = new ArrayList<>();
        for (Function function : module.definitions()) {
            if (ModuleBorder.isForeign(function)) {
                ModuleBorder.checkSignature(function, handles);
            }
            scans.add(new OriginScan(module, function, classes));
            scans.getLast().run();
        }
        // An initializer matters only once its variable is a root, and may make more roots.
        for (int i = 0; i < roots.all().size(); i++) {
            if (roots.all().get(i).source instanceof GlobalVariable global) {
                try {
                    classes.escapeGlobalsIn(global.initializer(), null);
                } catch (InputException e) {
                    throw e.orAt(global.position());
                }
            }
        }
        classes.shareVirtualTables();
        if (classes.accessesEscaped()) {
            HostAddresses.refuse(scans, classes);
        }
        classes.settle();
        return classes;
    }

    Roots roots() {
        return roots;
    }

    /** The class of a phi or a select. */
    PointerClass ofJoin(Instruction join) {
        return Objects.requireNonNull(joins.get(join));
    }

    /** The class of the <em>escaped</em> values of {@code type}: those from memory, aggregates, integers and calls. */
    PointerClass ofEscaped(Type type) {
        return Objects.requireNonNull(escaping.get(type));
    }

    // What the scan reports

    PointerClass addJoin(Instruction join) {
        PointerClass members = newClass(new PointerClass());
        joins.put(join, members);
        return members;
    }

    void addCounter(Root counter, Origin buffer) {
        countedBuffers.putIfAbsent(counter, buffer);
    }

    void addCastFromInteger(Instruction cast) {
        castsFromIntegers.add(cast);
    }

    private PointerClass newClass(PointerClass created) {
        all.add(created);
        return created;
    }

    PointerClass escaping(Type type) {
        return escaping.computeIfAbsent(type, key -> newClass(PointerClass.escaping()));
    }

    /** Adds the globals in {@code constant} to the escaped class of {@code seenAs}, the outermost pointer type. */
    void escapeGlobalsIn(@Nullable Constant constant, @Nullable Type seenAs) {
        if (constant == null || !constant.isSymbolic()) {
            return;
        }
        Type type = seenAs == null && constant.type().holdsPointers() ? constant.type() : seenAs;
        if (constant instanceof GlobalVariable global) {
            escaping(Objects.requireNonNull(type)).leader().addRoot(roots.ofGlobal(global), 0);
        } else if (constant instanceof GlobalValue function) {
            throw new InputException("a shader cannot take the address of @" + function.name());
        }
        for (Constant part : constant.parts()) {
            escapeGlobalsIn(part, type);
        }
    }

    // What follows once the classes are complete

    /** clang stores the address of a virtual table as one type of pointer, and may load it as another. */
    private void shareVirtualTables() {
        for (Root root : roots.all()) {
            if (root.source instanceof GlobalVariable table && table.isVirtualTable()) {
                escaping.forEach((type, members) -> {
                    if (type instanceof PointerType) {
                        members.leader().addRoot(root, 0);
                    }
                });
            }
        }
    }

    /** Whether any access is through a pointer that may have come out of memory or an integer. */
    private boolean accessesEscaped() {
        for (PointerClass members : escaping.values()) {
            if (members.leader().isAccessed()) {
                return true;
            }
        }
        return false;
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
        escaping.replaceAll((type, members) -> members.leader());
        castsFromIntegers.forEach(this::checkHasRoots);
    }

    /** A pointer without roots is null, unless it is cast from an integer: that may be meant as a device address. */
    private void checkHasRoots(Instruction cast) {
        PointerClass members = ofEscaped(cast.type());
        if (members.isAccessed() && members.roots().isEmpty()) {
            throw new InputException(
                    cast.position(), "this pointer does not come from any variable or resource of the shader");
        }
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
                    && (root.kind == Kind.LOCAL || root.kind == Kind.STATIC || root.kind == Kind.WORKGROUP)) {
                variables.add(root);
            }
        }
        if (variables.size() > MAX_SEPARATE_VARIABLES) {
            variables.forEach(roots::pool);
        }
    }
}
