package dev.spirula.transform.logical;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Local;
import dev.spirula.ir.Parameter;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.Builder;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.edit.Replacements;
import dev.spirula.ir.edit.Rewriter;
import dev.spirula.ir.metadata.AttributeList;
import dev.spirula.ir.metadata.Attributes;
import dev.spirula.ir.operation.AccessMode;
import dev.spirula.ir.operation.AtomicOperation;
import dev.spirula.ir.operation.Detail;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Ordering;
import dev.spirula.ir.operation.Predicate;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.FunctionType;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.IntType;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Op;
import dev.spirula.target.Target;
import dev.spirula.transform.logical.root.Address;
import dev.spirula.transform.logical.root.Address.Descriptor;
import dev.spirula.transform.logical.root.Contents;
import dev.spirula.transform.logical.root.ModuleBorder;
import dev.spirula.transform.logical.root.Offset;
import dev.spirula.transform.logical.root.PointerEncoding;
import dev.spirula.transform.logical.root.Resource;
import dev.spirula.transform.logical.root.Root;
import dev.spirula.transform.logical.root.RootAccess;
import dev.spirula.transform.logical.root.Span;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Removes every pointer and handle from one function. What is left of their uses is integers, and a list of {@link
 * RootAccess}es that each have one root.
 *
 * <pre>
 * %p = select i1 %c, ptr %a, ptr %b     %tag = select i1 %c, i32 1, i32 2
 * store i32 7, ptr %p                   switch i32 %tag, label %in.a [ i32 2, label %in.b ]
 * </pre>
 */
final class SplitPointers {
    /** An offset with more terms is computed at once, so that a chain of GEPs gives code of linear size. */
    private static final int MAX_TERMS = 6;

    private final IrModule module;
    private final Function function;
    private final PointerClasses classes;
    private final PointerEncoding encoding;
    private final AddressMap addresses;
    private final Joins joins;
    private final DispatchByTag dispatch;
    private final @Nullable NonUniformValues nonUniform;

    SplitPointers(
            IrModule module,
            Target target,
            Function function,
            PointerClasses classes,
            PointerEncoding encoding,
            boolean anyNonUniform) {
        this.module = module;
        this.function = function;
        this.classes = classes;
        this.encoding = encoding;
        this.addresses = new AddressMap(classes.roots(), function);
        this.joins = new Joins(classes, addresses, encoding);
        this.dispatch = new DispatchByTag(target, addresses);
        this.nonUniform = anyNonUniform ? new NonUniformValues(function) : null;
    }

    List<RootAccess> accesses() {
        return dispatch.accesses();
    }

    void run() {
        Builder builder = new Builder(module, function);
        splitParameters(builder);
        Rewriter.rewrite(module, function, this::involvesReference, this::rewrite);
        builder.prependToEntry();
        joins.finish(builder);
    }

    private void splitParameters(Builder builder) {
        List<Parameter> originals = function.parameters();
        FunctionType signature = function.signature();
        if (ModuleBorder.isForeign(function) || encoding.signature(signature) == signature) {
            for (Parameter parameter : originals) {
                if (Handles.isReference(parameter.type())) {
                    addresses.define(parameter, addresses.ofRoot(parameter, Descriptor.FIRST));
                }
            }
            return;
        }
        function.setSignature(encoding.signature(signature));
        function.setAttributes(withoutParameters(function.attributes()));
        Replacements replacements = new Replacements(function);
        for (Parameter original : originals) {
            Value replacement = decoded(original, function.parameters().get(original.index()), builder);
            if (replacement != null) {
                replacements.replace(original, replacement);
            }
        }
        replacements.apply();
    }

    private static AttributeList withoutParameters(AttributeList attributes) {
        return new AttributeList(attributes.function(), Attributes.NONE, List.of());
    }

    private boolean involvesReference(Instruction instruction) {
        boolean involves = encoding.changes(instruction.type());
        for (int i = 0; !involves && i < instruction.operandCount(); i++) {
            involves = encoding.changes(instruction.operand(i).type());
        }
        return involves;
    }

