package dev.spirula.lower.shader;

import dev.spirula.diagnostic.InputException;
import dev.spirula.ir.Function;
import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.metadata.Attachments;
import dev.spirula.ir.metadata.MetadataNode;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Ordering;
import dev.spirula.ir.type.AddressSpace;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.Addressing;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.lower.emit.ModuleEmitter;
import dev.spirula.spirv.MemoryAccess;
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;
import dev.spirula.spirv.StorageClass;
import dev.spirula.spirv.Words;
import dev.spirula.spirv.module.SpirvModule;
import dev.spirula.target.Target;

/** A shader's memory: each pointer is an access chain from a variable, and Vulkan limits scopes and semantics. */
public final class LogicalAddressing implements Addressing {
    /** An LLVM ordering orders all memory, wherever the atomic itself is. */
    private static final int ALL_MEMORY =
            MemorySemantics.UniformMemory | MemorySemantics.WorkgroupMemory | MemorySemantics.ImageMemory;

    private final ModuleEmitter module;
    private final ResourceTypes resourceTypes;

    /** Whether every entry point is of a stage that has workgroups. */
    private final boolean hasWorkgroups;

    public LogicalAddressing(ModuleEmitter module) {
        this.module = module;
        this.resourceTypes = new ResourceTypes(module);
        boolean allCompute = true;
        for (Function function : module.ir().functions()) {
            String stage = function.attributes().function().string(Target.SHADER_ATTRIBUTE);
            allCompute &= stage == null || stage.equals("compute");
        }
        this.hasWorkgroups = allCompute;
    }

    @Override
    public int typeOf(GlobalVariable variable) {
        MetadataNode size = variable.attachments().get(Attachments.SIZE_ID);
        return size != null && module.target().hasKernelsOnVulkan()
                ? specializedArray(variable.valueType().member(0), (int) size.integerAt(0, "a size"))
                : pointer(variable.valueType(), variable.type().addressSpace());
    }

    /** Local memory with enough elements for the number of bytes that the host specializes. */
    private int specializedArray(Type element, int sizeId) {
        SpirvModule spirv = module.spirv();
        int word = module.types().id(IntType.I32);
        int stride = (int) module.ir().layout().allocSize(element);
        int bytes = InterfaceRecords.specialized(module, sizeId);
        int padded = spirv.constant(
                Op.SpecConstantOp, word, Op.IAdd, bytes, module.constants().i32(stride - 1));
        int length = spirv.constant(
                Op.SpecConstantOp, word, Op.UDiv, padded, module.constants().i32(stride));
        return spirv.type(
                Op.TypePointer,
                StorageClass.Workgroup,
                spirv.type(Op.TypeArray, module.types().id(element), length));
    }

    /** In a resource, a pointer to an aggregate always points to a whole block or an array of resources. */
    private int pointer(Type pointee, int space) {
        if (!pointee.isAggregate() || !Resources.haveSpace(space)) {
            return module.types().pointer(pointee, space);
        }
        return module.spirv()
                .type(Op.TypePointer, module.types().storageClass(space), resourceTypes.variableType(pointee, space));
    }

    @Override
    public int typeForHost(Type type) {
        return resourceTypes.member(type);
    }

    @Override
    public int offset(FunctionEmitter out, Instruction gep) {
        Type type = gep.sourceType();
        Words operands = new Words().add(out.uncast(gep.operand(0)));
        for (int i = 2; i < gep.operandCount(); i++) {
            int member = type instanceof StructType ? (int) gep.immediate(i) : 0;
            operands.add(
                    type instanceof StructType struct
                            ? out.i32(resourceTypes.place(struct, member))
                            : out.id(gep.operand(i)));
            type = type.member(member);
        }
        int space = gep.type().addressSpace();
        boolean isBlock = type.isAggregate() && Resources.haveSpace(space);
        int id = out.code().value(Op.AccessChain, isBlock ? pointer(type, space) : out.setPointee(gep, type), operands);
        Resources.declareIndexing(out, gep);
        return Resources.markIfNonUniform(out, gep, id);
    }

