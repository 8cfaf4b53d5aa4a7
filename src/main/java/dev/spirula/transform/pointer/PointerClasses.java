package dev.spirula.transform.pointer;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.AddressSpace;
import dev.spirula.ir.Block;
import dev.spirula.ir.Constant;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalValue;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Handles;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Intrinsic;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Opcode;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Type;
import dev.spirula.ir.UndefConstant;
import dev.spirula.ir.Value;
import dev.spirula.ir.ValueMap;
import dev.spirula.transform.pointer.Root.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the roots that each pointer and handle of a module may lead into, in one pass. Values that join others share a
 * {@link PointerClass}. A root only enters a class and is not merged with it, so that its direct uses stay direct.
 */
final class PointerClasses {
    /** A class with more variables than this pools them, or its code would grow as accesses times roots. */
    private static final int MAX_SEPARATE_VARIABLES = 8;

    /** A value is {@code distance}, plus a multiple of {@code step}, beyond a root or a member of a class. */
    private record Origin(@Nullable Root root, @Nullable PointerClass members, long distance, long step) {
        static final Origin UNDEFINED = new Origin(null, null, 0, 0);
        static final Origin NULL = new Origin(null, null, 0, 0);

        Origin plus(Offset offset) {
            return this == UNDEFINED
                    ? this
                    : new Origin(root, members, distance + offset.constant(), Span.gcd(step, offset.step()));
        }
    }

    private final IrModule module;
    private final Roots roots;
    private final Handles handles;
    private final List<PointerClass> all = new ArrayList<>();
    private final Map<Type, PointerClass> escaping = new HashMap<>();
    private final Map<Instruction, PointerClass> joins = new IdentityHashMap<>();
    private final Map<Root, Origin> countedBuffers = new LinkedHashMap<>();
    private final List<Instruction> castsFromIntegers = new ArrayList<>();

    private PointerClasses(IrModule module, Roots roots, Handles handles) {
        this.module = module;
        this.roots = roots;
        this.handles = handles;
    }