    private @Nullable Value rewrite(Instruction instruction, Builder builder) {
        Address address = Handles.isReference(instruction.type()) ? locate(instruction, builder) : null;
        if (address != null) {
            addresses.define(instruction, address);
            return null;
        }
        Value result = switch (instruction.opcode()) {
            case LOAD, STORE, ATOMIC_RMW, CMPXCHG -> access(instruction, builder);
            case ICMP -> compare(instruction, builder);
            case PTR_TO_INT ->
                encoding.toInteger(encoded(instruction.operand(0), builder), instruction.type(), builder);
            case INT_TO_PTR -> encoding.fromInteger(instruction.operand(0), builder);
            case CALL, INTRINSIC, SPIRV -> call(instruction, builder);
            case VA_ARG -> throw new InputException("SPIR-V has no variadic functions");
            default ->
                builder.emitLike(
                        instruction, encoding.type(instruction.type()), encodedOperands(instruction, 0, builder));
        };
        return instruction.type().isVoid() && result != instruction ? null : decoded(instruction, result, builder);
    }

    /** The address of a pointer or a handle; null if it has escaped, and so must be decoded from its bits. */
    private @Nullable Address locate(Instruction instruction, Builder builder) {
        Opcode opcode = instruction.opcode();
        if (DerivedPointers.isDerived(instruction)) {
            return derive(instruction, builder);
        } else if (opcode == Opcode.ALLOCA) {
            return addresses.ofRoot(instruction, Descriptor.FIRST);
        } else if (opcode == Opcode.PHI || opcode == Opcode.SELECT) {
            return joins.join(instruction, builder);
        } else if (DerivedPointers.isMadeHandle(instruction)) {
            return instruction.isSpirv(Op.SampledImage) ? addresses.of(instruction.operand(0)) : Address.NULL;
        } else if (classes.isDeviceAddress(instruction)) {
            return Address.ofBits(
                    List.of(Objects.requireNonNull(classes.roots().device())),
                    builder.zextOrTrunc(instruction.operand(0), IntType.I64));
        }
        return opcode == Opcode.INTRINSIC ? addresses.ofRoot(instruction, descriptor(instruction)) : null;
    }

    private Address derive(Instruction instruction, Builder builder) {
        Address base = addresses.of(instruction.operand(0));
        Value bits = base.bits();
        if (bits != null) {
            return Address.ofBits(base.roots(), DerivedPointers.advance(bits, instruction, builder));
        }
        Offset offset = base.offset().plus(DerivedPointers.distance(instruction, module));
        if (!instruction.is(Intrinsic.GET_POINTER)) {
            return base.at(offset.terms().size() > MAX_TERMS ? offset.collapsed(builder) : offset);
        }
        if (base.roots().isEmpty()) {
            throw new InputException("this handle does not come from any binding");
        }
        Instruction texel = Handles.isImage(instruction.operand(0).type()) ? instruction : null;
        Span extent = Contents.extent(instruction, module.layout());
        return new Address(base.roots(), base.tag(), base.descriptor(), offset, extent, texel, null);
    }

    private Descriptor descriptor(Instruction binding) {
        if (Resource.isCounter(binding)) {
            return addresses.of(binding.operand(0)).descriptor();
        }
        Value index = binding.operand(Resource.INDEX_OPERAND);
        boolean flagged = binding.argumentCount() > Resource.NON_UNIFORM_OPERAND
                || DecorationNodes.has(binding.attachments(), Decoration.NonUniform);
        return new Descriptor(index, flagged || (nonUniform != null && nonUniform.contains(index)));
    }

    private Value access(Instruction instruction, Builder builder) {
        Address address = encoding.withParts(addresses.of(instruction.operand(0)), builder);
        boolean movesReferences = encoding.changes(instruction.accessedType());
        for (int i = 0; movesReferences && i < address.roots().size(); i++) {
            if (address.roots().get(i).kind == Root.Kind.PARAMETER) {
                throw new InputException("pointers and resources cannot enter or leave a shader module through memory");
            }
        }
        Value[] operands = encodedOperands(instruction, 1, builder);
        operands[0] = Constant.poison(operands[0].type());
        Instruction model = new Instruction(
                function, instruction.opcode(), encoding.type(instruction.type()), instruction.detail(), operands);
        model.setFlags(instruction.flags());
        model.setAttachments(instruction.attachments());
        return dispatch.memory(model, classes.staysInModule(instruction) ? address.withoutDevice() : address, builder);
    }

