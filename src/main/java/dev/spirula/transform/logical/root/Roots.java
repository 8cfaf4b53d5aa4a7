package dev.spirula.transform.logical.root;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Linkage;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.constant.UndefConstant;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.Type;
import dev.spirula.target.StageLocations;
import dev.spirula.target.Target;
import dev.spirula.transform.logical.root.Root.Kind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The roots of a module, in the order in which they are first met. Each is made when it is first asked for. */
public final class Roots {
    /** In bytes. Setting a smaller variable apart would cost more, in a switch at each access, than it saves. */
    private static final long LARGE_BLANK = 4096;

    private final IrModule module;
    private final DataLayout layout;
    private final boolean isOfKernels;
    private final List<Root> all = new ArrayList<>();
    private final Map<Value, Root> bySource = new IdentityHashMap<>();
    private final Map<List<Object>, Root> byBinding = new HashMap<>();
    private final Map<Kind, Root> pools = new EnumMap<>(Kind.class);

    private @Nullable Root device;

    public Roots(IrModule module, Target target) {
        this.module = module;
        this.isOfKernels = target.hasKernelsOnVulkan();
        this.layout = module.layout();
    }

    public List<Root> all() {
        return all;
    }

    /** The root that was made for {@code source}. Safe for any number of threads. */
    public Root of(Value source) {
        return Objects.requireNonNull(bySource.get(source));
    }

    public Root ofGlobal(GlobalVariable global) {
        Root known = bySource.get(global);
        if (known != null) {
            return known;
        }
        Root given = isOfKernels ? ofLaunch(global) : null;
        if (given != null) {
            return given;
        }
        int space = global.type().addressSpace();
        Type type = Contents.ofPushConstants(global.valueType());
        Kind kind = kindOf(global);
        if (kind == Kind.STAGE) {
            // Called only for its refusal of a type that cannot pass between stages.
            StageLocations.locations(global);
        } else if (kind == Kind.BLOCK && Contents.isUnbounded(type)) {
            throw new InputException(global.position(), "push constants cannot end in an array of no length");
        }
        if (kind == Kind.WORKGROUP || kind == Kind.BLOCK) {
            checkSharable(type, global.position());
        }
        long size = global.attachments().get(Attachments.SIZE_ID) != null
                ? Root.UNBOUNDED
                : kind == Kind.BLOCK ? Contents.size(type, layout) : layout.allocSize(type);
        return add(new Root(kind, kind == Kind.STATIC ? AddressSpace.PRIVATE : space, type, size, global));
    }

    /** The root of a variable of a kernel on Vulkan; null if it is one that any shader might have. */
    private @Nullable Root ofLaunch(GlobalVariable global) {
        int space = global.type().addressSpace();
        Type type = global.valueType();
        MetadataNode home = global.attachments().get(Attachments.HOME);
        if (home != null) {
            Root member = add(new Root(Kind.BUFFER, AddressSpace.STORAGE_BUFFER, type, layout.allocSize(type), global));
            append(member, ofGlobal((GlobalVariable) home.constantAt(0, "a variable's home")));
            return member;
        } else if (space == AddressSpace.STORAGE_BUFFER) {
            return add(new Root(Kind.BUFFER, space, type, global.isDeclaration() ? Root.UNBOUNDED : 0, global));
        } else if (space == AddressSpace.UNIFORM) {
            return add(new Root(Kind.BLOCK, space, type, layout.allocSize(type), global));
        } else if (global.attachments().get(Attachments.SIZE_ID) != null) {
            return add(new Root(Kind.WORKGROUP, space, type, Root.UNBOUNDED, global));
        }
        boolean isStatic = space != AddressSpace.WORKGROUP && space != AddressSpace.PUSH_CONSTANT;
        return isStatic ? add(new Root(Kind.STATIC, AddressSpace.PRIVATE, type, layout.allocSize(type), global)) : null;
    }

    /** The one root of all device addresses. */
    public Root ofDevice(int position) {
        if (device == null) {
            int space = AddressSpace.DEVICE_ADDRESS;
            GlobalVariable source = new GlobalVariable("device", module.types().pointer(space), IntType.I8, position);
            device = add(new Root(Kind.DEVICE, space, IntType.I8, Root.UNBOUNDED, source));
        }
        return device;
    }

    /** Null unless {@link #ofDevice} has been called. */
    public @Nullable Root device() {
        return device;
    }

