package dev.spirula.transform.logical.root;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.Handles;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.ir.type.Types;
import dev.spirula.spirv.StorageClass;
import dev.spirula.target.Target;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a buffer or an image holds, and where {@code resource.getpointer} leads in it. */
public final class Contents {
    /** A structure's members and where each begins, whether a data layout or a {@code spirv.Layout} says so. */
    public record Members(StructType struct, long[] offsets, long size) {}

    private Contents() {}

    /**
     * The type of a buffer's contents. As in HLSL, elements that are vectors of three lanes have no padding between
     * them, so they become arrays here. Only {@code getpointer} steps between elements, so no GEP can disagree.
     */
    public static Type ofBuffer(Type handle, Types types) {
        Type contents = Handles.contents(handle);
        Type triple = triple(handle);
        return triple == null
                ? contents
                : types.array(types.array(triple.scalar(), triple.lanes()), contents.memberCount());
    }

    /** The element type of a storage buffer if that is a vector of three lanes; otherwise null. */
    public static @Nullable Type triple(Type handle) {
        return Handles.contents(handle) instanceof ArrayType array
                        && array.element().lanes() == 3
                        && ((TargetType) handle).intParameters().getFirst() == StorageClass.StorageBuffer
                ? array.element()
                : null;
    }

    /** Takes off the wrapper that {@code pushconstant.getpointer} is used with. */
    static Type ofPushConstants(Type type) {
        return Handles.isNamed(type, "spirv.PushConstant") ? soleParameter(type) : type;
    }

    /** Null if {@code type} is no structure. */
    public static @Nullable Members members(Type type, DataLayout layout) {
        if (type instanceof StructType struct) {
            long[] offsets = new long[struct.members().size()];
            Arrays.setAll(offsets, i -> layout.offsetOf(struct, i));
            return new Members(struct, offsets, layout.allocSize(struct));
        }
        if (!Handles.isLayout(type)) {
            return null;
        }
        List<Integer> numbers = ((TargetType) type).intParameters();
        if (!(soleParameter(type) instanceof StructType struct) || numbers.size() != struct.memberCount() + 1) {
            throw new InputException("spirv.Layout takes a structure, its size, and the offset of each member");
        }
        long[] offsets = new long[struct.members().size()];
        Arrays.setAll(offsets, i -> Integer.toUnsignedLong(numbers.get(i + 1)));
        return new Members(struct, offsets, Integer.toUnsignedLong(numbers.getFirst()));
    }

    static long size(Type type, DataLayout layout) {
        if (isUnbounded(type)) {
            return Root.UNBOUNDED;
        }
        Members members = Handles.isLayout(type) ? members(type, layout) : null;
        return members != null ? members.size() : layout.allocSize(type);
    }

    /** Whether {@code type} ends in an array of length 0, which is as long as the host makes it. */
    public static boolean isUnbounded(Type type) {
        if (type instanceof StructType struct) {
            return !struct.members().isEmpty() && isUnbounded(struct.members().getLast());
        }
        return type instanceof ArrayType && type.memberCount() == 0;
    }

    public static Type texel(Type image, Types types) {
        List<Type> parameters = ((TargetType) image).typeParameters();
        if (parameters.size() != 1 || !Target.isCoreNumber(parameters.getFirst().scalar())) {
            throw new InputException("the texels of " + image + " are not numbers that Vulkan has");
        }
        return types.vector(parameters.getFirst().scalar(), ImageType.TEXEL_LANES);
    }

    /** Where {@code resource.getpointer} leads: to a texel, a structure's member or an array's element. */
    public static Offset offset(Instruction call, IrModule module) {
        Type handle = call.operand(0).type();
        Value index = call.operand(1);
        DataLayout layout = module.layout();
        if (Handles.isImage(handle)) {
            long stride = layout.allocSize(texel(handle, module.types()));
            return index.type().isVector() ? Offset.ZERO : Indices.scaled(index, stride);
        }
        if (!Handles.isBuffer(handle) || index.type().isVector()) {
            throw new InputException("getpointer cannot index " + handle + " by " + index.type());
        }
        Type contents = ofBuffer(handle, module.types());
        Members members = members(contents, layout);
        if (members == null) {
            Type element = contents instanceof ArrayType ? contents.member(0) : contents;
            return Indices.scaled(index, layout.allocSize(element));
        }
        return Offset.of(members.offsets()[memberIndex(index, members)]);
    }

    /** The bytes that the result of {@code getpointer} may reach. In a cbuffer, that is only one member. */
    public static Span extent(Instruction call, DataLayout layout) {
        Type handle = call.operand(0).type();
        boolean uniform = Handles.isBuffer(handle) && call.type().addressSpace() == AddressSpace.UNIFORM;
        Members members = uniform ? members(Handles.contents(handle), layout) : null;
        if (members == null) {
            return Span.ANYWHERE;
        }
        int member = memberIndex(call.operand(1), members);
        long start = members.offsets()[member];
        boolean stated = Handles.isLayout(Handles.contents(handle));
        return new Span(
                start, stated ? members.size() : start + size(members.struct().member(member), layout), 1);
    }

    /** The type of the member that {@code resource.getpointer} picks in a buffer that holds a structure. */
    public static Type member(Instruction call, DataLayout layout) {
        Members members =
                Objects.requireNonNull(members(Handles.contents(call.operand(0).type()), layout));
        return members.struct().member(memberIndex(call.operand(1), members));
    }

    private static int memberIndex(Value index, Members members) {
        if (index instanceof IntConstant member
                && Long.compareUnsigned(member.unsigned(), members.offsets().length) < 0) {
            return (int) member.unsigned();
        }
        throw new InputException("getpointer on a structure needs the constant index of a member");
    }

    private static Type soleParameter(Type type) {
        List<Type> parameters = ((TargetType) type).typeParameters();
        if (parameters.size() != 1) {
            throw new InputException(type + " must have one type parameter");
        }
        return parameters.getFirst();
    }
}
