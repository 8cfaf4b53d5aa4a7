package dev.spirula.lower.kernel;

import static dev.spirula.spirv.MemoryAccess.Aligned;
import static dev.spirula.spirv.MemoryAccess.Nontemporal;
import static dev.spirula.spirv.MemoryAccess.Volatile;

import dev.spirula.ir.GlobalVariable;
import dev.spirula.ir.Instruction;
import dev.spirula.ir.Value;
import dev.spirula.ir.constant.IntConstant;
import dev.spirula.ir.operation.Flags;
import dev.spirula.ir.operation.Opcode;
import dev.spirula.ir.operation.Ordering;
import dev.spirula.ir.type.DataLayout;
import dev.spirula.ir.type.IntType;
import dev.spirula.ir.type.StructType;
import dev.spirula.ir.type.TargetType;
import dev.spirula.ir.type.Type;
import dev.spirula.lower.emit.Addressing;
import dev.spirula.lower.emit.AliasScopes;
import dev.spirula.lower.emit.FunctionEmitter;
import dev.spirula.lower.emit.Literals;
import dev.spirula.lower.emit.ModuleEmitter;
import dev.spirula.lower.emit.TypeTable;
import dev.spirula.spirv.MemorySemantics;
import dev.spirula.spirv.Op;
import dev.spirula.spirv.Scope;
import dev.spirula.spirv.Words;

/** A kernel's memory: any pointer may be cast to any pointee and offset freely. */
public final class PhysicalAddressing implements Addressing {
    /** All memory that work-items share, except images. */
    private static final int ALL_MEMORY = MemorySemantics.WorkgroupMemory | MemorySemantics.CrossWorkgroupMemory;

    private final TypeTable types;
    private final DataLayout layout;
    private final IntType addressType;

    public PhysicalAddressing(ModuleEmitter module) {
        this.types = module.types();
        this.layout = module.ir().layout();
        this.addressType = module.sizeType();
    }

    @Override
    public int typeOf(GlobalVariable variable) {
        return types.pointer(variable.valueType(), variable.type().addressSpace());
    }

    @Override
    public int typeForHost(Type type) {
        return types.id(type);
    }

    @Override
    public int offset(FunctionEmitter out, Instruction gep) {
        Value base = gep.operand(0);
        if (gep.operandCount() == 1) {
            out.setPointee(gep, out.pointee(base));
            return out.uncast(base);
        }
        Type type = gep.sourceType();
        if (type == IntType.I8 && gep.operand(1) instanceof IntConstant bytes) {
            int id = offsetToMember(out, gep, bytes.signed());
            if (id != 0) {
                return id;
            }
        }
        int[] operands = new int[gep.operandCount()];
        operands[0] = out.pointerTo(type, base);
        operands[1] = index(out, gep.operand(1));
        for (int i = 2; i < operands.length; i++) {
            int member = type instanceof StructType ? (int) gep.immediate(i) : 0;
            operands[i] = type instanceof StructType ? out.i32(member) : index(out, gep.operand(i));
            type = type.member(member);
        }
        return accessChain(out, gep, gep.sourceType(), type, operands);
    }

    /**
     * Optimisers turn member accesses into byte offsets. If a scalar or vector of the base's pointee begins at the
     * offset, a typed chain reaches it and saves two casts. Returns 0 if none does.
     */
    private int offsetToMember(FunctionEmitter out, Instruction gep, long bytes) {
        Type type = out.pointee(gep.operand(0));
        if (bytes < 0 || !type.isSized() || type instanceof TargetType || layout.allocSize(type) == 0) {
            return 0;
        }
        int depth = depthOfMember(type, bytes % layout.allocSize(type));
        if (depth < 0) {
            return 0;
        }
        int[] operands = new int[2 + depth];
        operands[0] = out.uncast(gep.operand(0));
        operands[1] = out.integer(addressType, bytes / layout.allocSize(type));
        long rest = bytes % layout.allocSize(type);
        for (int i = 2; i < operands.length; i++) {
            int member = layout.memberAt(type, rest);
            operands[i] = out.i32(member);
            rest -= layout.offsetOf(type, member);
            type = type.member(member);
        }
        return accessChain(out, gep, out.pointee(gep.operand(0)), type, operands);
    }

    /** How many indices lead to the scalar or vector that begins at {@code offset}; -1 if none does. */
    private int depthOfMember(Type whole, long offset) {
        int depth = 0;
        long rest = offset;
        for (Type type = whole; type.isAggregate(); depth++) {
            int member = layout.memberAt(type, rest);
            if (member < 0) {
                return -1;
            }
            rest -= layout.offsetOf(type, member);
            type = type.member(member);
        }
        return rest == 0 ? depth : -1;
    }

    private static int accessChain(FunctionEmitter out, Instruction gep, Type base, Type pointee, int[] operands) {
        int opcode = gep.has(Flags.IN_BOUNDS) ? Op.InBoundsPtrAccessChain : Op.PtrAccessChain;
        return out.accessChain(opcode, gep, base, pointee, operands);
    }

    private int index(FunctionEmitter out, Value index) {
        if (index.type() == addressType) {
            return out.id(index);
        }
        return index instanceof IntConstant constant
                ? out.integer(addressType, constant.signed())
                : out.value(Op.SConvert, addressType, out.id(index));
    }

    @Override
    public int argument(FunctionEmitter out, Type pointee, Value pointer) {
        return out.pointerTo(pointee, pointer);
    }

    @Override
    public int load(FunctionEmitter out, Instruction load, int pointer) {
        if (out.module().aliasScopes().mayApply(load.attachments())) {
            return out.value(Op.Load, load.type(), withScopes(out, load, new Words().add(pointer)));
        }
        return out.code().value(Op.Load, out.type(load.type()), pointer, accessMask(load), alignment(load));
    }

    @Override
    public void store(FunctionEmitter out, Instruction store, int pointer, int value) {
        if (out.module().aliasScopes().mayApply(store.attachments())) {
            Words operands = new Words().add(pointer).add(value);
            out.code().emit(Op.Store, withScopes(out, store, operands));
        } else {
            out.code().emit(Op.Store, pointer, value, accessMask(store), alignment(store));
        }
    }

    private static int accessMask(Instruction access) {
        int mask = access.has(Flags.VOLATILE) ? Aligned | Volatile : Aligned;
        return access.attachments().get("nontemporal") == null ? mask : mask | Nontemporal;
    }

    private static int alignment(Instruction access) {
        return Literals.alignment(access.access().alignment());
    }

    private static Words withScopes(FunctionEmitter out, Instruction access, Words operands) {
        AliasScopes scopes = out.module().aliasScopes();
        return scopes.addMemoryOperands(operands, access.attachments(), accessMask(access), alignment(access));
    }

    /** OpenCL has no atomic access of Invocation scope. A wider scope is always correct. */
    @Override
    public int scope(Instruction atomic) {
        int stated = Addressing.statedScope(atomic);
        return stated == Scope.Invocation && atomic.opcode() != Opcode.FENCE ? Scope.Workgroup : stated;
    }

    /** An LLVM ordering orders all memory, wherever the atomic itself is. */
    @Override
    public int semantics(Instruction atomic, Ordering ordering) {
        return Addressing.semanticsOf(ordering, ALL_MEMORY);
    }
}