    private Value call(Instruction call, Builder builder) {
        if (call.is(Intrinsic.UPDATE_COUNTER)) {
            return updateCounter(call, builder);
        } else if (call.is(Intrinsic.SPACE_OF)) {
            return DispatchByTag.spaceOf(encoding.withParts(addresses.of(call.operand(0)), builder), builder);
        } else if (call.is(Intrinsic.GET_DIMENSIONS_X)
                && Handles.isBuffer(call.operand(0).type())) {
            return dispatch.length(call, builder);
        } else if (call.opcode() == Opcode.SPIRV && call.spirv().operation().movesMatrix()) {
            return dispatch.matrix(call, encoding.withParts(addresses.of(call.operand(0)), builder), builder);
        } else if (ModuleBorder.isForeignCall(call)) {
            return dispatch.call(call, call.copyOperands(), 0, builder);
        }
        Detail.Call old = call.call();
        FunctionType signature = encoding.signature(old.signature());
        if (signature == old.signature()) {
            return call;
        }
        Detail detail = new Detail.Call(signature, old.convention(), withoutParameters(old.attributes()));
        Instruction copy = builder.emit(Opcode.CALL, signature.result(), detail, encodedOperands(call, 0, builder));
        copy.setFlags(call.flags());
        return copy;
    }

    /** Becomes an atomic add. The result is the old count for an increment, and the new count for a decrement. */
    private Value updateCounter(Instruction call, Builder builder) {
        Value change = call.operand(1) instanceof IntConstant known
                ? IntConstant.i32((int) known.signed())
                : builder.sextOrTrunc(call.operand(1), IntType.I32);
        Detail add = AccessMode.update(Integer.BYTES, Ordering.MONOTONIC, "", AtomicOperation.ADD);
        Value nowhere = Constant.poison(module.types().pointer(AddressSpace.STORAGE_BUFFER));
        Instruction model = new Instruction(function, Opcode.ATOMIC_RMW, IntType.I32, add, nowhere, change);
        Value old = dispatch.memory(model, addresses.of(call.operand(0)), builder);
        return change instanceof IntConstant known
                ? builder.add(old, Math.min(0, known.signed()))
                : builder.add(old, builder.intrinsic(Intrinsic.SMIN, IntType.I32, change, IntConstant.i32(0)));
    }

    /** Offsets are ordered by the sign of their difference, which is right even if they are negative or over 2 GiB. */
    private Value compare(Instruction comparison, Builder builder) {
        Address left = addresses.of(comparison.operand(0)).checkMovable();
        Address right = addresses.of(comparison.operand(1)).checkMovable();
        Predicate predicate = comparison.predicate();
        if (left.bits() != null || right.bits() != null) {
            return builder.compare(predicate, encoding.bits(left, builder), encoding.bits(right, builder));
        }
        Value leftOffset = left.offset().build(builder);
        Value rightOffset = right.offset().build(builder);
        Value byOffset = predicate.isEquality()
                ? builder.compare(predicate, leftOffset, rightOffset)
                : builder.compare(predicate.signed(), builder.sub(leftOffset, rightOffset), 0);
        Value leftBase = encoding.base(left, builder);
        Value rightBase = encoding.base(right, builder);
        if (leftBase.equals(rightBase)) {
            return byOffset;
        }
        Value sameBase = builder.compare(Predicate.EQ, leftBase, rightBase);
        return builder.select(sameBase, byOffset, builder.compare(predicate, leftBase, rightBase));
    }

    private Value[] encodedOperands(Instruction instruction, int first, Builder builder) {
        Value[] operands = instruction.copyOperands();
        for (int i = first; i < instruction.argumentCount(); i++) {
            operands[i] = encoded(operands[i], builder);
        }
        return operands;
    }

    private Value encoded(Value value, Builder builder) {
        if (value instanceof Constant constant) {
            return encoding.constant(constant);
        }
        return Handles.isReference(value.type()) ? encoding.encode(addresses.of(value), value.type(), builder) : value;
    }

    /** Returns the replacement of {@code original}. For a pointer or a handle, records its address and returns null. */
    private @Nullable Value decoded(Local original, Value encoded, Builder builder) {
        if (!Handles.isReference(original.type())) {
            return encoded;
        }
        Address address = encoding.decode(encoded, classes.ofEscaped(original.type(), function), builder);
        addresses.define(original, Handles.isHandle(original.type()) ? address.at(Offset.ZERO) : address);
        return null;
    }
}
