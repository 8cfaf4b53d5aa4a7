package dev.spirula.transform.logical.root;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.analysis.Addresses;
import dev.spirula.ir.constant.Constant;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.edit.DecorationNodes;
import dev.spirula.ir.metadata.Metadata;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.StorageClass;
import dev.spirula.target.RegisterClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where the host binds a resource, or an array of them, and what it is called. */
public final class Resource {
    // The operands begin with (set, binding) for an explicit binding, and (order, set) for an implicit one, and go on
    // with these. Those of a counter are (buffer, binding or order, set).
    private static final int ARRAY_SIZE_OPERAND = 2;
    public static final int INDEX_OPERAND = 3;
    private static final int NAME_OPERAND = 4;
    public static final int NON_UNIFORM_OPERAND = 5;

    final TargetType handle;
    public final int set;
    final boolean isImplicit;

    /** The binding number; for an implicit binding, its rank in the order in which numbers are given out. */
    final int number;

    /** For a counter, the buffer that it counts for, whose name and array size it shares. */
    public @Nullable Resource counted;

    /** The decorations on any of the calls that bind this resource. */
    public final List<MetadataNode> decorations = new ArrayList<>();

    private final int arraySize;
    private final String name;

    /** The id and the default of the specialization constant that is the array's size; empty if there is none. */
    private final List<Value> specialization;

    /** Reads a call of an intrinsic that {@linkplain Instruction#isBinding binds}. */
    Resource(Instruction call) {
        if (!Handles.isHandle(call.type())) {
            throw new InputException(
                    "only a buffer, an image, a sampler or an acceleration structure can be bound, and not "
                            + call.type());
        }
        handle = (TargetType) call.type();
        isImplicit =
                call.is(Intrinsic.HANDLE_FROM_IMPLICIT_BINDING) || call.is(Intrinsic.COUNTER_FROM_IMPLICIT_BINDING);

        if (isCounter(call)) {
            set = constant(call, 2, "descriptor set");
            number = constant(call, 1, "binding");
            arraySize = 1;
            name = "";
            specialization = List.of();
        } else {
            set = constant(call, isImplicit ? 1 : 0, "descriptor set");
            number = constant(call, isImplicit ? 0 : 1, "binding");
            specialization =
                    call.operand(ARRAY_SIZE_OPERAND) instanceof Instruction size && size.isSpirv(Op.SpecConstant)
                            ? List.of(size.operand(0), size.operand(1))
                            : List.of();
            arraySize = specialization.isEmpty() ? constant(call, ARRAY_SIZE_OPERAND, "array size") : 0;
            name = Objects.requireNonNullElse(Addresses.text(call.operand(NAME_OPERAND)), "");
        }
    }

    public static boolean isCounter(Instruction binding) {
        return binding.is(Intrinsic.COUNTER_FROM_BINDING) || binding.is(Intrinsic.COUNTER_FROM_IMPLICIT_BINDING);
    }

    private static int constant(Instruction call, int operand, String what) {
        if (call.operand(operand) instanceof IntConstant value) {
            return (int) value.signed();
        }
        throw new InputException("the " + what + " of a resource must be a constant");
    }

    /** Leaves out {@code NonUniform}, which describes the index of one call and not the variable. */
    void addDecorationsOf(Instruction call) {
        for (MetadataNode decoration : DecorationNodes.all(call.attachments())) {
            if (DecorationNodes.numberOf(decoration) != Decoration.NonUniform && !decorations.contains(decoration)) {
                decorations.add(decoration);
            }
        }
    }

    /** A key that is equal for all calls that bind the same resource. */
    List<Object> identity() {
        return List.of(handle, set, isImplicit, number, arraySize, name, specialization);
    }

    public String name() {
        return counted == null ? name : counted.name() + ".counter";
    }

    public boolean isArray() {
        return arrayLength() != 1;
    }

    /** 0 if the array is unbounded, which the input spells as 0 or -1. */
    public int arrayLength() {
        return counted == null ? Math.max(0, arraySize) : counted.arrayLength();
    }

    /** The {@link Attachments#SIZE_ID} of an array whose size is a specialization constant; otherwise null. */
    public @Nullable MetadataNode specializedSize(int position) {
        if (counted != null) {
            return counted.specializedSize(position);
        }
        List<Metadata> operands = new ArrayList<>();
        for (Value number : specialization) {
            operands.add(new Metadata.OfConstant((Constant) number));
        }
        return operands.isEmpty() ? null : MetadataNode.tuple(position, operands);
    }

    public boolean isWritable() {
        List<Integer> numbers = handle.intParameters();
        if (Handles.isBuffer(handle)) {
            return space() == AddressSpace.STORAGE_BUFFER && numbers.getLast() != 0;
        }
        return Handles.isImage(handle) && new ImageType(handle).isStorage() && !ImageType.isSubpassInput(handle);
    }

    /** Whether this is a writable buffer of elements, and not one of bytes or a counter. */
    boolean mayHaveCounter() {
        return counted == null
                && Handles.isBuffer(handle)
                && isWritable()
                && Handles.contents(handle) instanceof ArrayType array
                && array.element() != IntType.I8;
    }

    RegisterClass registerClass() {
        if (isWritable()) {
            return RegisterClass.WRITABLE;
        } else if (space() == AddressSpace.UNIFORM) {
            return RegisterClass.CONSTANT_BUFFER;
        }
        return Handles.isNamed(handle, Handles.SAMPLER) ? RegisterClass.SAMPLER : RegisterClass.READ_ONLY;
    }

    int space() {
        if (!Handles.isBuffer(handle)) {
            return AddressSpace.CONSTANT;
        }
        return switch (handle.intParameters().getFirst()) {
            case StorageClass.StorageBuffer -> AddressSpace.STORAGE_BUFFER;
            case StorageClass.Uniform -> AddressSpace.UNIFORM;
            default -> throw new InputException("a buffer's storage class must be 12, StorageBuffer, or 2, Uniform");
        };
    }
}
