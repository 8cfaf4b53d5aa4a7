package dev.spirula.transform.logical.access;

import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Refusals;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.edit.Replacements;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Decoration;
import dev.spirula.target.ShaderOptions;
import dev.spirula.transform.logical.root.Bindings;
import dev.spirula.transform.logical.root.ModuleBorder;
import dev.spirula.transform.logical.root.PointerEncoding;
import dev.spirula.transform.logical.root.Resource;
import dev.spirula.transform.logical.root.Root;
import dev.spirula.transform.logical.root.Root.Kind;
import dev.spirula.transform.logical.root.Roots;
import dev.spirula.transform.logical.root.Shape;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Declares a variable for each root that is accessed, and drops the module's other globals. */
public final class DeclareRoots {
    private final IrModule module;
    private final PointerEncoding encoding;
    private final Set<GlobalVariable> kept = new LinkedHashSet<>();
    private final Map<Function, Builder> locals = new LinkedHashMap<>();

    /** For each host, the roots whose bytes it holds: itself, and for a pool the variables that moved there. */
    private final Map<Root, List<Root>> guests = new IdentityHashMap<>();

    public DeclareRoots(IrModule module, PointerEncoding encoding) {
        this.module = module;
        this.encoding = encoding;
    }

    public void declare(Roots roots, Shapes shapes, ShaderOptions options) {
        for (Root root : roots.all()) {
            root.shape = shapes.shapeOf(root);
            guests.computeIfAbsent(root.host, host -> new ArrayList<>(1)).add(root);
        }
        ModuleBorder.stateReferents(shapes.references(), module.layout());
        for (GlobalVariable global : module.variables()) {
            int space = global.type().addressSpace();
            if (space == AddressSpace.INPUT || space == AddressSpace.OUTPUT) {
                kept.add(global);
            }
        }
        Bindings bindings = new Bindings(roots.all(), options, module.warnings());
        Refusals refusals = new Refusals();
        for (Root root : roots.all()) {
            try {
                root.variable =
                        root.shape == null && root.kind != Kind.PARAMETER ? null : declare(root, shapes, bindings);
            } catch (InputException e) {
                refusals.add(e.orAt(root.position()));
            }
        }
        refusals.throwIfAny();
        locals.values().forEach(Builder::prependToEntry);
        redirectDebugRecords(roots);
        module.variables().clear();
        module.variables().addAll(kept);
    }

    private Value declare(Root root, Shapes shapes, Bindings bindings) {
        return switch (root.kind) {
            case LOCAL -> local(root);
            case STAGE, DEVICE -> root.source;
            case BUFFER -> modelOfViews(root, shapes.isWritten(root));
            case PARAMETER -> {
                ModuleBorder.state(
                        Objects.requireNonNull(root.owner), ((Parameter) root.source).index(), root.declared);
                yield root.source;
            }
            case STATIC, WORKGROUP -> global(root);
            case BLOCK, IMAGE, SAMPLER ->
                root.resource == null ? global(root) : resource(root, root.resource, bindings);
        };
    }

    private Value local(Root root) {
        Instruction original = (Instruction) root.source;
        Builder entry = locals.computeIfAbsent(Objects.requireNonNull(root.owner), owner -> new Builder(module, owner));
        entry.setOrigin(original);
        Instruction alloca =
                entry.alloca(root.shape().type(), original.allocation().alignment());
        alloca.setName(original.name());
        alloca.setAttachments(original.attachments());
        return alloca;
    }

    /** Points each debug record of an old alloca at the alloca that replaces it. */
    private static void redirectDebugRecords(Roots roots) {
        Map<Function, Replacements> byFunction = new LinkedHashMap<>();
        for (Root root : roots.all()) {
            if (root.variable instanceof Instruction alloca
                    && root.owner != null
                    && !root.owner.debugRecords().isEmpty()) {
                byFunction.computeIfAbsent(root.owner, Replacements::new).replace((Instruction) root.source, alloca);
            }
        }
        byFunction.values().forEach(Replacements::apply);
    }

