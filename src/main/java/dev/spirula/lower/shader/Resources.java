package dev.spirula.lower.shader;

import dev.spirula.ir.Instruction;
import dev.spirula.ir.Local;
import dev.spirula.ir.Value;
import dev.spirula.ir.operation.Intrinsic;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.ArrayType;
import dev.spirula.ir.type.ImageType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.spirv.Decoration;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.StorageClass;
import dev.spirula.spirv.module.Declaration;
import org.jspecify.annotations.Nullable;

/** Lowers access to resources: indexing arrays of them, a buffer's length, and texel pointers. */
public final class Resources {
    /** The operand of a {@code getelementptr} that indexes an array of resources. */
    private static final int DESCRIPTOR_OPERAND = 2;

    private Resources() {}

    /** Whether the variables of an address space are resources, or the push constants. */
    static boolean haveSpace(int space) {
        return space == AddressSpace.CONSTANT || AddressSpace.holdsBlocks(space);
    }

    public static int arrayLength(FunctionEmitter out, Instruction call) {
        return out.value(Op.ArrayLength, call.type(), out.uncast(call.operand(0)), 0);
    }

    public static int texelPointer(FunctionEmitter out, Instruction call) {
        Value image = call.operand(0);
        ImageType shape = new ImageType(out.pointee(image));
        Type channel = shape.channel();
        out.setPointee(call, channel);
        int texel = shape.hasSignedChannel() ? out.types().signed(channel) : out.type(channel);
        int type = out.spirv().type(Op.TypePointer, StorageClass.Image, texel);
        int id = out.code().value(Op.ImageTexelPointer, type, out.uncast(image), out.id(call.operand(1)), out.i32(0));
        return markIfNonUniform(out, image, id);
    }

    /** The pointer goes through a block of one member, since only a member can be Coherent. */
    public static int devicePointer(FunctionEmitter out, Instruction call) {
        Type pointee = call.operand(1).type();
        Declaration block = out.spirv()
                .declare(Op.TypeStruct, 0, out.type(pointee))
                .decorate(Decoration.Block)
                .decorateMember(0, Decoration.Offset, 0);
        if (call.immediate(2) != 0 && !out.module().hasVulkanMemoryModel()) {
            block.decorateMember(0, Decoration.Coherent);
        }
        int type = out.spirv().type(Op.TypePointer, StorageClass.PhysicalStorageBuffer, block.intern());
        int base = out.code().value(Op.ConvertUToPtr, type, out.id(call.operand(0)));
        return out.code().value(Op.AccessChain, out.setPointee(call, pointee), base, out.i32(0));
    }

    /** Whether {@code pointer} is to a texel whose type is a signed integer. */
    public static boolean isSignedTexel(FunctionEmitter out, Value pointer) {
        return pointer instanceof Instruction call
                && call.is(Intrinsic.TEXEL_POINTER)
                && new ImageType(out.pointee(call.operand(0))).hasSignedChannel();
    }

    /** Marks {@code id} as NonUniform if {@code pointer} picks its resource by a non-uniform index. Returns the id. */
    public static int markIfNonUniform(FunctionEmitter out, Value pointer, int id) {
        if (isNonUniform(descriptorIndex(pointer))) {
            out.code().decorate(id, Decoration.NonUniform);
        }
        return id;
    }

    /** Whether a handle was loaded from a resource that a non-uniform index picked. */
    public static boolean isNonUniformHandle(Value handle) {
        if (handle instanceof Instruction part && part.isSpirv(Op.Image)) {
            return isNonUniformHandle(part.operand(0));
        }
        return handle instanceof Instruction load
                && load.opcode() == Opcode.LOAD
                && isNonUniform(descriptorIndex(load.operand(0)));
    }

    /** Asks for the capabilities that a chain needs if it picks a resource at run time. */
    static void declareIndexing(FunctionEmitter out, Instruction gep) {
        Value index = descriptorIndex(gep);
        if (index instanceof Local) {
            DescriptorKind kind =
                    DescriptorKind.of(gep.sourceType().member(0), gep.type().addressSpace());
            out.code().requireCapability(isNonUniform(index) ? kind.nonUniformIndexing : kind.dynamicIndexing);
        }
    }

    private static @Nullable Value descriptorIndex(Value pointer) {
        return pointer instanceof Instruction gep
                        && gep.opcode() == Opcode.GEP
                        && haveSpace(gep.type().addressSpace())
                        && gep.sourceType() instanceof ArrayType
                ? gep.operand(DESCRIPTOR_OPERAND)
                : null;
    }

    private static boolean isNonUniform(@Nullable Value index) {
        return index instanceof Instruction call && call.is(Intrinsic.NON_UNIFORM_INDEX);
    }
}
