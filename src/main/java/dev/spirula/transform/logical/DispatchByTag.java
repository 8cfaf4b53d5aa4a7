package dev.spirula.transform.logical;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Block;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.Type;
import dev.spirula.spirv.Op;
import dev.spirula.target.Target;
import dev.spirula.transform.logical.root.Address;
import dev.spirula.transform.logical.root.Contents;
import dev.spirula.transform.logical.root.Offset;
import dev.spirula.transform.logical.root.Root;
import dev.spirula.transform.logical.root.RootAccess;
import dev.spirula.transform.logical.root.RootAccess.Kind;
import dev.spirula.transform.logical.root.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** Repeats each use of a pointer or a handle as a {@link RootAccess} per possible root, in a switch on the tag. */
final class DispatchByTag {
    /** Builds a use for one root, and returns its result. */
    @FunctionalInterface
    private interface Case {
        Value build(Root root);
    }

    /** In bytes: that of four doubles, which is the widest access there is. */
    private static final int WIDEST_ALIGNMENT = 32;

    private final DataLayout layout;
    private final boolean isOfKernels;
    private final AddressMap addresses;
    private final List<RootAccess> accesses = new ArrayList<>();

    DispatchByTag(Target target, AddressMap addresses) {
        this.layout = target.layout();
        this.isOfKernels = target.hasKernelsOnVulkan();
        this.addresses = addresses;
    }

    List<RootAccess> accesses() {
        return accesses;
    }

    /** Repeats {@code model}: a load, a store or an atomic that is in no block, and moves no pointer. */
    Value memory(Instruction model, Address address, Builder builder) {
        long size = layout.storeSize(model.accessedType());
        boolean writes = model.opcode() != Opcode.LOAD;
        if (writes
                && !isOfKernels
                && address.roots().size() == 1
                && address.roots().getFirst().isReadOnly()) {
            throw new InputException("this writes to memory that a shader can only read");
        }
        // Leaving a root, or writing to a read-only one, is undefined behaviour, so such roots need no case.
        List<Root> possible = deviceFirst(address.roots());
        possible.removeIf(root -> root.kind == Root.Kind.SAMPLER
                || (writes && root.isReadOnly())
                || span(root, address, size).isEmpty());
        return onEach(possible, address, model.type(), builder, root -> {
            long alignment =
                    Math.min(model.access().alignment(), model.access().isAtomic() ? size : trustedAlignment(root));
            Span span = span(root, address, size).aligned(Long.highestOneBit(Math.max(1, alignment)));
            Instruction copy = builder.emitLike(model, model.type(), model.copyOperands());
            return add(new RootAccess(Kind.MEMORY, copy, root, address, span, size, null));
        });
    }

    /** HLSL overstates alignment in buffers, so there only 4 bytes are trusted, or one lane of packed 3-vectors. */
    private int trustedAlignment(Root root) {
        if (isOfKernels) {
            return WIDEST_ALIGNMENT;
        }
        Type triple = Handles.isBuffer(root.declared) ? Contents.triple(root.declared) : null;
        return triple == null ? Integer.BYTES : Math.min(Integer.BYTES, triple.scalarBits() / Byte.SIZE);
    }

    private static Span span(Root root, Address address, long size) {
        if (root.kind == Root.Kind.DEVICE) {
            return Span.ANYWHERE;
        }
        Offset offset = address.offset();
        Span extent = address.extent();
        Span span = offset.within(extent.low(), Math.min(extent.high(), root.size) - size);
        if (root.kind == Root.Kind.PARAMETER && (span.isEmpty() || offset.step() >= root.size)) {
            throw new InputException(
                    "this access leaves the " + root.declared + " that an exported function's parameter"
                            + " seems to point to; state the size with 'dereferenceable'");
        }
        return span;
    }

    /** The {@linkplain Root#openClSpace address space} of the root that a pointer leads into. */
    static Value spaceOf(Address address, Builder builder) {
        List<Root> roots = deviceFirst(address.roots());
        int usual = roots.isEmpty() ? AddressSpace.GLOBAL : roots.getFirst().openClSpace();
        Value space = IntConstant.i32(usual);
        for (Root root : roots) {
            if (root.openClSpace() != usual) {
                space = builder.select(
                        builder.compare(Predicate.EQ, address.tag(), root.tag),
                        IntConstant.i32(root.openClSpace()),
                        space);
            }
        }
        return space;
    }