    /** Reuses the input's global unless the address space changes, so that metadata which names it stays valid. */
    private Value global(Root root) {
        Type type = root.shape().type();
        Constant initializer = root.kind == Kind.BLOCK ? null : initializer(root);
        GlobalVariable global = root.source instanceof GlobalVariable own ? own : null;
        if (global == null || global.type().addressSpace() != root.space) {
            MetadataNode size = global == null ? null : global.attachments().get(Attachments.SIZE_ID);
            global = newGlobal(global == null ? "" : global.name(), root, type);
            specialize(global, size);
        }
        global.setValueType(type);
        global.setInitializer(initializer);
        kept.add(global);
        return global;
    }

    private static void specialize(GlobalVariable array, @Nullable MetadataNode size) {
        if (size != null) {
            array.setAttachments(array.attachments().with(Attachments.SIZE_ID, size));
        }
    }

    private Constant initializer(Root root) {
        Shape shape = root.shape();
        UnitInitializer units = new UnitInitializer(shape.type(), module);
        for (Root guest : Objects.requireNonNull(guests.get(root))) {
            Constant stated = guest.source instanceof GlobalVariable global ? global.initializer() : null;
            if (stated == null || stated instanceof UndefConstant || isZeroRayQuery(stated)) {
                continue;
            }
            // Only a library's workgroup variables still have initializers, since it has no entry point to store them.
            if (root.kind == Kind.WORKGROUP && !stated.isZero()) {
                throw new InputException(
                        guest.position(), "a library can initialize a workgroup variable only to zero");
            } else if (root.kind == Kind.WORKGROUP) {
                return Constant.zero(shape.type());
            } else if (shape.unit() == null) {
                return encoding.constant(stated);
            } else {
                units.put(encoding.constant(stated), guest.start);
            }
        }
        return units.build();
    }

    /** A ray query has no value until it is initialized, so neither has a variable that holds nothing else. */
    private static boolean isZeroRayQuery(Constant initializer) {
        Type type = initializer.type();
        while (type instanceof ArrayType array) {
            type = array.element();
        }
        return Handles.isRayQuery(type);
    }

    /** Only the views of a buffer stay in the module. The kernels' interface takes the initial bytes from this variable. */
    private Value modelOfViews(Root root, boolean isWritten) {
        GlobalVariable buffer = (GlobalVariable) root.source;
        if (!isWritten) {
            buffer.setAttachments(DecorationNodes.add(
                    buffer.attachments(), DecorationNodes.of(root.position(), Decoration.NonWritable)));
        }
        if (!buffer.isDeclaration()) {
            Type words = WordMemory.type(IntType.I32, root.size, AddressSpace.PRIVATE, module.types());
            root.shape = new Shape(words, IntType.I32);
            Constant bytes = initializer(root);
            buffer.setValueType(words);
            buffer.setInitializer(bytes);
        }
        return buffer;
    }

    private Value resource(Root root, Resource resource, Bindings bindings) {
        Type each = root.shape().type();
        Type type = resource.isArray() ? module.types().array(each, resource.arrayLength()) : each;
        GlobalVariable global = newGlobal(resource.name(), root, type);
        global.setLinkage(Linkage.EXTERNAL);
        int position = root.position();
        List<MetadataNode> decorations = new ArrayList<>();
        decorations.add(DecorationNodes.of(position, Decoration.DescriptorSet, resource.set));
        decorations.add(DecorationNodes.of(position, Decoration.Binding, bindings.numberOf(resource)));
        if (root.space == AddressSpace.STORAGE_BUFFER && !resource.isWritable()) {
            decorations.add(DecorationNodes.of(position, Decoration.NonWritable));
        }
        decorations.addAll(resource.decorations);
        global.setAttachments(DecorationNodes.addAll(global.attachments(), decorations));
        specialize(global, resource.specializedSize(position));
        if (!ImageType.isOfOpenCl(root.declared) || resource.isArray()) {
            kept.add(global);
        }
        return global;
    }

    private GlobalVariable newGlobal(String name, Root root, Type type) {
        GlobalVariable global = new GlobalVariable(name, module.types().pointer(root.space), type, root.position());
        global.setLinkage(Linkage.INTERNAL);
        return global;
    }
}