    @Override
    public int argument(FunctionEmitter out, Type pointee, Value pointer) {
        boolean isChain = pointer instanceof Instruction instruction && instruction.opcode() != Opcode.ALLOCA;
        if (isChain || out.pointee(pointer) != pointee) {
            throw new InputException("a shader can pass an imported function only a whole variable of type " + pointee);
        }
        return out.uncast(pointer);
    }

    @Override
    public int load(FunctionEmitter out, Instruction load, int pointer) {
        int id = out.value(Op.Load, load.type(), withAccess(new Words().add(pointer), load));
        return load.type() instanceof TargetType ? Resources.markIfNonUniform(out, load.operand(0), id) : id;
    }

    @Override
    public void store(FunctionEmitter out, Instruction store, int pointer, int value) {
        out.code()
                .emit(
                        Op.Store,
                        withAccess(new Words().add(pointer).add(value), store).toArray());
    }

    /** Adds the memory operands. An access by device address must state its alignment, which is always its size. */
    private Words withAccess(Words operands, Instruction access) {
        int mask = access.has(Flags.VOLATILE) ? MemoryAccess.Volatile : MemoryAccess.None;
        if (access.operand(0).type().addressSpace() == AddressSpace.DEVICE_ADDRESS) {
            return operands.add(mask | MemoryAccess.Aligned)
                    .add((int) module.ir().layout().allocSize(access.accessedType()));
        }
        return mask == MemoryAccess.None ? operands : operands.add(mask);
    }

    /** Vulkan's widest scope is Device. A scope that a stage lacks is widened, which is always correct. */
    @Override
    public int scope(Instruction atomic) {
        int stated = Addressing.statedScope(atomic);
        if (stated != Scope.CrossDevice) {
            return stated == Scope.Workgroup && !hasWorkgroups ? Scope.Device : stated;
        }
        boolean onlyWorkgroup = atomic.opcode() != Opcode.FENCE
                && atomic.operand(0).type().addressSpace() == AddressSpace.WORKGROUP
                && atomic.access().ordering().compareTo(Ordering.MONOTONIC) <= 0
                && atomic.access().failureOrdering().compareTo(Ordering.MONOTONIC) <= 0;
        return onlyWorkgroup ? Scope.Workgroup : Scope.Device;
    }

    /** Vulkan has no sequential consistency, and an invocation needs no ordering against itself. */
    @Override
    public int semantics(Instruction atomic, Ordering ordering) {
        if (Addressing.statedScope(atomic) == Scope.Invocation) {
            return MemorySemantics.Relaxed;
        }
        return Addressing.semanticsOf(
                ordering == Ordering.SEQUENTIALLY_CONSISTENT ? strongest(atomic) : ordering, ALL_MEMORY);
    }

    /** An acquire load may move before an earlier release store. An acquire-release barrier prevents that. */
    @Override
    public void precedeSequentialLoad(FunctionEmitter out, Instruction atomic) {
        int semantics = semantics(atomic, Ordering.ACQUIRE_RELEASE);
        if (semantics != MemorySemantics.Relaxed) {
            out.code().emit(Op.MemoryBarrier, out.i32(scope(atomic)), out.i32(semantics));
        }
    }

    @Override
    public int failureSemantics(Instruction exchange) {
        Ordering ordering = exchange.access().failureOrdering();
        return semantics(exchange, ordering == Ordering.SEQUENTIALLY_CONSISTENT ? Ordering.ACQUIRE : ordering);
    }

    /** The strongest ordering that Vulkan allows this kind of access. */
    private static Ordering strongest(Instruction atomic) {
        if (atomic.opcode() == Opcode.STORE) {
            return Ordering.RELEASE;
        }
        return atomic.opcode() == Opcode.LOAD ? Ordering.ACQUIRE : Ordering.ACQUIRE_RELEASE;
    }
}