    /** A device address has no tag, so it must be the default. */
    private static List<Root> deviceFirst(List<Root> roots) {
        List<Root> ordered = new ArrayList<>(roots.size());
        for (Root root : roots) {
            ordered.add(root.kind == Root.Kind.DEVICE ? 0 : ordered.size(), root);
        }
        return ordered;
    }

    /** Repeats the load or the store of a cooperative matrix. */
    Value matrix(Instruction call, Address address, Builder builder) {
        boolean writes = call.type().isVoid();
        List<Root> possible = deviceFirst(address.roots());
        possible.removeIf(root -> root.kind == Root.Kind.IMAGE || !root.isShared() || (writes && root.isReadOnly()));
        if (possible.isEmpty()) {
            throw call.spirv()
                    .refusal("needs a pointer into workgroup memory, or into a storage buffer"
                            + (writes ? " that can be written" : ""));
        }
        Type matrix = writes ? call.operand(1).type() : call.type();
        long size = layout.allocSize(Objects.requireNonNullElse(call.spirv().pointee(), Handles.numbersOf(matrix)));
        return onEach(possible, address, call.type(), builder, root -> {
            Value[] operands = call.copyOperands();
            operands[0] = Constant.poison(operands[0].type());
            return add(new RootAccess(
                    Kind.MATRIX,
                    builder.emitLike(call, call.type(), operands),
                    root,
                    address,
                    Span.ANYWHERE,
                    size,
                    null));
        });
    }

    Value length(Instruction call, Builder builder) {
        return onEachResource(call.operand(0), call.type(), builder, root -> {
            Instruction length = builder.emitLike(call, call.type(), Constant.poison(root.declared));
            return add(new RootAccess(Kind.LENGTH, length, root, addresses.of(call.operand(0))));
        });
    }

    /** Repeats a call that needs real pointers and handles. The operands before {@code next} are already resolved. */
    Value call(Instruction call, Value[] operands, int next, Builder builder) {
        for (int i = next; i < call.argumentCount(); i++) {
            if (Handles.isReference(operands[i].type())) {
                return withArgument(call, operands, i, builder);
            }
        }
        return builder.emitLike(call, call.type(), operands.clone());
    }

    private Value withArgument(Instruction call, Value[] operands, int argument, Builder builder) {
        Function callee = call.calledFunction();
        if (callee != null && callee.name().startsWith(Intrinsic.PREFIX)) {
            throw new InputException("intrinsic '" + callee.name() + "' is not supported");
        }
        UnaryOperator<Value> rest = argumentValue -> {
            Value[] resolved = operands.clone();
            resolved[argument] = argumentValue;
            return call(call, resolved, argument + 1, builder);
        };
        if (Handles.isHandle(operands[argument].type())) {
            return withHandle(operands[argument], call.type(), builder, rest);
        }
        Address address = addresses.of(operands[argument]);
        if (address.roots().isEmpty()) {
            throw new InputException("argument " + (argument + 1) + " does not point into any variable of the shader");
        }
        return onEach(
                address.roots(),
                address,
                call.type(),
                builder,
                root -> rest.apply(add(reference(call, argument, root, address, builder))));
    }

    /** Builds {@code use}, whose type is {@code result}, for each resource that {@code handle} may stand for. */
    private Value withHandle(Value handle, Type result, Builder builder, UnaryOperator<Value> use) {
        if (!DerivedPointers.isMadeHandle(handle)) {
            return onEachResource(
                    handle,
                    result,
                    builder,
                    root -> use.apply(add(
                            new RootAccess(Kind.HANDLE, placeholder(handle, builder), root, addresses.of(handle)))));
        }
        Instruction made = (Instruction) handle;
        if (!made.isSpirv(Op.SampledImage)) {
            return use.apply(builder.emitLike(made, made.type(), made.operand(0)));
        }
        return withHandle(
                made.operand(0),
                result,
                builder,
                image -> withHandle(
                        made.operand(1),
                        result,
                        builder,
                        sampler -> use.apply(builder.emitLike(made, made.type(), image, sampler))));
    }

