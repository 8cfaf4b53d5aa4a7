package dev.spirula.transform.logical;

import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.analysis.CallGraph;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.PointerType;
import dev.spirula.ir.type.Type;
import dev.spirula.target.Target;
import dev.spirula.transform.logical.root.PointerClass;
import dev.spirula.transform.logical.root.Root;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The classes of <em>escaped</em> values: those that pass through memory, aggregates, integers and calls. There is one for
 * each type in each <em>scope</em>. A module of shaders is one scope. Each kernel is a scope of its own, since it must not
 * mention the arguments of another.
 */
final class Escapes {
    /** The scope of initializers, and of every shader. */
    private final Map<Type, PointerClass> common = new LinkedHashMap<>();

    private final Map<Function, Map<Type, PointerClass>> scopes = new IdentityHashMap<>();
    private final List<Map<Type, PointerClass>> distinct = new ArrayList<>(List.of(common));
    private final Consumer<PointerClass> onCreation;

    /** Whether address space 0 is that of all pointers, as in C, and not only private memory. */
    private final boolean isFlat;

    Escapes(IrModule module, Target target, Consumer<PointerClass> onCreation) {
        this.onCreation = onCreation;
        this.isFlat = module.namedMetadata("opencl.ocl.version").isEmpty();
        if (target.hasKernelsOnVulkan()) {
            findScopes(module);
        }
    }

    /** A function that several kernels share is a scope of its own. No pointer enters or leaves it. */
    private void findScopes(IrModule module) {
        CallGraph graph = new CallGraph();
        Set<Function> shared = new HashSet<>();
        for (Function caller :
                graph.calleesFirst(module.definitions(Function::isEntryPoint)).reversed()) {
            if (caller.isEntryPoint() || shared.contains(caller)) {
                distinct.add(new LinkedHashMap<>());
                scopes.put(caller, distinct.getLast());
            }
            Map<Type, PointerClass> scope = scopeOf(caller);
            for (Instruction call : graph.callsIn(caller)) {
                Function callee = call.calledFunction();
                if (callee != null && scopes.computeIfAbsent(callee, first -> scope) != scope) {
                    shared.add(callee);
                }
            }
        }
    }

    private Map<Type, PointerClass> scopeOf(@Nullable Function function) {
        return scopes.getOrDefault(function, common);
    }

    /** {@code function} is null for an initializer. Safe for any number of threads once the class exists. */
    PointerClass of(Type type, @Nullable Function function) {
        Map<Type, PointerClass> scope = scopeOf(function);
        PointerClass members = scope.get(type);
        if (members == null) {
            members = PointerClass.escaping();
            scope.put(type, members);
            onCreation.accept(members);
        }
        return members;
    }

    /** The leaders of each scope's classes. */
    List<List<PointerClass>> byScope() {
        List<List<PointerClass>> all = new ArrayList<>();
        for (Map<Type, PointerClass> scope : distinct) {
            all.add(new ArrayList<>(scope.values()));
            all.getLast().replaceAll(PointerClass::leader);
        }
        return all;
    }

    /** Lets every pointer that comes out of memory lead into {@code root}. */
    void addToAll(Root root) {
        for (Map<Type, PointerClass> scope : distinct) {
            scope.forEach((type, members) -> {
                if (type instanceof PointerType) {
                    members.leader().addRoot(root, 0);
                }
            });
        }
    }

    /** Whether pointers in {@code space} can lead to memory that is neither local nor private. */
    boolean mayLeadToDevice(int space) {
        return space != AddressSpace.WORKGROUP
                && space != AddressSpace.PRIVATE
                && (space != AddressSpace.FUNCTION || isFlat);
    }

    /**
     * In a kernel, the bits of a pointer may come back as a generic pointer, or as one to the root's own space. And those
     * of a pointer to the module's data may come back in any kernel.
     */
    void linkKernels() {
        Map<Root, Set<Type>> lasting = new LinkedHashMap<>();
        distinct.forEach(scope -> collect(scope, lasting, Escapes::outlivesLaunch));
        for (Map<Type, PointerClass> scope : distinct) {
            Map<Root, Set<Type>> escaped = new LinkedHashMap<>();
            lasting.forEach((root, types) -> escaped.put(root, new HashSet<>(types)));
            collect(scope, escaped, root -> true);
            scope.forEach((type, members) -> escaped.forEach((root, types) -> {
                if (type instanceof PointerType pointer && (types.contains(type) || mayHold(pointer.space(), root))) {
                    members.leader().addRoot(root, 0);
                }
            }));
        }
    }

    /** Adds the roots that {@code test} picks, each with the types of pointer that it escapes as. */
    private static void collect(
            Map<Type, PointerClass> scope, Map<Root, Set<Type>> found, java.util.function.Predicate<Root> test) {
        scope.forEach((type, members) -> {
            for (Root root : type instanceof PointerType ? members.leader().roots() : Set.<Root>of()) {
                if (test.test(root)) {
                    found.computeIfAbsent(root, key -> new HashSet<>()).add(type);
                }
            }
        });
    }

    private static boolean outlivesLaunch(Root root) {
        return root.source instanceof GlobalVariable variable
                && !variable.isDeclaration()
                && (root.kind == Root.Kind.BUFFER
                        || variable.isConstant()
                        || variable.type().addressSpace() == AddressSpace.CONSTANT);
    }

    private boolean mayHold(int space, Root root) {
        return space == AddressSpace.GENERIC
                || (space == AddressSpace.FUNCTION && isFlat)
                || space == (root.kind == Root.Kind.STATIC ? root.source.type().addressSpace() : root.openClSpace());
    }
}
