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
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;
import dev.spirula.spirv.Words;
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
        int space = variable.type().addressSpace();
        if (size == null) {
            return pointer(variable.valueType(), space);
        }
        Type element = variable.valueType().member(0);
        int array = Resources.haveSpace(space)
                ? module.spirv().type(Op.TypeArray, resourceTypes.variableType(element, space), specializedCount(size))
                : module.spirv().type(Op.TypeArray, module.types().id(element), specializedLength(size, element));
        return module.spirv().type(Op.TypePointer, module.types().storageClass(space), array);
    }

    private int specializedCount(MetadataNode size) {
        int initial = size.size() > 1 ? (int) size.integerAt(1, "a size") : 1;
        if (initial <= 0) {
            throw new InputException("the default length of an array must be positive");
        }
        return module.constants().specialized((int) size.integerAt(0, "a size"), initial);
    }

    /** Enough elements for the bytes that the host asks for. */
    private int specializedLength(MetadataNode size, Type element) {
        int unit = size.size() > 2 ? (int) size.integerAt(2, "a size") : 1;
        int stride = (int) module.ir().layout().allocSize(element);
        int count = specializedCount(size);
        if (unit % stride == 0) {
            return scaled(Op.IMul, count, unit / stride);
        }
        return scaled(Op.UDiv, specialized(Op.IAdd, scaled(Op.IMul, count, unit), stride - 1), stride);
    }

    private int scaled(int opcode, int count, int factor) {
        return factor == 1 ? count : specialized(opcode, count, factor);
    }

    private int specialized(int opcode, int left, int right) {
        return module.spirv()
                .constant(
                        Op.SpecConstantOp,
                        module.types().id(IntType.I32),
                        opcode,
                        left,
                        module.constants().i32(right));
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
        int id = out.value(Op.Load, load.type(), withAccess(out, new Words().add(pointer), load));
        return load.type() instanceof TargetType ? Resources.markIfNonUniform(out, load.operand(0), id) : id;
    }

    @Override
    public void store(FunctionEmitter out, Instruction store, int pointer, int value) {
        out.code()
                .emit(
                        Op.Store,
                        withAccess(out, new Words().add(pointer).add(value), store)
                                .toArray());
    }

    private static Words withAccess(FunctionEmitter out, Words operands, Instruction access) {
        return AccessOperands.ofMemory(
                out, operands, access.operand(0), access.opcode() == Opcode.STORE, access.has(Flags.VOLATILE));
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