    /** Where nothing states the pointee's size, it is taken to be the whole variable, or else the call's result. */
    private RootAccess reference(Instruction call, int argument, Root root, Address address, Builder builder) {
        Function callee = call.calledFunction();
        if (call.opcode() == Opcode.INTRINSIC) {
            throw new InputException("a shader cannot pass a pointer to " + call.title());
        } else if (root.kind == Root.Kind.BUFFER || root.kind == Root.Kind.DEVICE) {
            throw new InputException("on Vulkan, a pointer to global memory cannot be passed to " + call.title());
        }
        if (callee == null && call.spirv().operation().usesRayQuery()) {
            return new RootAccess(
                    Kind.RAY_QUERY,
                    placeholder(call.operand(argument), builder),
                    root,
                    address,
                    span(root, address, 1),
                    1,
                    null);
        }
        RootAccess.Callee receiver = callee == null ? null : new RootAccess.Callee(callee, argument);
        Attributes attributes = receiver == null
                ? Attributes.NONE
                : receiver.attributes().merge(call.callAttributes().parameter(argument));
        Type pointee = receiver == null
                ? call.spirv().operation().signature().pointee(call, argument, builder.types())
                : attributes.pointee();
        long size = pointee != null ? layout.allocSize(pointee) : attributes.dereferenceable();
        if (size == 0) {
            Offset offset = address.offset();
            boolean whole = root.resource == null && offset.isConstant() && offset.constant() == 0;
            long resultSize = call.type().isSized() ? layout.allocSize(call.type()) : Integer.BYTES;
            size = whole ? root.size : resultSize;
        }
        Instruction placeholder = placeholder(call.operand(argument), builder);
        return new RootAccess(Kind.REFERENCE, placeholder, root, address, span(root, address, size), size, receiver);
    }

    private static Instruction placeholder(Value original, Builder builder) {
        return builder.emit(Opcode.FREEZE, original.type(), null, Constant.poison(original.type()));
    }

    private Instruction add(RootAccess access) {
        accesses.add(access);
        return access.instruction();
    }

    private Value onEachResource(Value handle, Type result, Builder builder, Case each) {
        Address address = addresses.of(handle);
        List<Root> possible = new ArrayList<>(address.roots());
        Type declared = handle instanceof Instruction view && view.is(Intrinsic.IMAGE_VIEW)
                ? view.operand(0).type()
                : handle.type();
        possible.removeIf(root -> !gives(root.declared, declared) || root.resource == null);
        if (possible.isEmpty()) {
            throw new InputException("this handle does not come from any binding");
        }
        return onEach(possible, address, result, builder, each);
    }

    /** Whether a resource that is bound as {@code bound} gives a handle of type {@code wanted}. */
    private static boolean gives(Type bound, Type wanted) {
        return bound == wanted
                || (Handles.isCombined(bound) && Handles.isImage(wanted) && new ImageType(bound).isLike(wanted));
    }

    /** The first root is the switch's default, so a wrong program's null pointer reaches that root too. */
    private static Value onEach(List<Root> roots, Address address, Type type, Builder builder, Case each) {
        if (roots.size() <= 1) {
            return roots.isEmpty() ? Constant.poison(type) : each.build(roots.getFirst());
        }
        int[] tags = new int[roots.size()];
        List<Block> cases = new ArrayList<>();
        for (int i = 0; i < tags.length; i++) {
            tags[i] = roots.get(i).tag;
            cases.add(new Block());
        }
        builder.switchOn(address.tag(), tags, cases);

        Block after = new Block();
        List<Value> results = new ArrayList<>();
        List<Block> ends = new ArrayList<>();
        for (int i = 0; i < tags.length; i++) {
            builder.enter(cases.get(i));
            results.add(each.build(roots.get(i)));
            ends.add(builder.block());
            builder.branch(after);
        }
        builder.enter(after);
        return type.isVoid() ? Constant.poison(type) : builder.phi(type, results, ends);
    }
}