    private static Kind kindOf(GlobalVariable global) {
        int space = global.type().addressSpace();
        Kind kind = switch (space) {
            case AddressSpace.WORKGROUP -> Kind.WORKGROUP;
            case AddressSpace.INPUT, AddressSpace.OUTPUT -> Kind.STAGE;
            case AddressSpace.PUSH_CONSTANT -> Kind.BLOCK;
            case AddressSpace.PRIVATE -> Kind.STATIC;
            case AddressSpace.FUNCTION -> global.isDeclaration() ? null : Kind.STATIC;
            default -> global.isConstant() && !global.isDeclaration() ? Kind.STATIC : null;
        };
        if (kind == null) {
            throw new InputException("a shader cannot reach @" + global.name() + ", in address space " + space
                    + ": memory that the host provides needs a binding, or an entry in !hlsl.cbs");
        }
        return kind;
    }

    public Root ofAlloca(Instruction alloca, Function function) {
        if (!(alloca.operand(0) instanceof IntConstant count)) {
            throw new InputException("a shader cannot allocate a size that is known only at run time");
        }
        Type element = alloca.allocation().type();
        Type type = count.unsigned() > 1 ? module.types().array(element, count.unsigned()) : element;
        Root root = add(new Root(Kind.LOCAL, AddressSpace.FUNCTION, type, layout.allocSize(type), alloca));
        root.owner = function;
        return root;
    }

    public Root ofParameter(Parameter parameter, Function function) {
        Type type = ModuleBorder.pointee(module, function, parameter);
        Root root =
                add(new Root(Kind.PARAMETER, parameter.type().addressSpace(), type, layout.allocSize(type), parameter));
        root.owner = function;
        return root;
    }

    public Root ofBinding(Instruction call) {
        Resource resource = new Resource(call);
        Root root = byBinding.computeIfAbsent(resource.identity(), identity -> add(newResource(resource, call)));
        Objects.requireNonNull(root.resource).addDecorationsOf(call);
        bySource.put(call, root);
        return root;
    }

    private Root newResource(Resource resource, Instruction call) {
        Type handle = call.type();
        Kind kind = Handles.isBuffer(handle)
                ? Kind.BLOCK
                : Handles.isImage(handle) || Handles.isCombined(handle) ? Kind.IMAGE : Kind.SAMPLER;
        long size = kind == Kind.BLOCK ? Contents.size(Handles.contents(handle), layout) : Root.UNBOUNDED;
        if (kind == Kind.BLOCK) {
            checkSharable(Handles.contents(handle), call.position());
        }
        Root root = new Root(kind, resource.space(), handle, size, call);
        root.resource = resource;
        return root;
    }

    private static void checkSharable(Type contents, int position) {
        if (Handles.holds(contents, held -> Handles.isMatrix(held) || Handles.isRayQuery(held))) {
            throw new InputException(
                    position, "only a local or a private variable can hold a cooperative matrix or a ray query");
        }
    }

    /**
     * Moves a variable to the end of a <em>pool</em>, an array of words that it shares with others of its address space. A
     * large private one without an initializer has a pool apart, since an initializer covers a whole variable, and some drivers
     * take quadratic time over its length.
     */
    public void pool(Root root) {
        Kind kind = root.kind == Kind.WORKGROUP ? Kind.WORKGROUP : Kind.STATIC;
        boolean isBlank =
                !(root.source instanceof GlobalVariable global) || global.initializer() instanceof UndefConstant;
        Kind group = kind == Kind.STATIC && isBlank && root.size >= LARGE_BLANK ? Kind.LOCAL : kind;
        Root pool = pools.computeIfAbsent(group, key -> {
            int space = kind == Kind.WORKGROUP ? AddressSpace.WORKGROUP : AddressSpace.PRIVATE;
            Type words = module.types().array(IntType.I32, 0);
            GlobalVariable source = new GlobalVariable("pool", module.types().pointer(space), words, root.position());
            source.setLinkage(Linkage.INTERNAL);
            return add(new Root(kind, space, words, 0, source));
        });
        append(root, pool);
    }

    private void append(Root root, Root pool) {
        root.host = pool;
        root.start = DataLayout.alignUp(pool.size, Math.max(Integer.BYTES, alignment(root)));
        pool.size = root.start + root.size;
    }

    private long alignment(Root root) {
        return root.source instanceof GlobalVariable global
                ? Math.max(global.alignment(), layout.alignment(root.declared))
                : ((Instruction) root.source).allocation().alignment();
    }

    private Root add(Root root) {
        all.add(root);
        bySource.put(root.source, root);
        root.tag = all.size();
        return root;
    }
}