    static PointerClasses find(IrModule module, Roots roots, Handles handles) {
        PointerClasses classes = new PointerClasses(module, roots, handles);
        for (Function function : module.definitions()) {
            classes.new Scan(function).run();
        }
        // An initializer matters only once its variable is a root, and may make more roots.
        for (int i = 0; i < roots.all().size(); i++) {
            if (roots.all().get(i).source instanceof GlobalVariable global) {
                classes.escapeGlobalsIn(global);
            }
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

    /** The class of the values of {@code type} that come out of memory, aggregates, integers and calls. */
    PointerClass ofEscaped(Type type) {
        return Objects.requireNonNull(escaping.get(type));
    }

    /** Whether {@code instruction} is its first operand at another offset, or under another type. */
    static boolean isDerived(Instruction instruction) {
        return switch (instruction.opcode()) {
            case GEP, BITCAST, ADDRSPACE_CAST, FREEZE -> true;
            case INTRINSIC ->
                instruction.is(Intrinsic.GET_POINTER)
                        || instruction.is(Intrinsic.GET_BASE_POINTER)
                        || instruction.is(Intrinsic.PUSH_CONSTANT_POINTER);
            default -> false;
        };
    }

    /** How far a {@linkplain #isDerived derived} pointer is from its operand. */
    static Offset distance(Instruction derived, IrModule module) {
        if (derived.opcode() == Opcode.GEP) {
            return Indices.of(derived, module.layout());
        }
        return derived.is(Intrinsic.GET_POINTER) ? Contents.offset(derived, module) : Offset.ZERO;
    }

    /** Whether {@code call} needs its pointers and handles as they are, and not as integers. */
    static boolean isForeignCall(Instruction call) {
        Function callee = call.calledFunction();
        return call.opcode() == Opcode.INTRINSIC || (callee != null && ExportedParameters.isForeign(callee));
    }

    private PointerClass newClass(PointerClass created) {
        all.add(created);
        return created;
    }

    private PointerClass escaping(Type type) {
        return escaping.computeIfAbsent(type, key -> newClass(PointerClass.escaping()));
    }

    private static void flow(Origin origin, PointerClass into) {
        PointerClass leader = into.leader();
        leader.addStep(origin.step());
        if (origin.root() != null) {
            leader.addRoot(origin.root(), origin.distance());
        } else if (origin != Origin.UNDEFINED) {
            leader.addStep(origin.distance());
            if (origin.members() != null) {
                leader.merge(origin.members().leader());
            } else {
                leader.addNull();
            }
        }
    }

    private void escapeGlobalsIn(GlobalVariable holder) {
        try {
            escapeGlobalsIn(holder.initializer(), null);
        } catch (InputException e) {
            throw e.orAt(holder.position());
        }
    }

    /** {@code seenAs} is the type of the outermost pointer around {@code constant}. */
    private void escapeGlobalsIn(@Nullable Constant constant, @Nullable Type seenAs) {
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

    /** Any other pointer without roots is null, and is never accessed. This one may be meant as a device address. */
    private void checkHasRoots(Instruction cast) {
        PointerClass members = ofEscaped(cast.type());
        if (members.isAccessed() && members.roots().isEmpty()) {
            throw new InputException(
                    cast.position(), "this pointer does not come from any variable or resource of the shader");
        }
    }

    private static void findCounted(Root counter, Origin buffer) {
        PointerClass members = buffer.members();
        Root root = members == null
                ? buffer.root()
                : members.leader().roots().size() == 1
                        ? members.leader().roots().iterator().next()
                        : null;
        if (root == null || root.resource == null || Resource.isCounter((Instruction) root.source)) {
            throw new InputException(counter.position(), "a counter must belong to one buffer");
        }
        Objects.requireNonNull(counter.resource).counted = root.resource;
    }

    /** A function cannot reach another's variables. Shaders do not recurse, so a local may as well be a static. */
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

    /** The pass over one function. */
    private final class Scan {
        private final Function function;
        private final ValueMap<Origin> origins;
        private final List<Instruction> phis = new ArrayList<>();

        Scan(Function function) {
            this.function = function;
            this.origins = new ValueMap<>(function);
        }

        void run() {
            defineParameters();
            for (Block block : function.blocks()) {
                for (Instruction instruction : block.instructions()) {
                    if (instruction.opcode() == Opcode.PHI) {
                        phis.add(instruction);
                    }
                    visit(instruction, instruction.opcode() != Opcode.PHI, true);
                }
            }
            for (Instruction phi : phis) {
                visit(phi, true, false);
            }
        }

        private void defineParameters() {
            boolean foreign = ExportedParameters.isForeign(function);
            if (foreign) {
                ExportedParameters.checkSignature(function, handles);
            }
            for (Parameter parameter : function.parameters()) {
                if (Handles.isReference(parameter.type())) {
                    origins.put(parameter, foreign ? at(roots.ofParameter(parameter, function)) : escaped(parameter));
                }
            }
        }

        private void visit(Instruction instruction, boolean operands, boolean result) {
            try {
                if (result && Handles.isReference(instruction.type())) {
                    origins.put(instruction, define(instruction));
                }
                if (operands) {
                    noteUses(instruction);
                }
            } catch (InputException e) {
                throw e.orAt(instruction.position());
            }
        }

        private Origin define(Instruction instruction) {
            Opcode opcode = instruction.opcode();
            if (isDerived(instruction)) {
                return originOf(instruction.operand(0)).plus(distance(instruction, module));
            } else if (opcode == Opcode.ALLOCA) {
                return at(roots.ofAlloca(instruction, function));
            } else if (opcode == Opcode.PHI || opcode == Opcode.SELECT) {
                PointerClass members = newClass(new PointerClass());
                joins.put(instruction, members);
                return new Origin(null, members, 0, 0);
            } else if (Handles.isBinding(instruction)) {
                return bind(instruction);
            } else if (isForeignCall(instruction)) {
                throw new InputException(
                        "a shader cannot take " + instruction.type() + " from a function that it does not define");
            }
            if (opcode == Opcode.INT_TO_PTR) {
                castsFromIntegers.add(instruction);
            }
            return escaped(instruction);
        }

        private Origin bind(Instruction call) {
            Root root = roots.ofBinding(call);
            if (Resource.isCounter(call)) {
                countedBuffers.putIfAbsent(root, originOf(call.operand(0)));
            }
            return at(root);
        }

        private void noteUses(Instruction instruction) {
            Opcode opcode = instruction.opcode();
            if (isDerived(instruction) && Handles.isReference(instruction.type())) {
                return;
            }
            if (Handles.isBinding(instruction)) {
                requireHandle(instruction);
                return;
            } else if (instruction.is(Intrinsic.UPDATE_COUNTER)) {
                requireHandle(instruction.operand(0));
            }
            if (opcode == Opcode.CALL && instruction.calledFunction() == null) {
                throw new InputException("a shader can call a function only by its name");
            }
            for (int i = 0; i < instruction.argumentCount(); i++) {
                Value operand = instruction.operand(i);
                if (Handles.isReference(operand.type())) {
                    noteUse(instruction, i, originOf(operand));
                } else if (operand instanceof Constant constant) {
                    escapeGlobalsIn(constant, null);
                }
            }
        }

        private void requireHandle(Value value) {
            if (!Handles.isHandle(value.type())) {
                throw new InputException("expected a buffer, an image or a sampler, not " + value.type());
            }
        }

        private void noteUse(Instruction user, int operand, Origin origin) {
            Opcode opcode = user.opcode();
            if (opcode == Opcode.PHI || opcode == Opcode.SELECT) {
                flow(origin, ofJoin(user));
            } else if ((opcode.group() == Opcode.Group.MEMORY && operand == 0) || isForeignCall(user)) {
                if (origin.members() != null) {
                    origin.members().leader().addUser(function);
                }
            } else if (opcode != Opcode.ICMP) {
                flow(origin, escaping(user.operand(operand).type()));
            }
        }

        private Origin originOf(Value value) {
            if (!Handles.isReference(value.type())) {
                throw new InputException("expected a pointer or the handle of a resource, not " + value.type());
            } else if (value instanceof GlobalVariable global) {
                return at(roots.ofGlobal(global));
            } else if (value instanceof Constant) {
                return value instanceof UndefConstant ? Origin.UNDEFINED : Origin.NULL;
            }
            return Objects.requireNonNull(origins.get(value));
        }

        private Origin at(Root root) {
            return new Origin(root, null, 0, 0);
        }

        private Origin escaped(Value value) {
            return new Origin(null, escaping(value.type()), 0, 0);
        }
    }
}
